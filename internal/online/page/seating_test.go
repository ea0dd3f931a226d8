package page_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// neighbour is a player at table 1 who uses the API.
type neighbour struct {
	t            *testing.T
	site, bearer string
}

type neighbourReply struct {
	wire.View
	Token string
}

func seatBo(t *testing.T, c *casino) *neighbour {
	n := &neighbour{t: t, site: "http://" + c.address + wire.Prefix}
	n.bearer = n.send("POST /accounts", `{"name":"Bo","password":"correct horse"}`).Token
	n.send("POST /tables/1/seat", "")
	return n
}

func (n *neighbour) send(route, body string) (reply neighbourReply) {
	n.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(n.t.Context(), method, n.site+path, strings.NewReader(body))
	check(n.t, err)
	request.Header.Set("Authorization", "Bearer "+n.bearer)
	response, err := http.DefaultClient.Do(request)
	check(n.t, err)
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		n.t.Fatalf("%s: %s", route, response.Status)
	}
	check(n.t, json.NewDecoder(response.Body).Decode(&reply))
	return reply
}

func (n *neighbour) bet() {
	n.t.Helper()
	n.send("POST /tables/1/actions", fmt.Sprintf(`{"turn":%q,"action":"bet","amount_cents":1000}`, n.send("GET /tables/1", "").Turn))
}

// outplay bets in so many rounds, and leaves the rest to a short clock.
func (n *neighbour) outplay(rounds int) {
	n.send("PATCH /tables/1", `{"turn_ms":50}`)
	for range rounds {
		n.bet()
		for view := n.send("GET /tables/1", ""); !slices.Contains(view.Legal, wire.BetAction); {
			view = n.send(fmt.Sprint("GET /tables/1?after=", view.Version), "")
		}
	}
	n.send("PATCH /tables/1", `{"turn_ms":60000}`)
}

func (b *browser) seatAdaAtTheFirstTable() {
	b.t.Helper()
	b.register("Ada")
	b.tap("#tables .primary")
	b.see(ready)
}

func (b *browser) wantTables(count int) {
	b.t.Helper()
	if got := eval[int](b, `import("/assets/api.js").then(({ call }) => call("GET", "tables")).then((all) => all.length)`); got != count {
		b.t.Errorf("the server has %d tables, want %d", got, count)
	}
}

func TestOpeningATableWhileSeatedOffersToMove(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, newCasino(t, 0), phone)
	b.seatAdaAtTheFirstTable()
	b.tap(".brand")
	b.tap("#new-table-form button")
	b.read("#question", "Leave Main table and open your own table?")
	b.tap("#no")
	b.wantTables(1)

	b.tap("#new-table-form button")
	b.tap("#yes")
	b.read("#table-name", "Table 2")
	b.read(".mine .name", "host")
	b.wantTables(2)

	b.tap(".brand")
	b.read("#tables li:last-child", "Back to your seat")
	b.tap("#tables .primary")
	b.read("#question", "Leave Table 2 and sit at Main table?")
	b.tap("#yes")
	b.read("#table-name", "Main table")
	b.see(".mine")
}

func TestATablesNoticesStayBehind(t *testing.T) {
	t.Parallel()
	c := newCasino(t, 0)
	b := newBrowser(t, c, phone)
	b.seatAdaAtTheFirstTable()
	// Without its timer a notice never leaves by itself.
	eval[bool](b, `{ const real = setTimeout; window.setTimeout = (work, ms) => (String(work).includes("notice.remove") ? 0 : real(work, ms)); true }`)
	seatBo(t, c)
	b.read("#notices", "Bo")
	b.tap("#leave")
	b.see("#lobby")
	if notices := b.text("#notices"); notices != "" {
		t.Errorf("the lobby shows the table's notices: %q", notices)
	}
}

func TestLeavingOrMovingWithABetDownAsksFirst(t *testing.T) {
	t.Parallel()
	c := newCasino(t, 0)
	b := newBrowser(t, c, phone)
	b.seatAdaAtTheFirstTable()
	bo := seatBo(t, c)
	b.tap("#deal")
	b.read("#prompt", "Waiting for Bo")
	b.tap("#leave")
	b.read("#question", "Leave with a bet down?")
	b.read("#question-detail", "Your €10 bet stays")
	b.tap("#no")
	if seat := bo.send("GET /tables/1", "").Seats[0]; seat.Away || !seat.Host {
		t.Errorf("Ada said no, and her seat is %+v", seat)
	}

	b.tap(".brand")
	b.tap("#new-table-form button")
	b.read("#confirm[open]", "open your own table?")
	b.read("#question-detail", "Your €10 bet stays")
	b.tap("#yes")
	b.read("#table-name", "Table 2")
	if !bo.send("GET /tables/1", "").Seats[1].Host {
		t.Error("Bo is not the host of the table that Ada left")
	}
	bo.send("DELETE /tables/1/seat", "")
	b.read(".mine .name", "host")
}

func TestRemindersStayInViewAndCoverNoCard(t *testing.T) {
	t.Parallel()
	c := newCasino(t, 0, "basic", "novice", "basic", "basic", "counter")
	bo := seatBo(t, c)
	b := newBrowser(t, c, desktop)
	b.seatAdaAtTheFirstTable()
	bo.outplay(2)
	b.see("#away")
	b.tap("#come-back")
	b.until("!" + visible("#away"))

	bo.bet()
	b.read("#seats", "€10")
	bo.send("PATCH /tables/1", `{"rules":{"decks":2}}`)
	bo.send("PATCH /tables/1", `{"max_bet_cents":20000}`)
	b.read("#next-changes", "bets €1 to €200 · 2 decks")
	if notices := b.text("#notices"); strings.Contains(notices, "From the next round") {
		t.Errorf("the changes show a second time, in %q", notices)
	}
	b.see(ready)
	b.tap("#deal")
	b.read("#account", "You bet €10.")
	c.stop()
	b.read("#link", "Connection lost")
	c.start(t)
	b.until(`!document.querySelector("#link").textContent`)
	for _, s := range []size{{375, 667}, phone, {1024, 768}, {1366, 650}} {
		b.resize(s)
		if !eval[bool](b, `(() => {
			const box = document.querySelector("#next-round").getBoundingClientRect();
			return box.height > 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= document.querySelector("#felt").getBoundingClientRect().top;
		})()`) {
			t.Errorf("at %v the changes are out of view, or over the felt", s)
		}
		if faults := eval[[]string](b, coveredScript); len(faults) > 0 {
			t.Errorf("at %v:\n%s", s, strings.Join(faults, "\n"))
		}
	}

	bo.send("POST /logout", "")
	b.finishRound(false)
	b.until("!" + visible("#next-round"))
	b.read(".mine .name", "host")
	b.until(`[...document.querySelectorAll(".seat")].filter((seat) => seat.querySelector(".card")).length === 7`)
	b.until(`[...document.querySelectorAll(".seat")].some((seat) => /^Bo.*left$/.test(seat.querySelector(".name").textContent) && seat.querySelector(".result"))`)
}
