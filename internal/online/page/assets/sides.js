// The dialog of side bets: what each pays, and the stakes that go with every bet.

import { $, el, openDialog } from "./dom.js";
import { euros } from "./money.js";

export const sideFields = () => [...$("sides").querySelectorAll("input")];

export const stakedSides = () => sideFields().filter((input) => !/^[0\s]*$|^\s*off\s*$/i.test(input.value));

const edge = (percent) => `${percent > 0 ? "player" : "house"} edge ${Math.abs(percent).toFixed(2)}%`;

function sideNode(side, typed) {
  const facts = [`${euros(side.min_bet_cents)} to ${euros(side.max_bet_cents)}`, side.ev_percent !== undefined && edge(side.ev_percent)];
  const field = el("input", { "data-side": side.name, value: typed, inputmode: "decimal", autocomplete: "off", placeholder: "none", maxlength: 64 });
  const payouts = side.payouts?.map(({ name, odds }) => el("li", {}, `${name} `, el("b", {}, odds)));
  return el("section", {},
    el("label", {}, el("span", {}, el("strong", {}, side.title), el("small", {}, facts.filter(Boolean).join(" · "))), "€", field),
    payouts ? el("ul", {}, payouts) : el("p", { class: "quiet" }, "The table's own script says what this pays."));
}

// drawSides keeps the stakes of the side bets that are still offered.
export function drawSides(terms) {
  const typed = new Map(sideFields().map((input) => [input.dataset.side, input.value]));
  $("sides").replaceChildren(...(terms.side_bet_terms ?? []).map((side) => sideNode(side, typed.get(side.name))));
}

$("open-sides").addEventListener("click", () => openDialog("side-bets"));
$("sides-form").addEventListener("submit", (event) => {
  event.preventDefault();
  $("side-bets").close();
});
