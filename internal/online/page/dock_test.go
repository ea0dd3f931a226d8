package page_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

type point struct{ X, Y float64 }

func (b *browser) centre(selector string) point {
	b.t.Helper()
	return eval[point](b, fmt.Sprintf(`((box) => ({ X: box.x + box.width / 2, Y: box.y + box.height / 2 }))(document.querySelector(%q).getBoundingClientRect())`, selector))
}

// catchMoves keeps the page's answers from the server, and lists them in window.sent.
func (b *browser) catchMoves() {
	b.t.Helper()
	eval[bool](b, `((real) => Boolean(window.sent = [], window.fetch = (url, request) =>
		url.endsWith("/actions") ? (sent.push(JSON.parse(request.body).action), Promise.resolve(new Response("{}"))) : real(url, request), true))(fetch)`)
}

func (b *browser) hasSent(moves string) {
	b.t.Helper()
	b.until(fmt.Sprintf("sent.join() === %q", moves))
}

func holding(total int, soft bool) string {
	return fmt.Sprintf(`{own: {hands: [{cards: ["As", "9d"], total: %d, soft: %t, bet_cents: 2500}]}}`, total, soft)
}

func TestSlipsAreConfirmed(t *testing.T) {
	t.Parallel()
	b := seatedOnTheStrip(t, desktop)
	b.catchMoves()
	b.stage(holding(20, true))
	b.press("\r")
	b.hasSent("stand")

	b.stage(holding(20, false))
	b.press("d")
	b.read("#prompt", "Double on hard 20, for €25 more?")
	b.see(ready)
	b.press("\r")
	b.read("#prompt", "Your turn: 20")
	b.see(ready)
	b.press("d")
	b.see(ready + " #slip-yes")
	b.press("y")
	b.hasSent("stand,double")

	b.stage(holding(18, false))
	b.press("h")
	b.read("#prompt", "Hit on hard 18?")
	eval[bool](b, `import("/assets/dock.js").then((m) => !m.ask({ ...staged, turn: "another" }))`)
	b.read("#prompt", "Your turn: 18")
	b.see(ready)
	b.press("ys")
	b.hasSent("stand,double,stand")
}

func TestADoubleTapPressesNothingNew(t *testing.T) {
	t.Parallel()
	b := seatedOnTheStrip(t, size{375, 667})
	b.catchMoves()
	chip := b.centre(`[aria-label="Add €25"]`)
	b.stage(holding(20, false))
	// The bet is asked for as soon as the stand is sent, as at a quick table.
	eval[bool](b, `import("/assets/dock.js").then((m) => !document.querySelector("#move-stand").addEventListener("click", () => m.ask({ ...staged, turn: "next", legal: ["bet"] })))`)
	eval[bool](b, `!addEventListener("touchend", (event) => (window.touched = event.target.ariaLabel ?? event.target.id))`)
	b.do(chromedp.TapXY(chip.X, chip.Y), chromedp.TapXY(chip.X, chip.Y))
	b.hasSent("stand")
	b.see(ready)
	if got := eval[string](b, `touched + ", " + document.querySelector("#deal").textContent`); got != "Add €25, Bet €10" {
		t.Errorf("the second tap's target, and the bet after it: %s", got)
	}

	// Two taps on a chip that was there all along are two chips.
	b.do(chromedp.TapXY(chip.X, chip.Y), chromedp.TapXY(chip.X, chip.Y))
	b.read("#deal", "Bet €50")

	// Outside the dock too: here a dialog's Close comes up under the button that opens it.
	opener := b.centre("#open-help")
	eval[bool](b, fmt.Sprintf(`Boolean(document.querySelector("#help [data-close]").style.cssText = "position: fixed; left: %fpx; top: %fpx")`, opener.X-20, opener.Y-20))
	eval[bool](b, `!addEventListener("click", (event) => (window.clicks = (window.clicks ?? 0) + !event.defaultPrevented), true)`)
	eval[bool](b, `!addEventListener("pointerdown", (event) => (window.gap = event.timeStamp - window.down, window.down = event.timeStamp))`)
	b.do(chromedp.TapXY(opener.X, opener.Y), chromedp.TapXY(opener.X, opener.Y))
	b.until(`touched === ""`)
	// A busy machine may part the taps so far that they are two.
	if got := eval[string](b, `gap >= 400 || (clicks === 1 && document.querySelector("#help").open) ? "" : clicks + " clicks"`); got != "" {
		t.Errorf("a double tap closed the dialog that it opened: %s", got)
	}
}

func TestTheMainButtonOffersNoRefusedBet(t *testing.T) {
	t.Parallel()
	b := seatedOnTheStrip(t, desktop)
	b.catchMoves()
	for typed, label := range map[string]string{"5": "The minimum is €10", "6000": "The maximum is €5,000", "10.05": "The step is €0.10", "1x": "Choose an amount"} {
		b.press("b" + typed + "\r\x1b")
		b.read(`#deal[aria-disabled="true"]`, label)
	}
	b.press("b2000")
	b.read("#deal", "Top up to bet €2,000")
	b.press("\r")
	b.see("#topup")
	b.hasSent("")
	b.stage(`{settled: true, view: {last_bet_cents: 50000, balance_cents: 12345}}`)
	b.read("#deal", "Bet €123.40")
}
