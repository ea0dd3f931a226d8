// Draws chips.

import { el } from "./dom.js";
import { typed } from "./money.js";

const colours = [[100000, "teal"], [50000, "purple"], [20000, "pink"], [10000, "black"], [5000, "orange"], [2000, "green"], [1000, "blue"], [500, "red"], [0, "white"]];
const tallestStack = 5;

export const chipClass = (cents) => `chip ${colours.find(([least]) => cents >= least)[1]}`;

export const chipLabel = (cents) => (cents % 100000 ? typed(cents) : `${cents / 100000}K`);

// stack is decoration: the amount is always written beside it.
export function stack(cents, values) {
  const chips = [];
  for (const value of [...values].sort((a, b) => b - a)) {
    for (; cents >= value && chips.length < tallestStack; cents -= value) chips.push(value);
  }
  if (!chips.length) chips.push(cents);
  return el("span", { class: "stack", "aria-hidden": true }, chips.map((value) => el("i", { class: chipClass(value) })));
}
