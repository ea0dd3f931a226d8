// The form that builds a bet.

import { freshSeed } from "./api.js";
import { chipClass, chipLabel } from "./chips.js";
import { $, el, notify, setText } from "./dom.js";
import { euros, parse, typed } from "./money.js";
import { drawSides, sideFields, stakedSides } from "./sides.js";
import { readOpening, refusal, suggestion } from "./stakes.js";

const field = $("amount");
let terms, lastBet, balance;
// While the field only suggests a bet, the first chip replaces it.
let suggested = true;

const opening = () => readOpening(terms, balance, field.value, stakedSides().map((input) => input.value));

// soFar is the opening while it is being typed, when a field may not be readable yet.
function soFar() {
  try {
    return opening();
  } catch {
    return { bet: parse(field.value), sides: [] };
  }
}

const sideStakes = () => soFar().sides.reduce((sum, stake) => sum + stake, 0);

// obstacle is what keeps the form from being a bet that the table takes.
function obstacle() {
  try {
    return refusal(terms, balance, opening());
  } catch (error) {
    const onSide = stakedSides().some((input) => !isReadable(input.value));
    return { text: onSide ? "Check the side bets" : "Choose an amount", why: error.message, onSide };
  }
}

function isReadable(side) {
  try {
    return Boolean(readOpening(terms, balance, "min", [side]));
  } catch {
    return false;
  }
}

function label() {
  if (!terms) return;
  const cents = soFar().bet;
  const onSides = sideStakes();
  const problem = obstacle();
  const more = onSides ? ` + ${euros(onSides)}` : cents === lastBet ? " again" : "";
  setText("deal", problem?.text ?? `Bet ${euros(cents)}${more}`);
  $("deal").setAttribute("aria-disabled", Boolean(problem && !problem.unfunded));
  setText("open-sides", onSides ? `Side bets ${euros(onSides)}` : "Side bets");
  setText("sides-problem", problem?.onSide ? problem.why ?? `${problem.text}.` : "");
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
  drawSides(terms);
}

// prepareBet keeps what the player has built, unless the question is new.
export function prepareBet(view, isNew) {
  const choices = (t) => JSON.stringify([t?.chips_cents, t?.side_bet_terms]);
  const changed = choices(terms) !== choices(view.terms);
  ({ terms, last_bet_cents: lastBet, balance_cents: balance } = view);
  if (changed) drawChoices();
  if (!isNew) return label();
  const onSides = stakedSides().reduce((sum, input) => sum + parse(input.value), 0);
  set(suggestion(terms, balance - onSides, lastBet));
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

// readBet throws the reason why the table would refuse the bet. If only money lacks, it offers a top-up and gives nothing.
export function readBet() {
  const problem = obstacle();
  if (problem?.unfunded) return $("open-topup").click();
  if (problem) throw new Error(problem.why ?? `${problem.text}.`);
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
