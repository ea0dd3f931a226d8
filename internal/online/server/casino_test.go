package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/dev/seedtest"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// casino is a server on loopback, with a data folder of its own.
type casino struct {
	*Server
	t       *testing.T
	options Options
	time    *clockwork.FakeClock
	web     *httptest.Server
	logged  logBook
}

type logBook struct {
	sync.Mutex
	text bytes.Buffer
}

func (l *logBook) Write(p []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	return l.text.Write(p)
}

func (l *logBook) has(s string) bool {
	l.Lock()
	defer l.Unlock()
	return strings.Contains(l.text.String(), s)
}

func newCasino(t *testing.T, limits Limits) *casino {
	t.Helper()
	t.Parallel()
	c := &casino{t: t, time: clockwork.NewFakeClock()}
	store, err := account.NewStore(t.TempDir())
	c.must(err)
	orDefault(&limits.Transfer, time.Minute)
	c.options = Options{
		Store: store, Setup: shared.Setup{Table: ruleset.Classic(), Turn: time.Minute}, Limits: limits,
		Clock: c.time, Random: seedtest.Sequence(1),
		Hosts: []string{"Casino.test"}, Logger: slog.New(slog.NewTextHandler(&c.logged, nil)),
	}
	c.start()
	t.Cleanup(c.stop)
	return c
}

func (c *casino) start() {
	var err error
	c.Server, err = New(c.options)
	c.must(err)
	c.web = httptest.NewUnstartedServer(nil)
	c.web.Config = c.HTTPServer()
	c.web.Start()
}

func (c *casino) stop() {
	c.Close()
	c.web.Close()
}

func (c *casino) restart() {
	c.stop()
	c.start()
}

func (c *casino) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *casino) until(done func() bool) {
	c.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			c.t.Fatal("it never happened")
		}
	}
}

type answer struct {
	wire.View
	status        int
	body          string
	Token, Reason string
	Code          string `json:"code"`
}

// ask sends a request such as "GET /me". It may be called from any goroutine.
func (c *casino) ask(token, route, body string) (a answer) {
	method, path, _ := strings.Cut(route, " ")
	request, _ := http.NewRequestWithContext(c.t.Context(), method, c.web.URL+wire.Prefix+path, strings.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := c.web.Client().Do(request)
	if err != nil {
		return answer{body: err.Error()}
	}
	defer func() { _ = response.Body.Close() }()
	data, _ := io.ReadAll(response.Body)
	a.status, a.body = response.StatusCode, string(data)
	_ = json.Unmarshal(data, &a) // lists are read from the body
	return a
}

func (c *casino) want(status int, token, route, body string) answer {
	c.t.Helper()
	a := c.ask(token, route, body)
	if a.status != status || status != http.StatusOK && (a.Code == "" || a.Reason == "") {
		c.t.Fatalf("%s %.80s: %d %s, want %d", route, body, a.status, a.body, status)
	}
	return a
}

func (c *casino) conflict(code, token, route, body string) {
	c.t.Helper()
	if a := c.want(http.StatusConflict, token, route, body); a.Code != code {
		c.t.Errorf("%s: %s, want %s", route, a.Code, code)
	}
}

func loginOf(name string) string { return fmt.Sprintf(`{"name":%q,"password":"open sesame"}`, name) }

func (c *casino) player(name string) string {
	c.t.Helper()
	return c.want(200, "", "POST /accounts", loginOf(name)).Token
}

func (c *casino) watcher() string { return c.want(200, "", "POST /guest", "").Token }

// local opens an account as another program on the machine would.
func (c *casino) local(name string) *account.Account {
	info, err := c.options.Store.Find(name)
	c.must(err)
	var a *account.Account
	c.until(func() bool { a, err = c.options.Store.Open(info.ID); return err == nil })
	c.t.Cleanup(func() { _ = a.Close() })
	return a
}

func betOn(view answer) string {
	return fmt.Sprintf(`{"turn":%q,"action":"bet","amount_cents":1000,"seed":"ab"}`, view.Turn)
}

// deal bets at table 1 until a round waits for a decision.
func (c *casino) deal(token string) answer {
	view := c.want(200, token, "POST /tables/1/seat", "")
	for !view.Playing {
		view = c.want(200, token, "POST /tables/1/actions", betOn(view))
	}
	return view
}

func (c *casino) socket(token string) *websocket.Conn {
	c.t.Helper()
	options := &websocket.DialOptions{Subprotocols: []string{"twentyone", "bearer." + token}}
	conn, _, err := websocket.Dial(c.t.Context(), c.web.URL+wire.Prefix+"/tables/1/events", options) //nolint:bodyclose // the library owns it
	if err != nil {
		return nil
	}
	c.t.Cleanup(func() { _ = conn.CloseNow() })
	return conn
}

func (c *casino) next(conn *websocket.Conn) (p wire.Frame, err error) {
	ctx, cancel := context.WithTimeout(c.t.Context(), time.Minute)
	defer cancel()
	err = wsjson.Read(ctx, conn, &p)
	c.must(ctx.Err())
	return p, err
}
