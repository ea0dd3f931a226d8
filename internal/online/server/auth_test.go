package server

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

func TestAccounts(t *testing.T) {
	c := newCasino(t, Limits{Accounts: 2})
	ann := c.player("Ann")
	c.conflict("name_taken", "", "POST /accounts", loginOf("ANN"))
	for body, status := range map[string]int{
		`{`: 400, `[]`: 400, `{"name":1}`: 400, `{"name":"` + strings.Repeat("x", 17000) + `"}`: 413,
		`{"name":"Bo"}`: 422, `{"name":"\u001b[2J","password":"x"}`: 422, loginOf(strings.Repeat("x", 33)): 422,
		`{"name":"Bo","password":"x","deposit_cents":0}`: 422, `{"name":"Bo","password":"x","deposit_cents":100000001}`: 422,
	} {
		c.want(status, "", "POST /accounts", body)
	}
	c.player("Bo")
	c.want(403, "", "POST /accounts", loginOf("Cy"))
	c.want(422, ann, "POST /me/topup", `{"amount_cents":-5}`)
	c.want(200, ann, "POST /me/topup", `{"amount_cents":5}`)
	c.want(200, ann, "POST /tables/1/seat", "")
	if got := c.want(200, ann, "POST /me/topup", `{"amount_cents":5}`).body; got != `{"name":"Ann","balance_cents":100010,"table":"1"}` {
		t.Error(got)
	}
	if got := c.want(200, ann, "GET /tables/1", "").Balance; got != 100010 {
		t.Errorf("the table shows %s", got)
	}
}

func TestOnlyANameWithItsPasswordLogsIn(t *testing.T) {
	c := newCasino(t, Limits{FailedLogins: Rate{2, time.Hour}})
	c.player("Ann")
	_, err := c.options.Store.Create("Local", 100)
	c.must(err)
	info, err := c.options.Store.Find("Ann")
	c.must(err)
	c.want(200, "", "POST /login", loginOf(" aNN "))
	wrong := c.want(401, "", "POST /login", `{"name":"Ann","password":"no"}`).body
	for _, body := range []string{loginOf("Nobody"), `{"name":"Local"}`, loginOf(info.ID.String()[:8]), loginOf(info.ID.String()), ""} {
		if got := c.want(401, "", "POST /login", body).body; got != wrong {
			t.Errorf("%s: %s", body, got)
		}
	}
	c.want(401, "", "POST /login", `{"name":"ANN","password":"no"}`)
	c.want(429, "", "POST /login", loginOf("ann"))
}

func TestWhoMayUseEachRoute(t *testing.T) {
	c := newCasino(t, Limits{})
	guest := c.watcher()
	for route, status := range map[string]int{
		"GET /me": 403, "POST /me/topup": 403, "POST /tables": 403, "PATCH /tables/1": 403, "POST /tables/1/seat": 403,
		"DELETE /tables/1/seat": 403, "POST /tables/1/actions": 403, "GET /tables": 200, "GET /tables/1": 200, "GET /options": 200,
		"GET /tables/1/proofs": 200, "GET /scoreboard": 200, "GET /tables/1/events": 400, "GET /tables/9": 404, "POST /codes": 404,
		"GET /tables/1?after=x": 400,
	} {
		c.want(401, "", route, "")
		c.want(401, digest(guest), route, "")
		c.want(status, guest, route, "")
	}
	c.want(404, "", "GET /nothing", "")
}

func TestTokensLastUntilRevoked(t *testing.T) {
	c := newCasino(t, Limits{TokensPerAccount: 3})
	tokens := []string{c.player("Ann")}
	for range 3 {
		tokens = append(tokens, c.want(200, "", "POST /login", loginOf("Ann")).Token)
	}
	c.want(200, tokens[1], "POST /logout", "")
	c.restart()
	for i, status := range []int{401, 401, 200, 200} {
		c.want(status, tokens[i], "GET /me", "")
	}
	c.must(filepath.WalkDir(c.options.Store.Dir(), func(path string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(path)
		for _, secret := range append(tokens, "open sesame") {
			if strings.Contains(path+string(data), secret) || c.logged.has(secret) {
				t.Errorf("a secret is in %s or the log", path)
			}
		}
		return err
	}))
	c.want(200, tokens[2], "POST /logout", `{"all":true}`)
	c.want(401, tokens[3], "GET /me", "")
}

func TestTokensExpire(t *testing.T) {
	c := newCasino(t, Limits{TokenLife: time.Hour, Upkeep: time.Hour})
	ann := c.player("Ann")
	c.time.Advance(time.Hour - time.Second)
	c.want(200, ann, "GET /me", "")
	c.time.Advance(time.Second)
	c.want(401, ann, "GET /me", "")
	c.until(func() bool { files, _ := os.ReadDir(c.auth.sessions.dir); return len(files) == 0 })
}

func TestOnlyANewPasswordOrDeletionSpoilsAToken(t *testing.T) {
	c := newCasino(t, Limits{})
	ann, bo := c.player("Ann"), c.player("Bo")
	a := c.local("Ann")
	c.conflict("account_in_use", ann, "POST /tables/1/seat", "")
	for range 600 { // past a checkpoint
		c.must(a.Deposit(1))
	}
	c.want(200, ann, "GET /me", "")
	c.must(a.Close())
	c.want(200, ann, "POST /tables/1/seat", "")
	c.want(200, ann, "DELETE /tables/1/seat", "")
	c.must(c.local("Ann").SetPassword("open sesame"))
	c.want(401, ann, "GET /tables", "")
	info, err := c.options.Store.Find("Bo")
	c.must(err)
	c.must(c.options.Store.Delete(info.ID))
	c.want(401, bo, "GET /tables", "")
}

func TestHostAndOrigin(t *testing.T) {
	c := newCasino(t, Limits{})
	for _, tc := range []struct {
		host, origin string
		status       int
	}{
		{"localhost:2121", "", 200}, {"[::1]:2121", "http://[::1]:2121", 200}, {"192.0.2.7", "", 200}, {"casino.TEST.", "", 200},
		{"casino.test", "https://casino.test", 200}, {"other.test", "", 403}, {"localhost.other.test", "", 403}, {"", "", 403},
		{"localhost:2121", "http://localhost:80", 403}, {"localhost", "null", 403}, {"localhost", "http://other.test", 403},
	} {
		for _, path := range []string{"/", wire.Prefix + "/openapi.json"} {
			r, w := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil), httptest.NewRecorder()
			r.Host = tc.host
			r.Header.Set("Origin", tc.origin)
			c.ServeHTTP(w, r)
			if h := w.Header(); w.Code != tc.status || h.Get("X-Content-Type-Options") != "nosniff" || h.Get("Access-Control-Allow-Origin") != "" {
				t.Errorf("%s %+v: %d %v", path, tc, w.Code, h)
			}
		}
	}
}

func TestRates(t *testing.T) {
	once := Rate{1, time.Hour}
	c := newCasino(t, Limits{
		LimitLoopback: true, Requests: Rate{12, time.Hour},
		Registrations: once, Logins: once, GuestTokens: once, WrongCodes: once, TopUps: once, Setups: once,
	})
	ann := c.player("Ann")
	c.want(429, "", "POST /accounts", loginOf("Bo"))
	for route, status := range map[string]int{"POST /login": 401, "POST /guest": 200, "POST /codes": 404, "POST /me/topup": 200, "POST /tables": 200} {
		c.want(status, ann, route, `{"amount_cents":1}`)
		c.want(429, ann, route, `{"amount_cents":1}`)
	}
	c.want(429, ann, "GET /me", "")
}

func TestAddresses(t *testing.T) {
	for remote, want := range map[string]string{
		"127.0.0.1:1": exempt, "[::1]:1": exempt, "[::ffff:192.0.2.7]:1": "192.0.2.7", "[2001:db8::7]:1": "2001:db8::/64", "": "unknown",
	} {
		if got := clientAddress(remote, new(Limits)); got != want {
			t.Errorf("%s: %q, want %q", remote, got, want)
		}
	}
}

func TestAFloodOfKeysIsBoundedAndFreesNone(t *testing.T) {
	limit := newThrottle(Rate{1, time.Hour})
	for i := range 2 * maxThrottled {
		limit.allow(strconv.Itoa(i))
	}
	if len(limit.keys) > maxThrottled || limit.allow("0") || limit.allow("new") {
		t.Errorf("%d keys, or one was freed", len(limit.keys))
	}
}

func TestHashingWaitsOnlySoLong(t *testing.T) {
	c := newCasino(t, Limits{Hashes: 1, HashWait: time.Millisecond})
	c.auth.hashing <- struct{}{}
	c.want(503, "", "POST /accounts", loginOf("Ann"))
	c.want(503, "", "POST /login", loginOf("Ann"))
}
