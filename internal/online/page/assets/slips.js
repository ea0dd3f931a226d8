// Tells the moves that a player hardly ever means, as the terminal does.

import { euros } from "./money.js";

const isSoft = (hand) => Boolean(hand.soft || hand.either);

// isMade reports whether a hand hardly ever takes a card: hard 17 or soft 19, or more.
const isMade = (hand) => hand.total >= (isSoft(hand) ? 19 : 17);

// safestMove is the one that a careless Enter would regret least.
export function safestMove(hand, legal) {
  const careful = ["decline", "ace-later", "ace-11"].find((move) => legal.includes(move));
  return careful ?? (legal.includes("hit") && !isMade(hand) ? "hit" : "stand");
}

// slipOf gives the question to ask before a legal move, and the move more likely meant, or else nothing.
export function slipOf(move, hand, legal, cost) {
  const total = `${isSoft(hand) ? "soft" : "hard"} ${hand.total}`;
  const risk = isSoft(hand) ? "Most cards would not help it." : "Most cards would bust it.";
  if (move === "hit" && isMade(hand)) return { question: `Hit on ${total}? ${risk}`, instead: "stand" };
  if (move === "double" && isMade(hand)) return { question: `Double on ${total}, for ${euros(cost)} more? ${risk}`, instead: "stand" };
  if (move === "stand" && hand.total <= 11 && legal.includes("hit")) return { question: `Stand on ${hand.total}? No card can bust it.`, instead: "hit" };
}
