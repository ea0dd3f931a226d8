// Shrinks the cards until the whole table is in view, and then the other players' seats with
// their labels. Past the smallest size the felt scrolls, and keeps the player's own seat in view.

import { $ } from "./dom.js";

const cardSizes = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.54];
const sizes = [
  ...cardSizes.map((cards) => ({ cards, others: 1 })),
  ...[0.92, 0.84, 0.76, 0.68, 0.6].map((others) => ({ cards: cardSizes.at(-1), others })),
];
const felt = $("felt");
let size = 0;

const overflows = () => felt.scrollHeight > felt.clientHeight || $("seats").scrollWidth > $("seats").clientWidth;

function resize() {
  felt.style.setProperty("--fit", sizes[size].cards);
  felt.style.setProperty("--others", sizes[size].others);
}

// fitTable lets the cards grow again only if afresh, so that they do not pulse during a round.
export function fitTable(afresh) {
  if (afresh) size = 0;
  resize();
  while (overflows() && size < sizes.length - 1) {
    size++;
    resize();
  }
  if (overflows()) felt.querySelector(".mine")?.scrollIntoView({ block: "nearest" });
}

new ResizeObserver(() => fitTable(true)).observe(felt);
