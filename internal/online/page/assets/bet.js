// The form that builds a bet.

import { freshSeed } from "./api.js";
import { chipClass, chipLabel } from "./chips.js";
import { $, el, notify, setText } from "./dom.js";
import { euros, parse, typed } from "./money.js";
import { readOpening } from "./stakes.js";

const field = $("amount");
let terms, lastBet, balance;
// While the field only suggests a bet, the first chip replaces it.
let suggested = true;

const sideFields = () => [...$("sides").querySelectorAll("input")];

const stakedSides = () => sideFields().filter((input) => !/^[0\s]*$|^\s*off\s*$/i.test(input.value));
const opening = () => readOpening(terms, balance, field.value, stakedSides().map((input) => input.value));

// soFar is the opening while it is being typed, when a field may not be readable yet.
function soFar() {
  try {
    return opening();
  } catch {
    return { bet: parse(field.value), sides: [] };
  }
}

function label() {
  const { bet: cents, sides } = soFar();
  const onSides = sides.reduce((sum, stake) => sum + stake, 0);
  const more = onSides ? ` + ${euros(onSides)}` : cents === lastBet ? " again" : "";
  setText("deal", cents ? `Bet ${euros(cents)}${more}` : "Bet");
}

function set(cents) {
  field.value = typed(cents);
  suggested = false;
  label();
}

function addChip(cents, event) {
  set((suggested ? 0 : soFar().bet) + cents);
  // After a click or a tap, Enter bets instead of adding the chip again.
  if (event.detail) $("deal").focus({ preventScroll: true });
}

function drawChoices() {
  $("chips").replaceChildren(...terms.chips_cents.map((cents) =>
    el("button", { type: "button", class: chipClass(cents), "aria-label": `Add ${euros(cents)}`, click: (event) => addChip(cents, event) }, chipLabel(cents))));
  $("sides").replaceChildren(...terms.side_bets.map((name) =>
    el("label", {}, `${name} €`, el("input", { "data-side": name, inputmode: "decimal", placeholder: "none", maxlength: 64 }))));
}

// prepareBet keeps what the player has built, unless the question is new.
export function prepareBet(view, isNew) {
  const choices = (t) => JSON.stringify([t?.chips_cents, t?.side_bets]);
  const changed = choices(terms) !== choices(view.terms);
  ({ terms, last_bet_cents: lastBet, balance_cents: balance } = view);
  if (changed) drawChoices();
  if (!isNew) return label();
  set(lastBet || (terms.chips_cents.find((cents) => cents <= view.balance_cents) ?? terms.min_bet_cents));
  suggested = true;
}

export function stepBet(up) {
  const now = soFar().bet;
  const chips = [...terms.chips_cents].sort((a, b) => a - b);
  set((up ? chips.find((cents) => cents > now) : chips.findLast((cents) => cents < now)) ?? now);
}

export function typeBet() {
  field.focus();
  field.select();
}

export function readBet() {
  const { bet, sides, said } = opening();
  if (said) notify(said);
  return {
    action: "bet", amount_cents: bet, seed: freshSeed(),
    side_bets: stakedSides().map((input, i) => ({ name: input.dataset.side, stake_cents: sides[i] })),
  };
}

field.addEventListener("input", () => {
  suggested = false;
  label();
});
$("sides").addEventListener("input", label);
$("clear").addEventListener("click", () => {
  for (const input of sideFields()) input.value = "";
  set(0);
});
