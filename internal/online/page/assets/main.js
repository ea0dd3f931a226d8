// Chooses the screen from the token and the address, and logs out.

import { call } from "./api.js";
import { enterCode, readLink } from "./codes.js";
import { $, noticing, onSubmit } from "./dom.js";
import { enterDoor, watchAsGuest } from "./door.js";
import "./invite.js";
import { listenToKeys } from "./keys.js";
import { enterLobby, exitLobby } from "./lobby.js";
import { forgetLogin, isStale, memory } from "./memory.js";
import { loadPurse } from "./purse.js";
import "./scores.js";
import { sitIfFree } from "./seating.js";
import { enterTable, exitTable } from "./table.js";

function show(screen) {
  const inside = screen !== "door";
  const player = inside && !memory.guest;
  const atTable = screen === "table";
  const visible = {
    door: !inside, lobby: screen === "lobby", knock: screen === "knock", table: atTable, purse: player, "open-topup": player, "open-scores": inside,
    "open-invite": atTable, "open-help": atTable, leave: atTable, logout: inside && !atTable, "open-settings": false,
  };
  for (const [id, shown] of Object.entries(visible)) $(id).hidden = !shown;
  $("logout").textContent = memory.guest ? "Sign up or log in" : "Log out";
  $(screen).querySelector("h1").focus({ preventScroll: true });
}

// askForCode says the same for a private table as for one that does not exist.
function askForCode(problem = "") {
  exitTable();
  $("knock-form").reset();
  $("knock-form").querySelector(".error").textContent = problem;
  show("knock");
}

// goToTable replaces the address, so that a code stays out of the tab's history.
function goToTable(id, arrival) {
  history.replaceState(null, "", `#table/${encodeURIComponent(id)}`);
  route(arrival);
}

async function followInvite(code) {
  const current = () => memory.token && readLink(location.hash).code === code;
  try {
    const id = await enterCode(code);
    if (current()) goToTable(id, { wantsSeat: true });
  } catch (error) {
    if (current()) askForCode(error.message);
  }
}

// A player wants a seat who follows an invite, or comes through the door with a table's address.
function route({ wantsSeat = false } = {}) {
  const { id, code } = readLink(location.hash);
  exitTable();
  exitLobby();
  document.querySelector("dialog[open]")?.close();
  if (!memory.token) {
    enterDoor(Boolean(code));
    return show("door");
  }
  if (code) return followInvite(code);
  show(id ? "table" : "lobby");
  if (!id) return enterLobby();
  enterTable(id, askForCode);
  if (memory.guest) return;
  noticing(loadPurse)();
  if (wantsSeat) noticing(sitIfFree)(id);
}

// An account's login ends in a fresh page, so that nothing of theirs is left for the next person.
async function logOut() {
  exitTable();
  exitLobby();
  // The browser forgets the token even if the server cannot be told.
  await call("POST", "logout", {}).catch(() => {});
  forgetLogin({ whyEnded: "" });
  history.replaceState(null, "", location.pathname);
  location.reload();
}

// A guest keeps the address and their codes, and so comes back to the same table.
function goToDoor() {
  forgetLogin();
  route();
}

onSubmit("knock-form", async ({ pasted }) => goToTable(await enterCode(pasted.value)));
$("logout").addEventListener("click", () => (memory.guest ? goToDoor() : logOut()));
addEventListener("expired", ({ detail: why }) => {
  const renewable = memory.guest && !isStale();
  forgetLogin({ whyEnded: memory.guest ? "" : why });
  if (!renewable) return location.reload();
  route();
  watchAsGuest();
});
for (const change of ["storage", "pageshow"]) addEventListener(change, () => isStale() && location.reload());
addEventListener("hashchange", () => route());
addEventListener("admitted", () => route({ wantsSeat: true }));
for (const button of document.querySelectorAll("[data-close]")) button.addEventListener("click", () => button.closest("dialog").close());
listenToKeys();
route();
