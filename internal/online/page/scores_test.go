package page_test

import "testing"

// rival plays a round for a million at a private table, and then leaves it.
const rival = `(async () => {
	let token;
	const send = async (path, body) => (await fetch("api/v1/" + path, { method: "POST", body: JSON.stringify(body), headers: { Authorization: "Bearer " + token } })).json();
	({ token } = await send("accounts", { name: "Wolfeschlegelsteinhausenbergerdo", password: "correct horse", deposit_cents: 1e8 }));
	const { id } = await send("tables", { private: true, max_bet_cents: 1e8 });
	let view = await send("tables/" + id + "/seat", {});
	while (!view.sitting_rounds) {
		const action = ["bet", "decline", "stand"].find((move) => view.legal.includes(move));
		view = await send("tables/" + id + "/actions", { turn: view.turn, action, amount_cents: action === "bet" ? 99999950 : 0 });
	}
	return true;
})()`

func TestTheScoreboardIsTheTablesOwnAndLeadsWithSkill(t *testing.T) {
	b := newBrowser(t, newCasino(t, 0), size{320, 568})
	b.register("Ada")
	eval[bool](b, rival)
	b.sitByAPI("1")
	b.playARound()
	b.tap("#open-scores")
	b.see(`#by-skill[aria-pressed="true"]`)
	b.read("#score-rows [aria-current]", "AdaYou · 1 round")
	if rows := eval[int](b, `document.querySelector("#score-rows").rows.length`); rows != 1 {
		t.Errorf("table 1's board has %d rows", rows)
	}
	b.tap("#scores-all")
	b.read("#score-rows tr:not([aria-current])", "Wolfe")
	if !eval[bool](b, `{ const d = document.querySelector("#scores"); d.scrollWidth <= d.clientWidth && d.getBoundingClientRect().right <= 320 }`) {
		t.Error("the scoreboard does not fit 320 pixels")
	}
}
