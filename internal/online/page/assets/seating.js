// Taking a seat, moving from another table, and leaving.

import { call, sit, tablePath } from "./api.js";
import { $, confirmThen, notify } from "./dom.js";
import { euros } from "./money.js";
import { ownSeat } from "./pace.js";

const checkEveryMs = 1000;
// awaited is the table at which to sit once the last round elsewhere has ended.
let awaited;

export const address = (id) => `#table/${encodeURIComponent(id)}`;

const seatedAt = async () => (await call("GET", "me")).table;
const giveUp = (id) => call("DELETE", `${tablePath(id)}/seat`);

// agrees resolves to false however the question is put away.
const agrees = (question, detail) => new Promise((resolve) => {
  confirmThen(question, () => resolve(true), detail);
  $("confirm").addEventListener("close", () => resolve(false), { once: true });
});

function aboutBet(view) {
  const bet = ownSeat(view)?.bet_cents;
  return bet ? `Your ${euros(bet)} bet stays, your hand stands, and what it wins is yours.` : "";
}

// sitWhenFree waits for a bet at another table to be settled, for as long as the player stays here.
async function sitWhenFree(id) {
  if (awaited === id) return;
  awaited = id;
  notify("You will be seated here as soon as your last round is over.");
  try {
    while (await seatedAt()) {
      await new Promise((resolve) => setTimeout(resolve, checkEveryMs));
      if (location.hash !== address(id)) return;
    }
    await sit(id);
  } finally {
    if (awaited === id) awaited = undefined;
  }
}

// moveTo asks before it gives up another seat, and only then calls findTable.
async function moveTo(findTable, intent, target) {
  const from = await seatedAt();
  const moving = from && from !== target;
  if (moving) {
    const view = await call("GET", tablePath(from));
    if (!(await agrees(`Leave ${view.name} and ${intent}?`, aboutBet(view)))) return;
  }
  const id = await findTable();
  const held = moving && (await seatedAt()) === from && ownSeat(await giveUp(from));
  if (!held) await sit(id);
  location.hash = address(id);
  if (held) sitWhenFree(id).catch((error) => notify(error.message));
}

export const sitAt = (table) => moveTo(() => table.id, `sit at ${table.name}`, table.id);

// sitIfFree leaves a newcomer watching a full table. The table's screen tells of one that is shut to them.
export async function sitIfFree(id) {
  const view = await call("GET", tablePath(id)).catch(() => {});
  if (view?.free_seats && !view.closed && !ownSeat(view) && location.hash === address(id)) await sitAt(view);
}

export const openTable = (request) => moveTo(async () => (await call("POST", "tables", request)).id, "open your own table");

// leave asks the server about the bet, as the page may still be dealing.
export async function leave(id) {
  const view = await call("GET", tablePath(id));
  const warning = aboutBet(view);
  if (warning && !(await agrees(view.playing ? "Leave in mid-round?" : "Leave with a bet down?", warning))) return;
  if (ownSeat(view)) await giveUp(id);
  location.hash = "";
}
