// Puts the table's question to the player, and sends one answer to it.

import { call, sit, tablePath } from "./api.js";
import { prepareBet, readBet } from "./bet.js";
import { $, confirmThen, el, noticing, notify, setText } from "./dom.js";
import { memory } from "./memory.js";
import { euros } from "./money.js";
import { ownSeat } from "./pace.js";
import { total } from "./words.js";

// A new question takes no answer for this long, which outlasts a doubled key or tap.
const settleMs = 400;

const moves = {
  hit: ["Hit", "h"], stand: ["Stand", "s"], double: ["Double", "d"], split: ["Split", "p"], surrender: ["Surrender", "r"],
  insurance: ["Insure", "y"], "even-money": ["Even money", "y"], decline: ["No", "n"],
  "ace-1": ["One", "o"], "ace-11": ["Eleven", "e"], "ace-later": ["Later", "l"],
};

let view, asked, drawn, settling;

const isReady = () => $("dock").hasAttribute("data-ready");
const ownHand = () => view.round.seats[ownSeat(view).place].hands[view.round.hand];
const isRisky = () => ownHand().total >= 17 && !ownHand().soft && !ownHand().either;

function setReady(ready) {
  clearTimeout(settling);
  $("dock").toggleAttribute("data-ready", ready);
}

async function answer(turn, body) {
  if (!isReady() || turn !== view.turn) return;
  setReady(false);
  try {
    await call("POST", `${tablePath(view.id)}/actions`, { turn, ...body });
  } catch (error) {
    notify(error.message);
    if (turn === asked) setReady(true);
  }
}

function choose(action) {
  const turn = view.turn;
  const send = () => answer(turn, { action });
  if (!isReady()) return;
  if (view.unfunded?.includes(action)) $("open-topup").click();
  else if (!view.legal.includes(action)) notify(view.refusals?.[action] ?? "That is not offered now.");
  else if (action === "hit" && isRisky()) confirmThen(`Hit on hard ${ownHand().total}?`, send);
  else send();
}

function moveButton(action) {
  const [label, key] = moves[action] ?? [action];
  const cost = view.costs_cents?.[action];
  const unfunded = view.unfunded?.includes(action);
  const attributes = {
    id: `move-${action}`, "aria-keyshortcuts": key, "aria-disabled": !unfunded && !view.legal.includes(action), click: () => choose(action),
  };
  return el("button", attributes, label, key && el("kbd", { "aria-hidden": true }, key), cost && el("small", {}, unfunded ? "top up first" : `+${euros(cost)}`));
}

// The usual four keep their places, so that a thumb finds them; a refused one says why.
function offered() {
  const usual = view.legal.includes("stand") ? ["hit", "stand", "double", "split"] : [];
  return [...new Set([...usual, ...view.legal, ...(view.unfunded ?? [])])];
}

function question() {
  const legal = (action) => view.legal.includes(action);
  if (legal("bet")) return view.balance_cents < view.terms.min_bet_cents ? "Your balance is below the minimum bet. Top up to play." : "Place your bet";
  if (legal("even-money")) return "Take even money for your blackjack?";
  if (view.round.phase === "insurance") return `You have ${total(ownHand())}. Insure against a dealer's blackjack?`;
  if (legal("decline")) return `You have ${total(ownHand())}. Surrender before the dealer peeks?`;
  if (legal("ace-1")) return "What does your ace count?";
  return `Your turn: ${total(ownHand())} against the dealer's ${view.dealer.total === 11 ? "ace" : view.dealer.total}`;
}

function waiting() {
  const names = view.seats.filter((seat) => seat.waiting).map((seat) => seat.name).join(", ");
  if (view.closed) return "This table is closed.";
  return names ? `Waiting for ${names}${view.playing ? "" : " to bet"}` : "Waiting for players";
}

function buttons() {
  if (view.turn) return view.legal.includes("bet") ? [] : offered().map(moveButton);
  if (memory.guest) return [el("button", { click: () => $("logout").click() }, "Log in to play")];
  if (ownSeat(view) || !view.free_seats) return [];
  return [el("button", { id: "sit", class: "primary", click: noticing(() => sit(view.id)) }, "Take a seat")];
}

// markDefault puts Enter on the careful answer.
function markDefault() {
  const careful = $("move-decline") ?? $("move-ace-later") ?? $("move-ace-11");
  const button = view.legal.includes("bet") ? $("deal") : careful ?? $(view.legal.includes("hit") && !isRisky() ? "move-hit" : "move-stand");
  button?.classList.add("primary");
  if (!document.querySelector("dialog[open]")) button?.focus({ preventScroll: true });
}

export function ask(next) {
  view = next;
  const isNew = view.turn !== asked;
  const betting = Boolean(view.legal?.includes("bet"));
  const content = JSON.stringify([view.turn, view.legal, view.seat, view.free_seats > 0]);
  setText("prompt", view.turn ? question() : waiting());
  $("bet-form").hidden = !betting;
  if (betting) prepareBet(view, isNew);
  if (content === drawn) return;
  asked = view.turn;
  drawn = content;
  $("moves").replaceChildren(...buttons());
  if (view.turn) markDefault();
  if (!isNew) return;
  setReady(false);
  if (view.turn) settling = setTimeout(() => setReady(true), settleMs);
}

// withdraw takes the question away while cards move.
export function withdraw() {
  asked = drawn = null;
  setReady(false);
  setText("prompt", "");
  $("moves").replaceChildren();
  $("bet-form").hidden = true;
}

$("bet-form").addEventListener("submit", noticing((event) => {
  event.preventDefault();
  return answer(view.turn, readBet());
}));
