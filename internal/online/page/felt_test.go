package page_test

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/twentyone-cli/twentyone/internal/config"
)

var (
	//go:embed testdata/stage.js
	stageScript string
	//go:embed testdata/covered.js
	coveredScript string
)

// seatedOnTheStrip is a player who is asked to bet at a table with side bets and surrender.
func seatedOnTheStrip(t *testing.T, s size) *browser {
	c := newCasino(t, 0)
	c.stop()
	tables, problems := config.Tables(t.TempDir())
	check(t, errors.Join(problems...))
	for _, table := range tables {
		if table.Name == "vegas-strip" {
			c.options.Setup.Table = table
		}
	}
	c.start(t)
	b := newBrowser(t, c, s)
	b.register("Ada")
	b.tap("#tables .primary")
	b.see(ready)
	return b
}

func (b *browser) stage(scene string) {
	b.t.Helper()
	eval[bool](b, fmt.Sprintf("%s(%s)", stageScript, scene))
	b.see(ready)
}

// keepPicture saves a screenshot in the folder that TWENTYONE_PICTURES names, if it is set.
func (b *browser) keepPicture(name string) {
	b.t.Helper()
	if dir := os.Getenv("TWENTYONE_PICTURES"); dir != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		check(b.t, err)
		check(b.t, os.WriteFile(filepath.Join(dir, name+".png"), picture, 0o600))
	}
}

func TestNothingCoversACardOrAResult(t *testing.T) {
	t.Parallel()
	const notice = `import("/assets/dom.js").then((m) => m.notify("From the next round: bets €10 to €500, and 30s a turn."));`
	b := seatedOnTheStrip(t, desktop)
	for name, scene := range map[string]string{"turn": "{}", "results": "{settled: true}"} {
		b.stage(scene)
		for _, s := range []size{{375, 667}, {320, 640}, {1024, 768}, {1366, 650}, phone, desktop} {
			b.resize(s)
			if faults := eval[[]string](b, notice+coveredScript); len(faults) > 0 {
				t.Errorf("%s at %v:\n%s", name, s, strings.Join(faults, "\n"))
			}
			b.keepPicture(fmt.Sprintf("%s-%d", name, s.width))
		}
	}
}

func TestTheBusiestTableKeepsTheDealerInViewOnAPhone(t *testing.T) {
	t.Parallel()
	const reminder = `import("/assets/reminders.js").then((m) => m.showReminders({ ...staged, next_changes: ["bets €10 to €1,000"] })).then(() => true)`
	b := seatedOnTheStrip(t, phone)
	for name, scene := range map[string]string{"busy-turn": "{busy: true}", "busy-results": "{busy: true, settled: true}"} {
		b.stage(scene)
		eval[bool](b, reminder)
		b.see("#next-round")
		for _, s := range []size{{375, 667}, {360, 640}, phone} {
			b.resize(s)
			if faults := eval[[]string](b, coveredScript); len(faults) > 0 {
				t.Errorf("%s at %v:\n%s", name, s, strings.Join(faults, "\n"))
			}
			b.keepPicture(fmt.Sprintf("%s-%d", name, s.width))
		}
	}
}

func TestOwnSeatIsInTheMiddle(t *testing.T) {
	t.Parallel()
	b := seatedOnTheStrip(t, desktop)
	b.until(`(({ left, right }) => Math.abs(left + right - innerWidth) < 4)(document.querySelector(".mine").getBoundingClientRect())`)
	b.stage("{settled: true, view: {seat: 5}}")
	got := eval[[]string](b, `[...document.querySelectorAll(".seat bdi")].map((name) => name.textContent.slice(0, 5))`)
	if want := []string{"Third", "A ver", "Fifth", "count", "novic", "Ada", "Playe"}; !slices.Equal(got, want) {
		t.Errorf("the seats are %q, want %q", got, want)
	}
}

func TestSideBetsAreExplained(t *testing.T) {
	t.Parallel()
	b := seatedOnTheStrip(t, size{375, 667})
	b.keepPicture("alone")
	b.tap("#open-sides")
	for _, text := range []string{"Perfect pair 25:1", "Mixed pair 6:1", "Flush 9:1", "Any 20 4:1", "€1 to €5,000 · house edge 6.11%"} {
		b.read("#sides", text)
	}
	b.tap(`[data-side="perfect-pairs"]`)
	b.press("0.5")
	b.read("#sides-problem", "minimum is €1")
	b.keepPicture("sides")
	b.press("\b\b\b5\r")
	b.read("#deal", "Bet €10 + €5")
	b.tap("#deal")
	b.read("#account", "You put €5 on the side.")
	b.see(".mine .extra")
	title := b.text(`label:has([data-side="perfect-pairs"]) strong`)
	b.finishRound(false)
	b.read("#account", "You, "+title+": ")
	b.see(ready)
	eval[bool](b, `import("/assets/api.js").then(({ call }) => call("PATCH", "tables/1", { table: "classic" })).then(() => true)`)
	b.until("!" + visible("#open-sides"))
	b.read(".mine .extras", title)
	eval[bool](b, `import("/assets/api.js").then(({ call }) => call("PATCH", "tables/1", { table: "vegas-strip" })).then(() => true)`)
	b.see("#open-sides")
	if net := eval[string](b, `import("/assets/purse.js").then((m) => (m.showSitting({ sitting_rounds: 1, sitting_net_cents: 0 }), document.querySelector("#sitting").textContent))`); net != "" {
		t.Errorf("after breaking even, the header shows %q", net)
	}

	b.stage(`{settled: true}`)
	b.read(".mine .extras", "€5: Mixed pair +€30")
	b.stage(`{view: {playing: false, seats: [{seat: 0, place: -1, name: "Ada", bet_cents: 1000, side_bets: [{name: "21+3", stake_cents: 700}]}], legal: ["bet"]}}`)
	b.read(".mine .extras", "21+3 €7")
	b.stage(`{view: {legal: ["insurance", "decline"], costs_cents: {insurance: 1250}}}`)
	eval[bool](b, `import("/assets/dock.js").then((m) => !m.ask({ ...staged, round: { ...staged.round, phase: "insurance" } }))`)
	b.read("#prompt", "Insure for €12.50")
}
