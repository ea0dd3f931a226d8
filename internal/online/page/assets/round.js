// Moves a picture of a round on by one event, as blackjack.View.Apply does.
// Every total and amount is the event's own.

export const dealerSeat = -1;

export const emptyRound = () => ({ dealer: { cards: [] }, hole_card: false, seats: [] });

const score = (hand, { total, soft, either }) => Object.assign(hand, { total, soft, either });

function take(hand, event) {
  hand.cards = [...(hand.cards ?? []), event.card];
  score(hand, event);
}

function applyToDealer(round, event) {
  if (event.kind === "hole-card") round.hole_card = true;
  if (event.kind === "card" || event.kind === "reveal") {
    take(round.dealer, event);
    round.hole_card = false;
  }
}

function applyAction(seat, hand, event) {
  score(hand, event);
  if (event.action === "double") Object.assign(hand, { bet_cents: hand.bet_cents - event.change_cents, doubled: true });
  if (event.action === "insurance") seat.insurance_cents = -event.change_cents;
  if (event.action === "split") seat.hands.splice(event.hand + 1, 0, { ...hand, cards: hand.cards.splice(1) });
}

function applyToSeat(seat, event) {
  const hand = seat.hands[event.hand];
  const net = event.net_cents ?? 0;
  seat.net_cents = (seat.net_cents ?? 0) + net;
  switch (event.kind) {
    case "card": return take(hand, event);
    case "action": return applyAction(seat, hand, event);
    case "settled": return Object.assign(score(hand, event), { outcome: event.outcome, net_cents: (hand.net_cents ?? 0) + net });
    case "insurance-settled": return Object.assign(seat, { insurance_outcome: event.outcome });
    case "side-bet": return (seat.side_bets ??= []).push({ name: event.why, stake_cents: -event.change_cents });
    case "side-settled": return Object.assign(seat.side_bets[event.side_bet - 1], { outcome: event.outcome, net_cents: net, why: event.why });
  }
}

export function apply(round, event) {
  round.phase = event.phase;
  if (event.seat === dealerSeat) return applyToDealer(round, event);
  if (event.kind === "bet") return round.seats.push({ hands: [{ cards: [], bet_cents: -event.change_cents }] });
  Object.assign(round, { seat: event.seat, hand: event.hand });
  applyToSeat(round.seats[event.seat], event);
}
