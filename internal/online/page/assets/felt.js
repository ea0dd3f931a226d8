// Draws the table: the dealer, the print, the shoe and the seats.

import { back, card } from "./cards.js";
import { stack } from "./chips.js";
import { $, el, setText } from "./dom.js";
import { extras } from "./extras.js";
import { fitTable } from "./fit.js";
import { euros, signed, tone } from "./money.js";
import { dealerSeat } from "./round.js";
import { houseTerms, outcomes, total } from "./words.js";

const seatCount = 7;
const longestMotion = 450;
// seatNumbers has the seat at which each name was last drawn.
let seatNumbers = new Map();

function cards(hand, motion) {
  const codes = hand.cards ?? [];
  return codes.map((code, i) => card(code, i === codes.length - 1 ? motion : ""));
}

const badge = (hand) => hand.total > 0 && el("span", { class: "total" }, total(hand));

function drawDealer(round, event) {
  const kind = event?.seat === dealerSeat && event.kind;
  const row = [...cards(round.dealer, { card: "dealt", reveal: "flipped" }[kind]), round.hole_card && back(kind === "hole-card" ? "dealt" : "")];
  $("dealer").replaceChildren(el("div", { class: "cards" }, row, badge(round.dealer)));
}

const result = ({ outcome, net_cents: net = 0 }) =>
  el("span", { class: `result ${tone(net)}` }, el("span", { class: net !== 0 && "word" }, outcomes[outcome] ?? outcome), net !== 0 && ` ${signed(net)}`);

const stake = (cents, terms, note) => el("span", { class: "stake" }, stack(cents, terms.chips_cents), euros(cents), note && el("span", { class: "word" }, note));

// A bust hand keeps its stake while the dealer's second card could still return some of it.
const stakeNote = (hand) => (hand.total > 21 ? " bust, waiting" : hand.doubled && " doubled");

function handNode(hand, terms, active, motion) {
  const row = el("div", { class: "cards" }, cards(hand, motion), badge(hand));
  row.style.setProperty("--count", Math.max(hand.cards?.length ?? 0, 2));
  return el("div", { class: `hand ${active ? "active" : ""}`, "aria-current": active }, row,
    hand.outcome ? result(hand) : stake(hand.bet_cents, terms, stakeNote(hand)));
}

const extrasNode = (stakes, terms, mine) =>
  el("div", { class: "extras" }, extras(stakes, terms, mine).map((extra) => el("span", { class: `extra ${extra.tone}` }, extra.text)));

function seatNode(seat, view, round, event) {
  const betting = !event && !view.playing;
  const played = !(betting && seat.bet_cents) && round.seats?.[seat.place];
  const up = event ? event.seat >= 0 && event.seat === seat.place : seat.waiting;
  const hands = played ? played.hands.map((hand, i) => {
    const active = up && !betting && i === round.hand;
    return handNode(hand, view.terms, active, active && event ? "dealt" : "");
  }) : [el("span", { class: "spot" }, seat.bet_cents > 0 && stake(seat.bet_cents, view.terms))];
  const mine = seat.seat === view.seat;
  const tags = [mine && "you", seat.bot && "bot", seat.host && "host", seat.away && "away", seat.left && "left"];
  return el("li", { class: `seat ${mine ? "mine" : ""} ${up ? "up" : ""} ${hands.length > 1 ? "split" : ""}` },
    el("span", { class: "name" }, el("bdi", { title: seat.name }, seat.name), el("small", {}, tags.filter(Boolean).join(" · "))),
    extrasNode(played || { side_bets: seat.bet_cents ? seat.side_bets : [] }, view.terms, mine), el("div", { class: "hands" }, hands));
}

// withLeavers adds those who have left since their hands were dealt, each in their old seat if it is free.
function withLeavers(view, round) {
  const seats = [...view.seats];
  (view.names ?? []).forEach((name, place) => {
    if (!round.seats?.[place] || seats.some((seat) => seat.place === place)) return;
    const number = [seatNumbers.get(name), ...Array(seatCount).keys()].find((n) => n >= 0 && !seats.some((seat) => seat.seat === n));
    if (number !== undefined) seats.push({ seat: number, place, name, left: true });
  });
  seatNumbers = new Map(seats.map((seat) => [seat.name, seat.seat]));
  return seats;
}

// drawSeats turns the table so that the player's seat, or for a watcher the first one taken, is in the middle.
function drawSeats(view, round, event) {
  const seats = withLeavers(view, round);
  const middle = view.seat ?? (seats.length ? Math.min(...seats.map((seat) => seat.seat)) : 0);
  const nodes = Array.from({ length: seatCount }, (_, position) => {
    const number = (middle + position + Math.ceil(seatCount / 2)) % seatCount;
    const seat = seats.find((s) => s.seat === number);
    return seat ? seatNode(seat, view, round, event) : el("li", { class: "seat free", "aria-hidden": true }, el("span", { class: "spot" }));
  });
  $("seats").replaceChildren(...nodes);
  $("seats").classList.toggle("crowded", seats.length > 4);
}

// flyFromShoe tells the card that is being dealt where it starts.
function flyFromShoe(beat) {
  $("felt").style.setProperty("--motion", `${Math.min(beat * 0.95, longestMotion)}ms`);
  const dealt = $("felt").querySelector(".dealt");
  if (!dealt) return;
  const from = $("shoe").getBoundingClientRect();
  const to = dealt.getBoundingClientRect();
  dealt.style.setProperty("--from", `${from.left - to.left}px ${from.top - to.top}px`);
  dealt.classList.add("flying");
}

// drawRound shows a round at rest, or just after an event.
export function drawRound(view, round, event) {
  drawDealer(round, event);
  drawSeats(view, round, event);
  fitTable(!round.dealer.cards?.length);
  flyFromShoe(view.terms.beat_ms);
}

export const limits = (terms) => (terms.max_bet_cents ? `${euros(terms.min_bet_cents)} to ${euros(terms.max_bet_cents)}` : `from ${euros(terms.min_bet_cents)}`);

// drawTableFacts shows what is no part of a round: the name, the terms and the shoe.
export function drawTableFacts({ name, terms, shoe, code }) {
  setText("table-name", name);
  setText("limits", limits(terms));
  setText("code", code ? `Code ${code}` : "");
  setText("pays", `Blackjack pays ${terms.rules.payout.replace(":", " to ")}`);
  setText("small-print", houseTerms(terms));
  setText("shoe-left", `${shoe.left} cards`);
  setText("shoe-hash", shoe.commitment.slice(0, 8));
  $("shoe").setAttribute("aria-label", `The shoe: ${shoe.left} cards. Check the shuffle`);
}
