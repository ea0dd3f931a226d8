// The list of tables, opening one, and entering a code.

import { call } from "./api.js";
import { enterCode } from "./codes.js";
import { $, el, noticing, onSubmit } from "./dom.js";
import { limits } from "./felt.js";
import { memory } from "./memory.js";
import { loadPurse } from "./purse.js";
import { address, openTable, sitAt } from "./seating.js";
import { wholeGame } from "./words.js";

const refreshMs = 5000;
let refresher, listed;

function item(table, seatedAt) {
  const mine = table.id === seatedAt;
  const bots = table.terms.bots.length;
  const facts = [`${table.people} playing`, bots && `${bots} ${bots > 1 ? "bots" : "bot"}`, `${table.free_seats} free`, table.private && "private"];
  return el("li", {}, el("h2", {}, el("bdi", {}, table.name)), el("p", { class: "limits" }, `Bets ${limits(table.terms)}`),
    el("p", {}, wholeGame(table.terms)), el("p", {}, facts.filter(Boolean).join(" · ")),
    el("div", { class: "row" },
      !memory.guest && (mine || table.free_seats > 0) &&
        el("button", { class: "primary", click: noticing(() => sitAt(table)) }, mine ? "Back to your seat" : "Sit down"),
      !mine && el("a", { class: "button", href: address(table.id) }, "Watch")));
}

async function refresh() {
  const [tables, me] = await Promise.all([call("GET", "tables"), memory.guest ? {} : loadPurse()]);
  const content = JSON.stringify([tables, me.table]);
  // An unchanged list is left alone, and keeps the focus.
  if (content !== listed) $("tables").replaceChildren(...tables.map((table) => item(table, me.table)));
  listed = content;
}

export function enterLobby() {
  $("new-table-form").hidden = memory.guest;
  refresher = setInterval(noticing(refresh), refreshMs);
  // The list from the last visit stands until the new one has come.
  $("tables").setAttribute("aria-busy", "true");
  noticing(refresh)().then(() => $("tables").removeAttribute("aria-busy"));
}

export const exitLobby = () => clearInterval(refresher);

onSubmit("new-table-form", (fields) => openTable({ name: fields.title.value.trim() || undefined, private: fields.private.checked }));
onSubmit("code-form", async (fields) => {
  location.hash = address(await enterCode(fields.code.value));
});
