// The terminal's keys. Each presses a button that is on the page.

import { stepBet, typeBet } from "./bet.js";
import { $ } from "./dom.js";
import { memory, remember } from "./memory.js";
import { hurry, toggleAces } from "./table.js";

const press = (key) => document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]:not([hidden])`)?.click();

function moveFocus(step) {
  const buttons = [...$("moves").children];
  const at = buttons.indexOf(document.activeElement);
  buttons.at((at + step) % buttons.length)?.focus();
}

function betKey(key) {
  if (/^[\db]$/.test(key)) typeBet();
  else if ("+=-".includes(key)) stepBet(key !== "-");
}

function tableKey(key, event) {
  const focused = event.target;
  if (key === "enter" && !focused.matches("button, a, input")) {
    event.preventDefault();
    ($("bet-form").hidden ? $("moves").querySelector(".primary") : $("deal"))?.click();
  } else if (focused.matches("input")) {
    if (key === "escape") $("deal").focus();
    else if (focused.id === "amount" && "+=-".includes(key)) betKey(key);
  } else if (key === "escape") $("slip-no")?.click();
  else if (key === "arrowright" || key === "arrowleft") moveFocus(key === "arrowright" ? 1 : -1);
  else if (!memory.noShortcuts) letterKey(key);
}

function letterKey(key) {
  if (!$("bet-form").hidden) betKey(key);
  if (key === "a") toggleAces();
  press(key);
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || !event.key || event.key === "Tab") return;
  const key = event.key.toLowerCase();
  const dialog = document.querySelector("dialog[open]");
  if (event.repeat) {
    if (key === "enter") event.preventDefault();
  } else if (dialog) {
    if (dialog.id === "confirm") $({ y: "yes", n: "no" }[key])?.click();
  } else if (!$("table").hidden && !hurry()) tableKey(key, event);
}

// The key that leads to an amount's field, even if it is held, must not land in it.
function keepOutOfAmounts(event) {
  if (event.target.name === "amount" && /^[bt]$/i.test(event.data)) event.preventDefault();
  if (event.target.id === "amount" && /^[-+=]$/.test(event.data)) event.preventDefault();
}

export function listenToKeys() {
  document.addEventListener("beforeinput", keepOutOfAmounts);
  document.addEventListener("keydown", onKey);
  $("shortcuts").checked = !memory.noShortcuts;
  $("shortcuts").addEventListener("change", () => remember({ noShortcuts: !$("shortcuts").checked }));
}
