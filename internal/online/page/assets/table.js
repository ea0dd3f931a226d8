// The table's screen: joins the link, the pace, the felt and the dock.

import { call, sit, tablePath } from "./api.js";
import { runClock, stopClock } from "./clock.js";
import { ask, withdraw } from "./dock.js";
import { $, el, noticing, notify, openDialog, setText } from "./dom.js";
import { sideTitle } from "./extras.js";
import { drawTableFacts, drawRound } from "./felt.js";
import { follow } from "./link.js";
import { memory, remember } from "./memory.js";
import { signed } from "./money.js";
import { ownSeat, Pacer } from "./pace.js";
import { showBalance, showSitting } from "./purse.js";
import { showReminders } from "./reminders.js";
import { leave } from "./seating.js";
import { openSettings } from "./settings.js";
import { tell, wholeGame } from "./words.js";

const linesKept = 60;
let shown, pacer, unfollow;

function say(line) {
  setText("said", line);
  $("account").append(el("p", {}, line));
  if ($("account").children.length > linesKept) $("account").firstChild.remove();
}

const screen = {
  event(view, event, round) {
    const me = ownSeat(view);
    const side = round.seats[event.seat]?.side_bets?.[event.side_bet - 1];
    const line = tell(event, view.names[event.seat], event.seat === me?.place, side && sideTitle(view.terms, side.name));
    if (line) say(line);
    if (event.kind === "over" && me?.place >= 0) say(me.net_cents ? `This round: ${signed(me.net_cents)}.` : "This round: you break even.");
  },
  frame(view, round, event, balance) {
    withdraw();
    stopClock();
    drawRound(view, round, event);
    if (ownSeat(view)) showBalance(balance);
  },
  rest(view, notices, arrived) {
    const me = ownSeat(view);
    shown = view;
    $("table").dataset.version = view.version;
    drawTableFacts(view);
    showReminders(view);
    drawRound(view, view.round);
    ask(view);
    runClock(view, arrived);
    showSitting(me && view);
    if (me) showBalance(view.balance_cents);
    $("open-settings").hidden = !me?.host;
    for (const notice of notices) notify(notice, { aboutTable: true });
  },
};

// onShut is told if the table will not let the player in.
export function enterTable(id, onShut) {
  // At a table, notices take room in the dock, where they cover nothing.
  $("said").before($("notices"));
  pacer = new Pacer(screen);
  unfollow = follow(id, (message) => pacer.push(message), () => {
    if (!shown) return onShut();
    notify("That table has closed.");
    location.hash = "";
  }, cutOff);
}

// cutOff takes away the question and its clock, which the table may have passed.
function cutOff() {
  pacer.stop();
  pacer = new Pacer(screen);
  withdraw();
  stopClock();
}

export function exitTable() {
  document.querySelector("main").before($("notices"));
  for (const notice of $("notices").querySelectorAll(".about-table")) notice.remove();
  unfollow?.();
  pacer?.stop();
  shown = pacer = unfollow = undefined;
  withdraw();
  stopClock();
  showSitting();
  showReminders();
  for (const id of ["seats", "dealer", "said", "account"]) $(id).replaceChildren();
}

// hurry reports whether there was a deal to hurry.
export function hurry() {
  const busy = Boolean(pacer?.busy);
  if (busy) pacer.hurry();
  return busy;
}

document.addEventListener("pointerdown", hurry);
$("leave").addEventListener("click", noticing(async () => {
  if (shown && ownSeat(shown)) await leave(shown.id);
  else location.hash = "";
}));
$("open-settings").addEventListener("click", noticing(() => openSettings(shown)));
$("open-help").addEventListener("click", () => {
  setText("description", shown ? `This table: ${wholeGame(shown.terms)}` : "");
  $("aces").checked = Boolean(memory.aces);
  openDialog("help");
});
$("shoe").addEventListener("click", noticing(async () => {
  const proofs = await call("GET", `${tablePath(shown.id)}/proofs`);
  setText("commitment", shown.shoe.commitment);
  const where = shown.private ? `--code ${shown.code ?? "CODE"}` : `--table-id ${shown.id}`;
  setText("verify", `twentyone verify ${location.origin} ${where} --commitment ${shown.shoe.commitment}`);
  setText("last-proof", proofs.length ? JSON.stringify(proofs.at(-1), null, 1) : "No shoe has been retired yet.");
  openDialog("proof");
}));

export const toggleAces = noticing(async () => {
  remember({ aces: !memory.aces });
  if (shown && ownSeat(shown)) await sit(shown.id);
  notify(memory.aces ? "You value your aces yourself." : "Aces count whatever is best.");
});
$("aces").addEventListener("change", toggleAces);

// A dialog gives the focus back to the button that opened it, where Enter would open it again.
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => {
    const answer = $("bet-form").hidden ? $("moves").querySelector(".primary") : $("deal");
    if (shown) (answer ?? $("table-name")).focus({ preventScroll: true });
  });
}
