// The scoreboard, in either of the server's orders.

import { call } from "./api.js";
import { $, el, noticing, openDialog } from "./dom.js";
import { signed, tone } from "./money.js";

let scores = [];

const row = (score, order) => el("tr", {},
  el("td", {}, String(score[order] || "—")), el("td", {}, el("bdi", {}, score.name)), el("td", {}, String(score.rounds)),
  el("td", { class: tone(score.net_cents) }, signed(score.net_cents)),
  el("td", {}, score.accuracy_percent === null ? "—" : `${score.accuracy_percent.toFixed(1)}%`));

function draw(order) {
  const place = (score) => score[order] || Number.MAX_SAFE_INTEGER;
  const rows = scores.sort((a, b) => place(a) - place(b)).map((score) => row(score, order));
  $("score-rows").replaceChildren(...(rows.length ? rows : [el("tr", {}, el("td", { colspan: 5 }, "Nobody has played a round yet."))]));
  $("by-net").setAttribute("aria-pressed", order === "rank");
  $("by-skill").setAttribute("aria-pressed", order === "skill_rank");
}

$("by-net").addEventListener("click", () => draw("rank"));
$("by-skill").addEventListener("click", () => draw("skill_rank"));
$("open-scores").addEventListener("click", noticing(async () => {
  scores = await call("GET", "scoreboard");
  draw("rank");
  openDialog("scores");
}));
