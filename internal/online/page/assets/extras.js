// Words the stakes beside a hand: insurance and side bets.

import { euros, signed, tone } from "./money.js";

// titles outlast the terms, because a finished round stays on the felt after the table has changed.
const titles = new Map();

// sideTitle makes words of the name of a side bet whose terms the page never saw.
export function sideTitle(terms, name) {
  for (const side of terms.side_bet_terms ?? []) titles.set(side.name, side.title);
  return titles.get(name) ?? name.replace(/-/g, " ").replace(/^./, (first) => first.toUpperCase());
}

const sum = (bets, field) => bets.reduce((cents, bet) => cents + (bet[field] ?? 0), 0);

// Insurance's result is what the hands and the side bets leave of the seat's.
function insurance({ insurance_cents: stake, insurance_outcome: outcome, net_cents: net = 0, hands = [], side_bets: sides = [] }) {
  return stake ? [{ title: "Insurance", stake_cents: stake, outcome, net_cents: outcome ? net - sum([...hands, ...sides], "net_cents") : 0 }] : [];
}

// merged makes one of several side bets that stand alike.
const merged = (bets) => (bets.length > 1
  ? [{ title: "Side bets", outcome: bets[0].outcome, stake_cents: sum(bets, "stake_cents"), net_cents: sum(bets, "net_cents") }]
  : bets);

function briefly(bets) {
  const lost = bets.filter((bet) => bet.net_cents < 0);
  const open = bets.filter((bet) => !bet.outcome);
  return [...bets.filter((bet) => !lost.includes(bet) && !open.includes(bet)), ...merged(open), ...merged(lost)];
}

function label({ title, stake_cents: stake, outcome, net_cents: net = 0, why }, inFull) {
  const staked = `${title} ${euros(stake)}`;
  if (!outcome) return { text: staked, tone: "" };
  if (net === 0) return { text: `${staked} returned`, tone: "even" };
  if (net < 0) return { text: `${title} ${signed(net)}`, tone: tone(net) };
  const cause = inFull ? `${staked}:${why ? ` ${why}` : ""}` : why || title;
  return { text: `${cause} ${signed(net)}`, tone: tone(net) };
}

// extras gives a text and a tone for each. Unless inFull, side bets that did not win are added up.
export function extras(seat, terms, inFull) {
  const sides = (seat.side_bets ?? []).map((bet) => ({ ...bet, title: sideTitle(terms, bet.name) }));
  return [...insurance(seat), ...(inFull ? sides : briefly(sides))].map((bet) => label(bet, inFull));
}
