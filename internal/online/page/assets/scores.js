// The scoreboard: of this table or of all, in either of the server's orders.

import { call } from "./api.js";
import { readLink } from "./codes.js";
import { $, el, noticing, openDialog } from "./dom.js";
import { memory } from "./memory.js";
import { signed, tone } from "./money.js";

// table is the ID of the one on the screen, if any, and me is the player's name.
let table, me;
let scores = [];
let order;

const rounds = (count) => `${count.toLocaleString("en")} ${count === 1 ? "round" : "rounds"}`;

function row(score) {
  const mine = score.name === me;
  const unpriced = score.accuracy_percent === null;
  return el("tr", { "aria-current": mine && "true" },
    el("td", {}, order === "skill_rank" && unpriced ? "—" : String(score[order])),
    el("td", {}, el("bdi", {}, score.name), el("small", {}, mine && el("b", {}, "You · "), rounds(score.rounds))),
    el("td", {}, unpriced ? "—" : `${score.accuracy_percent.toFixed(1)}%`),
    el("td", { class: tone(score.net_cents) }, signed(score.net_cents)));
}

function draw(by) {
  order = by;
  const rows = scores.sort((a, b) => a[order] - b[order]).map(row);
  $("score-rows").replaceChildren(...(rows.length ? rows : [el("tr", {}, el("td", { colspan: 4 }, "Nobody has played a round yet."))]));
  $("by-net").setAttribute("aria-pressed", order === "rank");
  $("by-skill").setAttribute("aria-pressed", order === "skill_rank");
}

async function load(here, by) {
  scores = await call("GET", here ? `scoreboard?table=${encodeURIComponent(table)}` : "scoreboard");
  $("scores-here").setAttribute("aria-pressed", here);
  $("scores-all").setAttribute("aria-pressed", !here);
  draw(by);
}

$("by-net").addEventListener("click", () => draw("rank"));
$("by-skill").addEventListener("click", () => draw("skill_rank"));
$("scores-here").addEventListener("click", noticing(() => load(true, order)));
$("scores-all").addEventListener("click", noticing(() => load(false, order)));
$("open-scores").addEventListener("click", noticing(async () => {
  table = readLink(location.hash).id;
  me = memory.guest ? undefined : (await call("GET", "me")).name;
  $("scores-scope").hidden = !table;
  await load(Boolean(table), "skill_rank");
  openDialog("scores");
}));
