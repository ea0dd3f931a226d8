package page_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/dev/seedtest"
	"github.com/twentyone-cli/twentyone/internal/online/server"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// requireBrowser, when set, makes a missing Chromium a failure.
const requireBrowser = "TWENTYONE_REQUIRE_BROWSER"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// casino is a real server that can be stopped, and started again at its address. It deals the same cards in every run.
type casino struct {
	address string
	options server.Options
	stop    func()
}

func newCasino(t *testing.T, beat time.Duration, bots ...string) *casino {
	store, err := account.NewStore(t.TempDir())
	check(t, err)
	setup := shared.Setup{Table: ruleset.Classic(), Turn: time.Minute, Beat: beat, Bots: bots}
	c := &casino{address: "127.0.0.1:0", options: server.Options{Store: store, Setup: setup, Random: seedtest.Sequence(1)}}
	c.start(t)
	t.Cleanup(func() { c.stop() })
	return c
}

func (c *casino) start(t *testing.T) {
	handler, err := server.New(c.options)
	check(t, err)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", c.address)
	check(t, err)
	web := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	go func() { _ = web.Serve(listener) }()
	c.address = listener.Addr().String()
	c.stop = sync.OnceFunc(func() {
		_ = web.Close()
		_ = listener.Close() // The server may not have taken it over yet.
		handler.Close()
	})
}

func findChromium(t *testing.T) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv(requireBrowser) != "" {
		t.Fatalf("%s is set, but Chromium is not on the PATH", requireBrowser)
	}
	t.Skip("the page is not tested: Chromium is not on the PATH")
	return ""
}

type size struct{ width, height int64 }

var phone, desktop = size{390, 844}, size{1280, 800}

// lineTrouble matches what Chromium itself logs when a server has stopped, or a proxy cuts a reply or bars a WebSocket.
var lineTrouble = regexp.MustCompile(`net::ERR_(CONNECTION|CONTENT_LENGTH_MISMATCH)|WebSocket handshake: Unexpected response code: 400`)

// knownQuery matches the page's queries, which hold only a number.
var knownQuery = regexp.MustCompile(`\?(after|table)=-?\d+$`)

// countedRandomness takes chance out of the seeds that the page adds to a shuffle. Each still differs from the last.
const countedRandomness = `{ let calls = 0; crypto.getRandomValues = (bytes) => bytes.fill(++calls); }`

// browser is one person's Chromium. Its test fails on any console error, and on
// any request that leaves the casino or has another query, where a token could be.
type browser struct {
	t   *testing.T
	ctx context.Context
	// expectsRefusals allows the error that Chromium logs for each request that the server refuses.
	expectsRefusals atomic.Bool
}

func newBrowser(t *testing.T, c *casino, s size) *browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopClock := context.WithTimeout(context.Background(), 2*time.Minute)
	ctx, stopProcess := chromedp.NewExecAllocator(ctx, options...)
	ctx, stopTab := chromedp.NewContext(ctx)
	var watchers sync.WaitGroup
	t.Cleanup(func() {
		stopTab()
		stopProcess()
		stopClock()
		watchers.Wait()
	})
	b, home := &browser{t: t, ctx: ctx}, "http://"+c.address+"/"
	b.resize(s)
	b.watch(&watchers, home)
	_, err := chromedp.Call(ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: countedRandomness})
	check(t, err)
	b.do(chromedp.Navigate(home))
	return b
}

func (b *browser) watch(watchers *sync.WaitGroup, home string) {
	messages, requests := chromedp.Console(b.ctx), chromedp.Events(b.ctx, network.RequestWillBeSent)
	watchers.Go(func() {
		for m, err := range messages {
			if err == nil && b.expectsRefusals.Load() && strings.Contains(m.Text, "responded with a status of 4") {
				continue
			}
			if err == nil && (m.IsException() || m.Type == "error") && !lineTrouble.MatchString(m.Text) {
				b.t.Errorf("console: %s (%s)", m.Text, m.URL)
			}
		}
	})
	watchers.Go(func() {
		for r, err := range requests {
			if err == nil && (!strings.HasPrefix(r.Request.URL, home) || strings.Contains(knownQuery.ReplaceAllString(r.Request.URL, ""), "?")) {
				b.t.Errorf("request to %s", r.Request.URL)
			}
		}
	})
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, steps...))
}

func eval[T any](b *browser, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	check(b.t, err)
	return value
}

func (b *browser) until(condition string) {
	b.t.Helper()
	poll := chromedp.Poll[chromedp.Void](condition, chromedp.WithPollingTimeout(15*time.Second))
	err := chromedp.Do(b.ctx, poll)
	for wasReloaded(err) {
		err = chromedp.Do(b.ctx, poll)
	}
	if err != nil {
		b.t.Fatalf("waiting for %s: %v\n%s", condition, err, eval[string](b, "document.body.innerText"))
	}
}

// wasReloaded reports whether a script failed because the page loaded again, as it does when a login ends.
func wasReloaded(err error) bool {
	_, fromChromium := errors.AsType[*cdproto.Error](err)
	return fromChromium && (strings.Contains(err.Error(), "context") || strings.Contains(err.Error(), "navigated"))
}

func visible(selector string) string {
	return fmt.Sprintf("Boolean(document.querySelector(%q)?.checkVisibility())", selector)
}

func (b *browser) see(selector string) {
	b.t.Helper()
	b.until(visible(selector))
}

func (b *browser) read(selector, text string) {
	b.t.Helper()
	b.until(fmt.Sprintf("document.querySelector(%q)?.textContent.includes(%q)", selector, text))
}

// tap waits for a control, and for any list that is still loading, which would move it.
func (b *browser) tap(selector string) {
	b.t.Helper()
	for {
		b.until(visible(selector) + " && !" + visible("[aria-busy]"))
		if err := chromedp.Do(b.ctx, chromedp.Click(chromedp.CSS(selector))); !wasRedrawn(err) {
			check(b.t, err)
			return
		}
	}
}

// wasRedrawn reports whether a click was never made, because the page replaced the node that was found for it.
func wasRedrawn(err error) bool {
	_, fromChromium := errors.AsType[*cdproto.Error](err)
	return errors.Is(err, chromedp.ErrInvalidDimensions) || fromChromium && strings.Contains(strings.ToLower(err.Error()), "node")
}

func (b *browser) press(keys string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys))
}

// resize returns once the page has been painted at the new size, for only then has it fitted its cards.
func (b *browser) resize(s size) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(s.width, s.height))
	eval[bool](b, `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))`)
}

func (b *browser) register(name string) {
	b.t.Helper()
	b.tap("#to-register")
	b.tap("#name")
	b.press(name + "\tcorrect horse")
	b.tap("#register")
	b.see("#tables li")
}
