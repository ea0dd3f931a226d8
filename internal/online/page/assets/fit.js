// Shrinks the cards until the whole table is in view. Past the smallest size the
// felt scrolls, and keeps the player's own seat in view.

import { $ } from "./dom.js";

const sizes = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.54];
const felt = $("felt");
let size = 0;

const overflows = () => felt.scrollHeight > felt.clientHeight || $("seats").scrollWidth > $("seats").clientWidth;

// fitTable lets the cards grow again only if afresh, so that they do not pulse during a round.
export function fitTable(afresh) {
  if (afresh) size = 0;
  felt.style.setProperty("--fit", sizes[size]);
  while (overflows() && size < sizes.length - 1) felt.style.setProperty("--fit", sizes[++size]);
  if (overflows()) felt.querySelector(".mine")?.scrollIntoView({ block: "nearest" });
}

new ResizeObserver(() => fitTable(true)).observe(felt);
