package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

func (c *casino) topUpWith(token, key string, cents int) int {
	request := httptest.NewRequestWithContext(c.t.Context(), http.MethodPost, "http://localhost/api/v1/me/topup", strings.NewReader(fmt.Sprintf(`{"amount_cents":%d}`, cents)))
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set(wire.KeyHeader, key)
	reply := httptest.NewRecorder()
	c.ServeHTTP(reply, request)
	return reply.Code
}

func fetch[T any](c *casino, token, route string) (reply T) {
	c.t.Helper()
	c.must(json.Unmarshal([]byte(c.want(200, token, route, "").body), &reply))
	return reply
}

func TestATopUpWithAKeyIsAppliedOnce(t *testing.T) {
	c := newCasino(t, Limits{TopUps: Rate{1000, time.Second}})
	ada, bob := c.player("Ada"), c.player("Bob")
	c.want(200, ada, "POST /tables/1/seat", "")
	const key = "a key\twith = in it"
	repeat := func(want money.Cents) {
		t.Helper()
		var senders sync.WaitGroup
		for _, token := range slices.Repeat([]string{ada, bob}, 10) {
			senders.Go(func() {
				if status := c.topUpWith(token, key, 500); status != http.StatusOK {
					t.Errorf("a repeat got %d", status)
				}
			})
		}
		senders.Wait()
		for _, token := range []string{ada, bob} {
			if me := fetch[wire.Profile](c, token, "GET /me"); me.Balance != want {
				t.Errorf("%s has %s, want %s", me.Name, me.Balance, want)
			}
		}
	}
	repeat(1005_00)
	for i := range 50 { // These take the first past two checkpoints.
		c.topUpWith(ada, fmt.Sprint(i), 1)
		c.want(200, bob, "POST /me/topup", `{"amount_cents":1}`)
	}
	c.restart()
	for refused, want := range map[string]int{key: 422, "": 400, strings.Repeat("k", maxKeyBytes+1): 400} {
		if status := c.topUpWith(ada, refused, 501); status != want {
			t.Errorf("the key %.20q got %d, want %d", refused, status, want)
		}
	}
	repeat(1005_50)
	info, err := c.options.Store.Find("Ada")
	c.must(err)
	if report, err := c.options.Store.Check(info.ID); err != nil || len(report.Damage) > 0 {
		t.Errorf("the journal has %v, %v", report.Damage, err)
	}
}

func TestOnlyThoseWhoAskGetHeartbeats(t *testing.T) {
	c := newCasino(t, Limits{Heartbeat: time.Millisecond})
	ada := c.player("Ada")
	plain := c.socket(ada)
	options := &websocket.DialOptions{Subprotocols: []string{"twentyone", "bearer." + ada}}
	beating, _, err := websocket.Dial(t.Context(), c.web.URL+wire.Prefix+"/tables/1/events?heartbeat=true", options) //nolint:bodyclose // the library owns it
	c.must(err)
	defer func() { _ = beating.CloseNow() }()
	for beats := 0; beats < 20; {
		frame, err := c.next(beating)
		c.must(err)
		if frame.View == nil {
			beats++
		}
	}
	seated := c.want(200, ada, "POST /tables/1/seat", "").Version
	for version := int64(0); version < seated; {
		frame, err := c.next(plain)
		if err != nil || frame.View == nil {
			t.Fatalf("a client that asked for no heartbeat got %+v, %v", frame, err)
		}
		version = frame.View.Version
	}
}

func TestAPollForEventsGivesWhatASocketWould(t *testing.T) {
	c := newCasino(t, Limits{Heartbeat: time.Millisecond})
	ada := c.player("Ada")
	after := func(version int64) wire.Frame {
		return fetch[wire.Frame](c, ada, fmt.Sprint("GET /tables/1/events?after=", version))
	}
	first := after(-1)
	version := first.View.Version
	if quiet := after(version); len(first.News)+len(quiet.News) > 0 || quiet.View.Version != version {
		t.Errorf("with no change, got %+v and %+v", first, quiet)
	}
	c.deal(ada)
	if news := after(version).News; len(news) < 2 || news[0].Version != version+1 || len(news[len(news)-1].Events) == 0 {
		t.Errorf("after a deal, got %+v", news)
	}
	c.want(400, ada, "GET /tables/1/events?after=soon", "")
}

// playRounds plays at a table, and leaves it. It returns the net winnings.
func (c *casino) playRounds(token, id string, rounds int) money.Cents {
	view := c.want(200, token, "POST /tables/"+id+"/seat", "")
	before := view.Balance
	for view.Rounds < rounds {
		body := betOn(view)
		if view.Playing {
			body = fmt.Sprintf(`{"turn":%q,"action":"decline"}`, view.Turn)
		}
		if slices.Contains(view.Legal, "stand") {
			body = fmt.Sprintf(`{"turn":%q,"action":"stand"}`, view.Turn)
		}
		view = c.want(200, token, "POST /tables/"+id+"/actions", body)
	}
	c.want(200, token, "DELETE /tables/"+id+"/seat", "")
	return view.Balance - before
}

func TestEachTableHasItsOwnScoreboard(t *testing.T) {
	c := newCasino(t, Limits{})
	ada, bob := c.player("Ada"), c.player("Bob")
	expect := func(token, query string, rounds int, net money.Cents) {
		t.Helper()
		rows := fetch[[]wire.Score](c, token, "GET /scoreboard"+query)
		if len(rows) != min(rounds, 1) || rounds > 0 && (rows[0].Rounds != rounds || rows[0].Net != net || rows[0].Rank != 1) {
			t.Errorf("%q: %+v, want %s in %d rounds", query, rows, net, rounds)
		}
	}
	public := c.playRounds(ada, "1", 2)
	code := c.want(200, ada, "POST /tables", `{"private":true}`).Code
	private := c.playRounds(ada, "2", 3)
	for _, id := range []string{"2", "3", ""} {
		c.want(404, bob, "GET /scoreboard?table="+id, "")
	}
	c.want(200, bob, "POST /codes", fmt.Sprintf(`{"code":%q}`, code))
	expect(bob, "?table=1", 2, public)
	expect(bob, "?table=2", 3, private)
	expect(bob, "", 5, public+private)

	// The next table with the same ID starts with an empty board.
	c.until(func() bool {
		c.time.Advance(time.Minute)
		return c.ask(ada, "GET /tables/2", "").status == http.StatusNotFound
	})
	c.until(func() bool {
		c.lobby.mu.Lock()
		defer c.lobby.mu.Unlock()
		_, taken := c.lobby.hosts["2"]
		return !taken
	})
	c.want(200, ada, "POST /tables", "")
	expect(bob, "?table=2", 0, 0)
	again := c.playRounds(ada, "2", 1)
	expect(bob, "?table=2", 1, again)
	c.restart()
	expect(bob, "", 6, public+private+again)
	expect(bob, "?table=2", 1, again)
}

func TestARefusalBehindAProxySaysWhatToSet(t *testing.T) {
	c := newCasino(t, Limits{})
	for host, want := range map[string]string{"127.0.0.1:2121": "proxy_set_header Host $http_host;", "cards.test": "--host"} {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "http://"+host+"/api/v1/guest", nil)
		request.Header.Set("Origin", "https://cards.test")
		reply := httptest.NewRecorder()
		c.ServeHTTP(reply, request)
		if reply.Code != http.StatusForbidden || !strings.Contains(reply.Body.String(), want) {
			t.Errorf("%s: %d %s", host, reply.Code, reply.Body)
		}
	}
}
