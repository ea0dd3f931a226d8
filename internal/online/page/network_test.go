package page_test

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/linetest"
)

// overALine seats Ada at a table that she reaches through a proxy. The script runs first.
func overALine(t *testing.T, script string, prepare func(*linetest.Line)) (*browser, *linetest.Line) {
	line := linetest.New(t, newCasino(t, 0).address)
	prepare(line)
	b := newBrowser(t, &casino{address: strings.TrimPrefix(line.URL, "http://")}, phone)
	eval[bool](b, script+"; true")
	b.register("Ada")
	b.sitByAPI("1")
	return b, line
}

func (b *browser) sitByAPI(id string) {
	b.t.Helper()
	eval[bool](b, `import("/assets/api.js").then((api) => api.sit("`+id+`")).then(() => Boolean(location.hash = "#table/`+id+`"))`)
	b.see(ready)
}

func (b *browser) playARound() {
	b.t.Helper()
	b.see(ready)
	b.tap("#deal")
	b.see(".mine .card")
	b.finishRound(true)
}

func TestADeadSocketIsNoticed(t *testing.T) {
	b, line := overALine(t, "", func(*linetest.Line) {})
	eval[bool](b, `new MutationObserver(() => {
		if (document.querySelector("#link").textContent) window.asked ??= document.querySelector("#prompt").textContent;
	}).observe(document.querySelector("#link"), { childList: true }); true`)
	line.KillSockets()
	b.tap("#deal")
	b.see(".mine .card")
	if !eval[bool](b, `window.asked === ""`) {
		t.Errorf("while the line was dead, the page asked %s", eval[string](b, "String(window.asked)"))
	}
	b.finishRound(true)
}

func TestARoundWithoutWebSockets(t *testing.T) {
	t.Run("in the browser", func(t *testing.T) {
		b, _ := overALine(t, "delete window.WebSocket; delete AbortSignal.timeout", func(*linetest.Line) {})
		b.playARound()
		b.read("#account", "This round")
	})
	t.Run("in the proxy", func(t *testing.T) {
		b, _ := overALine(t, "", func(line *linetest.Line) { line.NoSockets.Store(true) })
		b.playARound()
		b.read("#account", "This round")
	})
}

func TestATopUpWhoseReplyIsLostIsPaidOnce(t *testing.T) {
	b, line := overALine(t, "", func(line *linetest.Line) { line.LoseTopUps.Store(true) })
	const open = `document.querySelector("#topup").open`
	send := func() {
		eval[bool](b, `{ const form = document.querySelector("#topup-form"); form.elements.amount.value = "50"; form.requestSubmit(); true }`)
	}
	b.tap("#open-topup")
	send()
	b.read("#topup .error", "counts only once")
	line.LoseTopUps.Store(false)
	for _, want := range []int{1050_00, 1100_00} {
		send()
		b.until("!" + open)
		if got := eval[int](b, `import("/assets/api.js").then((api) => api.call("GET", "me")).then((me) => me.balance_cents)`); got != want {
			t.Errorf("the balance is %d cents, want %d", got, want)
		}
		b.tap("#open-topup")
	}
}

// The page is for Safari 15.4 and later, and Chromium does not show what that lacks.
func TestThePageUsesNothingKnownToBeNewerThanSafari15(t *testing.T) {
	newer := regexp.MustCompile(`AbortSignal\.(timeout|any)|\.(toSorted|toReversed|toSpliced|checkVisibility|showPopover|requestSubmit)\(|` +
		`(Object|Map)\.groupBy|withResolvers|fromAsync|URL\.(canParse|parse)|\(\?<[=!]|@container|color-mix\(|light-dark\(|subgrid|\((width|height) *[<>]`)
	assets := os.DirFS("assets")
	names, err := fs.Glob(assets, "*.*")
	check(t, err)
	for _, name := range names {
		content, err := fs.ReadFile(assets, name)
		check(t, err)
		if found := newer.FindAll(content, -1); found != nil {
			t.Errorf("%s uses %q", name, found)
		}
		if source := string(content); strings.Count(source, "user-select") != 2*strings.Count(source, "-webkit-user-select") {
			t.Errorf("%s has user-select without -webkit-user-select", name)
		}
	}
}
