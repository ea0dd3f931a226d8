// The player's name and balance, and topping up.

import { call, freshSeed } from "./api.js";
import { $, onSubmit, openDialog, setText } from "./dom.js";
import { amount, euros, parse, signed, tone } from "./money.js";

let balance = 0;
let seated = false;
// unsure has the key of each top-up that may or may not have been paid, by its amount.
const unsure = new Map();

export function showBalance(cents) {
  balance = cents;
  setText("balance", euros(cents));
}

// showSitting takes a seated player's view, or nothing.
export function showSitting(view) {
  seated = Boolean(view);
  setText("sitting", view?.sitting_net_cents ? signed(view.sitting_net_cents) : "");
  $("sitting").className = tone(view?.sitting_net_cents);
}

export async function loadPurse() {
  const me = await call("GET", "me");
  setText("who", me.name);
  if (!seated) showBalance(me.balance_cents);
  return me;
}

function preview() {
  const cents = parse($("topup-form").elements.amount.value);
  setText("topup-result", cents ? `Your balance will be ${euros(balance + cents)}.` : `Your balance is ${euros(balance)}.`);
}

// topUp sends the same amount again with the same key until the server confirms it, so that it counts once.
async function topUp(cents) {
  if (!unsure.has(cents)) unsure.set(cents, freshSeed());
  try {
    const me = await call("POST", "me/topup", { amount_cents: cents }, { headers: { "Idempotency-Key": unsure.get(cents) } });
    unsure.delete(cents);
    return me;
  } catch (error) {
    if (!(error.status < 500)) error.message += " This top-up counts only once, however often you try.";
    throw error;
  }
}

$("topup-form").addEventListener("input", preview);
$("open-topup").addEventListener("click", () => {
  $("topup-form").reset();
  preview();
  openDialog("topup");
});
onSubmit("topup-form", async (fields) => {
  const me = await topUp(amount(fields.amount.value));
  // A seated player's balance comes with the table's next message, in step with the cards.
  if (!seated) showBalance(me.balance_cents);
  $("topup").close();
});
