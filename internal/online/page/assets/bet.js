// The form that builds a bet.

import { freshSeed } from "./api.js";
import { chipClass, chipLabel } from "./chips.js";
import { $, el, setText } from "./dom.js";
import { amount, euros, parse, typed } from "./money.js";

const field = $("amount");
let terms, lastBet;
// While the field only suggests a bet, the first chip replaces it.
let suggested = true;

const sideFields = () => [...$("sides").querySelectorAll("input")];

function label() {
  const cents = parse(field.value);
  const onSides = sideFields().reduce((sum, input) => sum + parse(input.value), 0);
  const more = onSides ? ` + ${euros(onSides)}` : cents === lastBet ? " again" : "";
  setText("deal", cents ? `Bet ${euros(cents)}${more}` : "Bet");
}

function set(cents) {
  field.value = typed(cents);
  suggested = false;
  label();
}

function addChip(cents, event) {
  set((suggested ? 0 : parse(field.value)) + cents);
  // After a click or a tap, Enter bets instead of adding the chip again.
  if (event.detail) $("deal").focus({ preventScroll: true });
}

function drawChoices() {
  $("chips").replaceChildren(...terms.chips_cents.map((cents) =>
    el("button", { type: "button", class: chipClass(cents), "aria-label": `Add ${euros(cents)}`, click: (event) => addChip(cents, event) }, chipLabel(cents))));
  $("sides").replaceChildren(...terms.side_bets.map((name) =>
    el("label", {}, `${name} €`, el("input", { "data-side": name, inputmode: "decimal", placeholder: "none", maxlength: 20 }))));
}

// prepareBet keeps what the player has built, unless the question is new.
export function prepareBet(view, isNew) {
  const choices = (t) => JSON.stringify([t?.chips_cents, t?.side_bets]);
  const changed = choices(terms) !== choices(view.terms);
  ({ terms, last_bet_cents: lastBet } = view);
  if (changed) drawChoices();
  if (!isNew) return;
  set(lastBet || (terms.chips_cents.find((cents) => cents <= view.balance_cents) ?? terms.min_bet_cents));
  suggested = true;
}

export function stepBet(up) {
  const now = parse(field.value);
  const chips = [...terms.chips_cents].sort((a, b) => a - b);
  set((up ? chips.find((cents) => cents > now) : chips.findLast((cents) => cents < now)) ?? now);
}

export function typeBet() {
  field.focus();
  field.select();
}

export function readBet() {
  const sides = sideFields().filter((input) => !/^[0\s]*$/.test(input.value));
  return {
    action: "bet", amount_cents: amount(field.value), seed: freshSeed(),
    side_bets: sides.map((input) => ({ name: input.dataset.side, stake_cents: amount(input.value) })),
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
