// The host's form. It sends only what was changed, so that a chosen table keeps its own rules.

import { call, tablePath } from "./api.js";
import { $, el, onSubmit, openDialog } from "./dom.js";
import { amount, typed } from "./money.js";

const mostBots = 6;
const valueLabels = { "": "—", true: "yes", false: "no" };

let tableID, before;

function select(name, label, values, current, phrases = []) {
  const options = [...new Set([...values, current])].map((value, i) =>
    el("option", { value, selected: value === current }, valueLabels[value] ?? phrases[i] ?? value));
  return el("label", {}, label, el("select", { name }, options));
}

const input = (name, label, value) => el("label", {}, label, el("input", { name, value, inputmode: "decimal", autocomplete: "off" }));
const group = (legend, ...fields) => el("fieldset", {}, el("legend", {}, legend), ...fields);
const entries = () => Object.fromEntries(new FormData($("settings-form")));

function ruleField({ name, about, values, phrases }, terms) {
  const label = about[0].toUpperCase() + about.slice(1);
  return values?.length ? select(`rule:${name}`, label, values, terms.rules[name], phrases) : input(`rule:${name}`, label, terms.rules[name]);
}

export async function openSettings(view) {
  const options = await call("GET", "options");
  const terms = view.next ?? view.terms;
  const botField = (_, i) => select(`bot:${i}`, `Bot ${i + 1}`, ["", ...options.bots], terms.bots[i] ?? "");
  $("settings-fields").replaceChildren(
    group("Table", select("table", "Start from", options.tables, terms.table), select("pace", "Change the pace", ["", "instant", "quick", "casino"], ""),
      input("min_bet_cents", "Minimum bet in €", typed(terms.min_bet_cents)), input("max_bet_cents", "Maximum bet in €", typed(terms.max_bet_cents)),
      input("turn", "Seconds for a turn", terms.turn_ms / 1000)),
    group("Bots", Array.from({ length: Math.min(view.free_seats, mostBots) }, botField)),
    group("Rules", options.rules.map((rule) => ruleField(rule, terms))));
  tableID = view.id;
  before = entries();
  showTableFields();
  openDialog("settings");
}

// showTableFields hides what another table would replace, so that the form never shows what it will not save.
function showTableFields() {
  const another = entries().table !== before.table;
  for (const field of $("settings-form").querySelectorAll('[name^="rule:"], [name$="_cents"]')) {
    field.disabled = another;
    (field.name.startsWith("rule:") ? field.closest("fieldset") : field.parentElement).hidden = another;
  }
  $("settings-note").hidden = !another;
}

$("settings-form").addEventListener("change", showTableFields);

function milliseconds(text) {
  const seconds = Number(text.replace(",", "."));
  if (!(seconds > 0)) throw new Error("Type the seconds for a turn as a number, such as 30.");
  return Math.round(seconds * 1000);
}

function changes(now) {
  const patch = {};
  for (const [name, value] of Object.entries(now).filter(([key, text]) => text !== before[key])) {
    if (name.startsWith("rule:")) (patch.rules ??= {})[name.slice("rule:".length)] = value;
    else if (name.startsWith("bot:")) patch.bots = Object.keys(now).filter((key) => key.startsWith("bot:") && now[key]).map((key) => now[key]);
    else if (name === "turn") patch.turn_ms = milliseconds(value);
    else patch[name] = name.endsWith("_cents") ? amount(value) : value;
  }
  return patch;
}

onSubmit("settings-form", async () => {
  const patch = changes(entries());
  if (Object.keys(patch).length) await call("PATCH", tablePath(tableID), patch);
  $("settings").close();
});
