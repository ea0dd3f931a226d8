// Draws cards, from codes such as "As" and "Td".

import { el, svg } from "./dom.js";

const ranks = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const suits = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

export const cardName = ([rank, suit]) => `${ranks[rank] ?? rank} of ${suits[suit]}`;

// Pips are placed from the centre of a card of 100 by 140.
const sides = (...rows) => rows.flatMap((y) => [[-15, y], [15, y]]);
const middle = (...rows) => rows.map((y) => [0, y]);
const pips = {
  2: middle(-42, 42),
  3: middle(-42, 0, 42),
  4: sides(-42, 42),
  5: [...sides(-42, 42), ...middle(0)],
  6: sides(-42, 0, 42),
  7: [...sides(-42, 0, 42), ...middle(-21)],
  8: [...sides(-42, 0, 42), ...middle(-21, 21)],
  9: [...sides(-42, -14, 14, 42), ...middle(0)],
  T: [...sides(-42, -14, 14, 42), ...middle(-28, 28)],
};

const pip = (suit, x, y, scale) =>
  svg("use", { href: `#suit-${suit}`, transform: `translate(${x} ${y}) scale(${y > 0 ? -scale : scale})` });

const bothWays = (draw) => [svg("g", {}, draw()), svg("g", { transform: "rotate(180)" }, draw())];

const corner = (rank, suit) => [
  svg("text", { x: -37, y: -45, ...(rank === "T" && { textLength: 22, lengthAdjust: "spacingAndGlyphs" }) }, rank === "T" ? "10" : rank),
  pip(suit, -37, -31, 0.8),
];

function centre(rank, suit) {
  if (rank === "A") return [pip(suit, 0, 0, suit === "s" ? 2.7 : 2.1)];
  if (pips[rank]) return pips[rank].map(([x, y]) => pip(suit, x, y, 0.98));
  const frame = svg("rect", { x: -24, y: -55, width: 48, height: 110, rx: 2, class: "frame" });
  return [frame, ...bothWays(() => svg("use", { href: `#court-${rank}` }))];
}

export function card(code, motion = "") {
  const [rank, suit] = code;
  return el("span", { class: `card suit-${suit} ${motion}`, role: "img", "aria-label": cardName(code) },
    svg("svg", { viewBox: "-50 -70 100 140", "aria-hidden": true }, centre(rank, suit), bothWays(() => corner(rank, suit))));
}

export const back = (motion = "") => el("span", { class: `card back ${motion}`, role: "img", "aria-label": "a card, face down" });
