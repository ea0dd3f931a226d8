// What stays in view above the felt: that the player is away, and the changes that wait for the next round.

import { sit } from "./api.js";
import { $, noticing, setText } from "./dom.js";
import { ownSeat } from "./pace.js";

let tableID;

// showReminders clears them when it is given no view.
export function showReminders(view) {
  const changes = view?.next_changes ?? [];
  tableID = view?.id;
  $("away").hidden = $("come-back").hidden = !(view && ownSeat(view)?.away);
  $("next-round").hidden = !changes.length;
  setText("next-changes", changes.join(" · "));
}

$("come-back").addEventListener("click", noticing(() => sit(tableID)));
