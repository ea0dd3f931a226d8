// Puts the table's question to the player, and sends one answer to it.

import { call, tablePath } from "./api.js";
import { prepareBet, readBet } from "./bet.js";
import { $, el, noticing, notify, setText } from "./dom.js";
import { memory } from "./memory.js";
import { euros } from "./money.js";
import { ownSeat } from "./pace.js";
import { sitAt } from "./seating.js";
import { safestMove, slipOf } from "./slips.js";
import { settleMs } from "./taps.js";
import { total } from "./words.js";

const moves = {
  hit: ["Hit", "h"], stand: ["Stand", "s"], double: ["Double", "d"], split: ["Split", "p"], surrender: ["Surrender", "r"],
  insurance: ["Insure", "y"], "even-money": ["Even money", "y"], decline: ["No", "n"],
  "ace-1": ["One", "o"], "ace-11": ["Eleven", "e"], "ace-later": ["Later", "l"],
};

let view, asked, drawn, settling;
// doubt is the slip that waits to be confirmed. It lasts no longer than its question.
let doubt;

const isReady = () => $("dock").hasAttribute("data-ready");
const ownHand = () => view.round.seats[ownSeat(view).place].hands[view.round.hand];

function setReady(ready) {
  clearTimeout(settling);
  $("dock").toggleAttribute("data-ready", ready);
}

// settle has a new question take no answer at first.
function settle() {
  setReady(false);
  if (view.turn) settling = setTimeout(() => setReady(true), settleMs);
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
  if (!isReady()) return;
  if (view.unfunded?.includes(action)) $("open-topup").click();
  else if (!view.legal.includes(action)) notify(view.refusals?.[action] ?? "That is not offered now.");
  else makeMove(action);
}

function makeMove(action) {
  const slip = slipOf(action, ownHand(), view.legal, view.costs_cents?.[action]);
  if (slip) setDoubt({ ...slip, action });
  else answer(view.turn, { action });
}

function setDoubt(next) {
  if (!isReady()) return;
  doubt = next;
  ask(view);
  settle();
}

const keyedButton = (id, label, key, click) => el("button", { id, "aria-keyshortcuts": key, click }, label, el("kbd", { "aria-hidden": true }, key));

const doubtButtons = ({ action, instead }) => [
  keyedButton("slip-yes", `Yes, ${action}`, "y", () => answer(view.turn, { action })),
  keyedButton("slip-no", "No", "n", () => setDoubt(null)),
  moveButton(instead),
];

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

const insuranceCost = () => (view.costs_cents?.insurance ? ` for ${euros(view.costs_cents.insurance)}` : "");

function question() {
  const legal = (action) => view.legal.includes(action);
  if (doubt) return doubt.question;
  if (legal("bet")) return view.balance_cents < view.terms.min_bet_cents ? "Your balance is below the minimum bet. Top up to play." : "Place your bet";
  if (legal("even-money")) return "Take even money for your blackjack?";
  if (view.round.phase === "insurance") return `You have ${total(ownHand())}. Insure${insuranceCost()} against a dealer's blackjack?`;
  if (legal("decline")) return `You have ${total(ownHand())}. Surrender before the dealer peeks?`;
  if (legal("ace-1")) return "What does your ace count?";
  return `Your turn: ${total(ownHand())} against the dealer's ${view.dealer.total === 11 ? "ace" : view.dealer.total}`;
}

function waiting() {
  const names = view.seats.filter((seat) => seat.waiting).map((seat) => seat.name).join(", ");
  if (view.closed) return "This table is closed.";
  const awaited = names ? `Waiting for ${names}${view.playing ? "" : " to bet"}` : "Waiting for players";
  if (ownSeat(view)) return awaited;
  return `You are watching${view.free_seats ? "" : " a full table"}. ${awaited}`;
}

function buttons() {
  if (doubt) return doubtButtons(doubt);
  if (view.turn) return view.legal.includes("bet") ? [] : offered().map(moveButton);
  if (memory.guest) return [el("button", { click: () => $("logout").click() }, "Sign up or log in to play")];
  if (ownSeat(view) || !view.free_seats) return [];
  return [el("button", { id: "sit", class: "primary", click: noticing(() => sitAt(view)) }, "Take a seat")];
}

// markDefault puts Enter on the careful answer.
function markDefault() {
  const button = view.legal.includes("bet") ? $("deal") : $("slip-no") ?? $(`move-${safestMove(ownHand(), view.legal)}`);
  button?.classList.add("primary");
  if (!document.querySelector("dialog[open]")) button?.focus({ preventScroll: true });
}

function showBetForm(shown) {
  $("bet-form").hidden = !shown;
  $("open-sides").hidden = !shown || !view.terms.side_bets.length;
  if (!shown) $("side-bets").close();
}

export function ask(next) {
  view = next;
  const isNew = view.turn !== asked;
  if (isNew) doubt = null;
  const betting = Boolean(view.legal?.includes("bet"));
  const content = JSON.stringify([view.turn, doubt, view.legal, view.seat, view.free_seats > 0]);
  setText("prompt", view.turn ? question() : waiting());
  showBetForm(betting);
  if (betting) prepareBet(view, isNew);
  if (content === drawn) return;
  asked = view.turn;
  drawn = content;
  $("moves").replaceChildren(...buttons());
  if (view.turn) markDefault();
  if (isNew) settle();
}

// withdraw takes the question away while cards move.
export function withdraw() {
  asked = drawn = null;
  setReady(false);
  setText("prompt", "");
  $("moves").replaceChildren();
  showBetForm(false);
}

$("bet-form").addEventListener("submit", noticing((event) => {
  event.preventDefault();
  const bet = readBet();
  return bet && answer(view.turn, bet);
}));
