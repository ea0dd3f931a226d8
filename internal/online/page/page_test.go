package page_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/twentyone-cli/twentyone/internal/online/page"
)

const (
	ready  = "#dock[data-ready]"
	markup = "<img src=x onerror=alert(1)>"
)

func TestHandler(t *testing.T) {
	for path, want := range map[string]string{"/": "text/html", "/assets/main.js": "text/javascript", "/assets/": "", "/page.go": ""} {
		reply := httptest.NewRecorder()
		page.Handler().ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
		kind, policy := reply.Header().Get("Content-Type"), reply.Header().Get("Content-Security-Policy")
		switch {
		case want == "" && reply.Code != http.StatusNotFound:
			t.Errorf("%s: status %d, want 404", path, reply.Code)
		case want != "" && (!strings.HasPrefix(kind, want) || !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe")):
			t.Errorf("%s: type %q, policy %q", path, kind, policy)
		}
	}
}

// finishRound stands and declines until the next bet is asked for.
func (b *browser) finishRound(byKeys bool) {
	b.t.Helper()
	for b.see(ready); !eval[bool](b, visible("#bet-form")); b.see(ready) {
		key, button := "s", "#move-stand"
		if eval[bool](b, visible("#move-decline")) {
			key, button = "n", "#move-decline"
		} else if eval[bool](b, visible("#slip-yes")) {
			key, button = "y", "#slip-yes"
		}
		if byKeys {
			b.press(key)
		} else {
			b.tap(button)
		}
	}
	b.see(".mine .result")
	b.read("#balance", eval[string](b, `(async () => {
		const { call } = await import("/assets/api.js"), { euros } = await import("/assets/money.js");
		return euros((await call("GET", "me")).balance_cents);
	})()`))
}

func (b *browser) fits() {
	b.t.Helper()
	for _, s := range []size{desktop, phone} {
		b.resize(s)
		if width := eval[int64](b, "document.documentElement.scrollWidth"); width > s.width {
			b.t.Errorf("the page is %d wide in a window of %d", width, s.width)
		}
	}
}

// showsOwnCards checks that nothing covers them in short windows, where a full table has to scroll.
func (b *browser) showsOwnCards() {
	b.t.Helper()
	for _, s := range []size{{360, 640}, {375, 667}, {844, 390}, {932, 430}, {1366, 650}} {
		b.resize(s)
		if !eval[bool](b, `(scrollTo(0, 0), [...document.querySelectorAll(".mine .card")].every((card) => {
			const box = card.getBoundingClientRect();
			return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)?.closest(".mine");
		}))`) {
			b.t.Errorf("the player's cards are hidden at %v", s)
		}
	}
}

func TestPlayByKeysThroughAReloadAndARestart(t *testing.T) {
	t.Parallel()
	c := newCasino(t, 0)
	b := newBrowser(t, c, desktop)
	b.register("Ada")
	b.tap("#tables .primary")
	b.see(ready)
	b.press("12,50\r")
	b.read("#account", "You bet €12.50.")
	b.finishRound(true)

	b.do(chromedp.Reload())
	b.read("#deal", "Bet €12.50 again")
	c.stop()
	b.read("#link", "Connection lost")
	c.start(t)
	b.until(`!document.querySelector("#link").textContent`)
	b.see(ready)
	b.press("\r")
	b.read("#account", "You bet €12.50.")
	b.finishRound(true)

	// A held key is not an answer, and neither is a press just after a new question.
	sent := eval[int](b, `(async () => {
		const { call } = await import("/assets/api.js"), dock = await import("/assets/dock.js");
		const view = await call("GET", "tables/1"), real = fetch;
		const enter = (repeat) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", repeat, bubbles: true }));
		let sent = 0;
		window.fetch = (...request) => (sent++, real(...request));
		enter(true);
		dock.withdraw();
		dock.ask(view);
		enter(false);
		document.querySelector("#deal").click();
		return sent;
	})()`)
	if sent != 0 {
		t.Errorf("held and doubled keys sent %d answers", sent)
	}
	b.press("q")
	b.read("#tables", "0 playing")
}

func TestPlayByTapsWhileAGuestWatches(t *testing.T) {
	t.Parallel()
	c := newCasino(t, 20*time.Millisecond, slices.Repeat([]string{"basic"}, 6)...)
	b, guest := newBrowser(t, c, phone), newBrowser(t, c, desktop)
	guest.fits()
	guest.tap("#guest")
	guest.tap("#tables a")
	b.register(markup)
	b.fits()
	b.tap("#tables .primary")
	b.see(ready)
	guest.read("#seats", markup)
	b.tap(`[aria-label="Add €10"]`)
	b.tap(`[aria-label="Add €10"]`)
	b.tap("#deal")
	b.read("#account", "You bet €20.")
	b.finishRound(false)
	b.showsOwnCards()
	b.fits()

	guest.read("#account", markup+": ")
	guest.see(".result")
	guest.read("#dealer", eval[string](b, `document.querySelector("#dealer").textContent`))
	guest.fits()
	guest.tap("#open-scores")
	guest.read("#score-rows", markup)
	if eval[bool](guest, `document.images.length > 0 || `+visible("#bet-form")) {
		t.Error("a name became markup, or a guest is asked to bet")
	}
	if difference := eval[string](b, replay); difference != "" {
		t.Errorf("the page's picture of a round is not the server's:\n%s", difference)
	}
}

// replay plays on through the API, preferring the rarer moves, and compares what
// round.js makes of the events with the server's view after each.
const replay = `(async () => {
	const { call } = await import("/assets/api.js"), { follow } = await import("/assets/link.js");
	const { apply, emptyRound } = await import("/assets/round.js");
	const drawn = ["dealer", "hole_card", "seats", "hands", "cards", "total", "soft", "bet_cents", "doubled", "outcome", "insurance_cents"];
	const picture = (round) => JSON.stringify(round, drawn);
	let round, left = 40;
	return new Promise((done, failed) => follow("1", ({ view, news }) => {
		for (const event of news.flatMap((item) => item.events)) {
			if (event.kind === "bet" && event.seat === 0) round = emptyRound();
			apply(round, event);
		}
		if (round && picture(round) !== picture(view.round)) return done(picture(round) + "\n" + picture(view.round));
		if (left-- === 0) return done("");
		const action = ["bet", "insurance", "split", "double", "decline", "stand"].find((move) => view.legal.includes(move));
		call("POST", "tables/1/actions", { turn: view.turn, action, amount_cents: 100 }).catch(failed);
	}, failed));
})()`

func TestHostAPrivateTable(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, newCasino(t, time.Second), desktop)
	b.register("Grace")
	b.tap("[name=private]")
	b.tap("#new-table-form button")
	b.read("#code", "Code ")
	code := strings.TrimPrefix(eval[string](b, `document.querySelector("#code").textContent`), "Code ")
	b.press("t250\r")
	b.read("#balance", "€1,250")
	b.tap("#open-settings")
	b.see(`[name="rule:decks"]`)
	for _, table := range []string{"european", "classic"} {
		eval[bool](b, fmt.Sprintf(`Object.assign(document.querySelector("select[name=table]"), { value: %q }).dispatchEvent(new Event("change", { bubbles: true }))`, table))
		if shown := eval[bool](b, visible(`[name="rule:decks"]`)); shown != (table == "classic") {
			t.Errorf("starting from %s, the old rules show: %t", table, shown)
		}
	}
	b.tap(`[name="turn"]`)
	b.do(chromedp.Evaluate[chromedp.Void](`document.querySelector('[name="rule:payout"]').value = "6:5"`))
	b.press("\r")
	b.read("#pays", "6 to 5")
	b.until(`document.activeElement.id === "deal"`)

	// The server has dealt the whole opening, perhaps a blackjack, while the page shows one card.
	b.see(ready)
	b.press("b10\r")
	b.until(`document.querySelectorAll("#felt .card").length === 1 && !document.querySelector(".result") &&
		document.querySelector("#balance").textContent === "€1,240"`)
	b.press("s")
	b.see(ready)
	if said := eval[string](b, `document.querySelector("#account").textContent`); strings.Contains(said, "You stand") {
		t.Errorf("a key that hurried the deal also answered: %s", said)
	}

	b.tap("#shoe")
	b.until(`document.querySelector("#commitment").textContent.length === 64`)
	b.tap("#proof button")
	b.tap(".brand")
	b.tap("#logout")
	b.tap("#guest")
	b.tap("[name=code]")
	b.press(code + "\r")
	b.read("#pays", "6 to 5")
	b.read("#prompt", "Waiting for players") // Grace's seat went with her login.
}
