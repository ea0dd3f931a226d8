// Chooses the screen from the token and the address, and logs in and out.

import { call } from "./api.js";
import { card } from "./cards.js";
import { $, noticing, notify, onSubmit } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { enterLobby, exitLobby } from "./lobby.js";
import { memory, remember } from "./memory.js";
import { loadPurse } from "./purse.js";
import "./scores.js";
import { enterTable, exitTable } from "./table.js";

function show(screen) {
  const inside = screen !== "door";
  const player = inside && !memory.guest;
  const visible = {
    door: !inside, lobby: screen === "lobby", table: screen === "table", purse: player, "open-topup": player, "open-scores": inside,
    "open-help": screen === "table", leave: screen === "table", logout: screen === "lobby", "open-settings": false,
  };
  for (const [id, shown] of Object.entries(visible)) $(id).hidden = !shown;
  $("logout").textContent = memory.guest ? "Log in" : "Log out";
  $(screen).querySelector("h1").focus({ preventScroll: true });
}

function route() {
  const id = /^#table\/([\w-]+)$/.exec(location.hash)?.[1];
  exitTable();
  exitLobby();
  document.querySelector("dialog[open]")?.close();
  show(!memory.token ? "door" : id ? "table" : "lobby");
  if (!memory.token) return;
  if (!id) return enterLobby();
  enterTable(id);
  if (!memory.guest) noticing(loadPurse)();
}

function admit({ token }, guest) {
  remember({ token, guest });
  route();
}

const watch = noticing(async () => admit(await call("POST", "guest", {}), true));

onSubmit("door-form", async ({ name, password }, button) => {
  admit(await call("POST", button?.id === "register" ? "accounts" : "login", { name: name.value.trim(), password: password.value }), false);
  password.value = "";
});
$("guest").addEventListener("click", watch);
$("logout").addEventListener("click", async () => {
  // The browser forgets the token even if the server cannot be told.
  if (!memory.guest) await noticing(() => call("POST", "logout", {}))();
  admit({ token: "" }, false);
});
addEventListener("expired", () => {
  route();
  if (memory.guest) watch();
  else notify("Please log in again.");
});
addEventListener("hashchange", route);
for (const button of document.querySelectorAll("[data-close]")) button.addEventListener("click", () => button.closest("dialog").close());
$("fan").append(card("Kh"), card("As"));
listenToKeys();
route();
