// Says a round's events in words.

import { cardName } from "./cards.js";
import { euros, signed } from "./money.js";
import { dealerSeat } from "./round.js";

export const outcomes = {
  blackjack: "Blackjack", "even-money": "Even money", win: "Win", push: "Push", lose: "Lose", bust: "Bust", surrender: "Surrender", void: "Void",
};

export function total(score) {
  if (score.either) return `${score.total - 10} or ${score.total}`;
  return `${score.soft && score.total < 21 ? "soft " : ""}${score.total}`;
}

// houseTerms is what a casino prints on its felt, beside the payout.
export const houseTerms = (terms) => [...terms.small_print, ...terms.house_rules].join(" · ");

// wholeGame names every rule that matters.
export const wholeGame = (terms) => [...terms.game, ...terms.house_rules].join(" · ");

const moves = {
  stand: ["stand", "stands"], double: ["double", "doubles"], split: ["split", "splits"], surrender: ["surrender", "surrenders"],
  insurance: ["take insurance", "takes insurance"], "even-money": ["take even money", "takes even money"], decline: ["decline", "declines"],
};
const dealerDraws = { "below-17": "must hit below 17, and draws", "soft-17": "must hit soft 17 here, and draws" };
const dealerStands = { bust: "Dealer busts.", "soft-17": "Dealer stands on soft 17." };
const forcedStands = {
  "split-ace": "A split ace takes one card.", "twenty-one": "Any 21 stands by itself.",
  bust: "Bust. The hand waits for the dealer's second card, since a blackjack would take only your first bet.",
};

function aboutDealer(event) {
  switch (event.kind) {
    case "card": return `Dealer ${dealerDraws[event.reason] ?? "shows"} the ${cardName(event.card)}: ${total(event)}.`;
    case "reveal": return `Dealer turns over the ${cardName(event.card)}: ${total(event)}.`;
    case "peek": return event.reason === "dealer-blackjack" ? "Dealer peeks, and has a blackjack." : "Dealer peeks: no blackjack.";
    case "stand": return event.reason === "reached-17" ? `Dealer stands on ${event.total}.` : dealerStands[event.reason];
    case "void": return "The round is void, and every stake is returned.";
  }
}

const refund = (event) => ` A dealer's blackjack takes only the first bet, so ${euros(event.change_cents)} comes back.`;

// tell gives nothing for an event that needs no words. Of the others' opening
// cards it says nothing, so that a listener's own hand is not buried.
export function tell(event, name, mine, sideTitle = "side bet") {
  if (event.seat === dealerSeat) return aboutDealer(event);
  const who = mine ? "You" : name;
  const does = (forms) => `${who} ${forms[mine ? 0 : 1]}`;
  const result = `${outcomes[event.outcome]}${event.net_cents ? ", " + signed(event.net_cents) : ""}.${event.why ? " " + event.why : ""}`;
  switch (event.kind) {
    case "bet": return mine && `You bet ${euros(-event.change_cents)}.`;
    case "side-bet": return mine && `You put ${euros(-event.change_cents)} on the side.`;
    case "card": return (mine || event.reason !== "deal") && `${does(["draw", "draws"])} the ${cardName(event.card)}: ${total(event)}.`;
    case "action": return moves[event.action] && `${does(moves[event.action])}${event.action === "insurance" ? ` for ${euros(-event.change_cents)}` : ""}.`;
    case "stand": return mine && (event.why ?? forcedStands[event.reason]);
    case "not-offered": return mine && (event.why ?? (event.reason === "funds" && `Your balance does not cover the ${event.action}.`));
    case "settled": return `${who}: ${result}${event.reason === "original-bet" ? refund(event) : ""}`;
    case "insurance-settled": return `${who}, insurance: ${result}`;
    case "side-settled": return `${who}, ${sideTitle}: ${result}`;
  }
}
