// Reads a bet and its side bets, each an amount or min, max, half or all.
// It is a copy of table.Budget for one spot, and is tested against that.

import { amount, euros, trim } from "./money.js";

const betStep = 10;
const leastSideBet = 100;
const words = new Map(Object.entries({ min: "min", minimum: "min", max: "max", maximum: "max", half: "half", all: "all", "all in": "all", "all-in": "all" }));

const stepDown = (cents) => Math.floor(cents / betStep) * betStep;
const total = (stakes) => stakes.reduce((sum, stake) => sum + stake.cents, 0);

// readStake starts a word at the minimum.
function readStake(text, min) {
  const word = words.get(trim(text).toLowerCase());
  return { word, cents: word ? min : amount(text) };
}

// share gives what is spare first to the halves, and then to those that ask for the most.
function share(stakes, { min, max, half }, funds) {
  const halves = stakes.filter((stake) => stake.word === "half");
  const greedy = stakes.filter((stake) => stake.word === "max" || stake.word === "all");
  if (halves.length && half < min) throw new Error(`Half is ${euros(half)}, which is below the table's minimum of ${euros(min)}.`);
  for (const [group, most] of [[halves, Math.min(half, max)], [greedy, max]]) {
    const each = Math.max(funds - total(stakes), 0) / group.length;
    for (const stake of group) stake.cents = Math.min(stepDown(min + each), most);
  }
}

function explain({ word, cents }, { max, half, balance }) {
  const [atMaximum, atBalance] = ["the table's maximum", "the most that your balance covers"];
  if (word === "min") return ["is", "the table's minimum"];
  if (word === "half") return cents === half ? ["is", "from half of your balance"] : ["is cut to", cents === max ? atMaximum : atBalance];
  if (cents < max) return ["is", atBalance];
  return [word === "all" && cents < balance ? "is cut to" : "is", atMaximum];
}

function sentences(stakes, bounds, where) {
  return stakes.filter((stake) => stake.word).map((stake) => {
    const [verb, reason] = explain(stake, bounds);
    return `${stake.word[0].toUpperCase()}${stake.word.slice(1)}${where} ${verb} ${euros(stake.cents)}, ${reason}.`;
  });
}

// readOpening gives the bet and the side bets in cents, and says what any word was taken to mean.
export function readOpening(terms, balance, typedBet, typedSides) {
  const bounds = { min: terms.min_bet_cents, max: terms.max_bet_cents, half: stepDown(balance / 2), balance };
  const sideBounds = { ...bounds, min: Math.min(bounds.min, leastSideBet) };
  const bet = readStake(typedBet, bounds.min);
  const sides = typedSides.map((text) => readStake(text, sideBounds.min));
  share([bet], bounds, balance - total(sides));
  share(sides, sideBounds, balance - bet.cents);
  const said = new Set([...sentences([bet], bounds, ""), ...sentences(sides, sideBounds, " on the side")]);
  return { bet: bet.cents, sides: sides.map((side) => side.cents), said: [...said].join(" ") };
}

function outOfLimits(cents, min, max) {
  if (cents < min) return `minimum is ${euros(min)}`;
  if (cents > max) return `maximum is ${euros(max)}`;
  if (cents % betStep) return `step is ${euros(betStep)}`;
}

// refusal says in a few words why the table would refuse an opening, if it would. It is a
// copy of table.Offer.Check, and is tested against that.
export function refusal({ min_bet_cents: min, max_bet_cents: max }, balance, { bet, sides }) {
  const main = outOfLimits(bet, min, max);
  const side = sides.map((cents) => outOfLimits(cents, Math.min(min, leastSideBet), max)).find(Boolean);
  const cost = sides.reduce((sum, cents) => sum + cents, bet);
  if (main) return { text: `The ${main}` };
  if (side) return { text: `Side ${side}`, onSide: true };
  if (cost > balance) return { text: `Top up to bet ${euros(cost)}`, unfunded: true };
}

// suggestion is the last bet, or the first chip, brought within the limits and the funds.
export function suggestion(terms, funds, lastBet) {
  const wish = lastBet || (terms.chips_cents.find((cents) => cents <= funds) ?? 0);
  return Math.max(Math.min(wish, terms.max_bet_cents, stepDown(funds)), terms.min_bet_cents);
}
