// The door: signing up, logging in, or coming in as a guest.

import { call } from "./api.js";
import { card } from "./cards.js";
import { carryCodes } from "./codes.js";
import { $, noticing, onSubmit, setText } from "./dom.js";
import { memory, remember } from "./memory.js";

let signingUp;

function showPassword(shown) {
  $("password").type = shown ? "text" : "password";
  setText("show-password", shown ? "Hide" : "Show");
  $("show-password").setAttribute("aria-label", shown ? "Hide the password" : "Show the password");
}

function chooseStep(signUp) {
  signingUp = signUp;
  $("to-register").setAttribute("aria-pressed", signUp);
  $("to-login").setAttribute("aria-pressed", !signUp);
  $("register").hidden = !signUp;
  $("login").hidden = signUp;
  $("password").autocomplete = signUp ? "new-password" : "current-password";
  setText("name-label", signUp ? "Choose a name for the table to see" : "Name");
  setText("password-label", signUp ? "Choose a password" : "Password");
  $("door-form").querySelector(".error").replaceChildren();
}

// enterDoor starts at signing up, unless someone has had an account in this browser.
export function enterDoor(invited) {
  chooseStep(!memory.returning);
  showPassword(false);
  setText("door-title", invited ? "You are invited to a table" : "Blackjack, among friends");
  if (!memory.whyEnded) return;
  $("door-form").querySelector(".error").textContent = memory.whyEnded;
  remember({ whyEnded: "" });
}

async function admit({ token }, guest) {
  remember({ token, guest, returning: memory.returning || !guest });
  await carryCodes();
  dispatchEvent(new Event("admitted"));
}

export const watchAsGuest = noticing(async () => admit(await call("POST", "guest", {}), true));

onSubmit("door-form", async ({ name, password }) => {
  await admit(await call("POST", signingUp ? "accounts" : "login", { name: name.value.trim(), password: password.value }), false);
  $("door-form").reset();
});
$("to-register").addEventListener("click", () => chooseStep(true));
$("to-login").addEventListener("click", () => chooseStep(false));
$("show-password").addEventListener("click", () => showPassword($("password").type === "password"));
$("guest").addEventListener("click", watchAsGuest);
$("fan").append(card("Kh"), card("As"));
