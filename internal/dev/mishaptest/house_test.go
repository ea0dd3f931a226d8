//go:build unix

package mishaptest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/cli"
	"github.com/twentyone-cli/twentyone/internal/dev/seedtest"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/server"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table/local"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

const (
	deposit = 10_000 * money.Euro
	turn    = time.Minute
)

// opening is when every house opens, so that the logins in a snapshot stay valid.
var opening = time.Date(2026, time.January, 1, 20, 0, 0, 0, time.UTC)

// person has an account, and a login to the server.
type person struct {
	id          uuid.UUID
	name, token string
	// account and seat are set while they play at a table of their own.
	account *account.Account
	seat    *local.Seat
}

func (p *person) journal() string { return filepath.Join("accounts", p.id.String()+".journal") }

// house is a data folder with its people, and a server that comes and goes.
type house struct {
	folder
	random *rand.Rand
	seeds  func() deck.Seed
	clock  *clockwork.FakeClock
	people []*person
	// server is nil while none runs.
	server *server.Server
	// told is all that the server's log, the commands and the errors have said.
	told transcript
	// diary is what the test did, for the message of a failure.
	diary []string
}

// transcript is text that several goroutines write.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// newHouse returns an empty house. The caller defers close: a test's cleanup would
// keep thousands of them in memory.
func newHouse(tb testing.TB, seed uint64) *house {
	return &house{
		folder: folder{tb, filepath.Join(tb.TempDir(), "data")},
		random: rand.New(rand.NewPCG(seed, 21)), seeds: seedtest.Sequence(seed), clock: clockwork.NewFakeClockAt(opening),
	}
}

func (h *house) close() {
	h.stopAll()
	if h.tb.Failed() {
		h.tb.Logf("The test did:\n%s\nThe program said:\n%s", strings.Join(h.diary, "\n"), &h.told)
	}
}

// register makes the accounts that every house starts from, once, as hashing a password is slow.
func register(tb testing.TB) (snapshot, []person) {
	h := newHouse(tb, 0)
	defer h.close()
	h.start()
	var people []person
	for _, name := range []string{"Ada", "Grace", "Edsger"} {
		p := person{name: name}
		info, err := h.store().CreateWithPassword(name, deposit, "open sesame")
		h.must(err)
		p.id = info.ID
		h.logIn(&p)
		people = append(people, p)
	}
	h.stopAll()
	return h.copy(), people
}

func (h *house) note(format string, args ...any) {
	h.diary = append(h.diary, fmt.Sprintf(format, args...))
}

func (h *house) store() *account.Store {
	store, err := account.NewStore(h.dir)
	h.must(err)
	return store
}

func (h *house) start() {
	if h.server != nil {
		return
	}
	h.note("start the server")
	var err error
	h.server, err = server.New(server.Options{
		Store: h.store(), Setup: shared.Setup{Table: h.randomTable(), Turn: turn},
		Clock: h.clock, Random: h.seeds, Logger: slog.New(slog.NewTextHandler(&h.told, nil)),
	})
	h.must(err)
}

func (h *house) stopServer() {
	if h.server != nil {
		h.note("stop the server")
		h.server.Close()
		h.server = nil
	}
}

func (h *house) stopAll() {
	h.stopServer()
	for _, p := range h.people {
		h.standUp(p)
	}
}

// repair runs the command that settles, with no server, where files disagree.
func (h *house) repair() {
	// Cobra keeps every command for ever, so it must not get a writer that points into the house.
	var said strings.Builder
	code := cli.Main([]string{"account", "check", "--repair", "--data", h.dir}, strings.NewReader(""), &said, &said)
	h.note("account check --repair exits %d:\n%s", code, &said)
}

// reply is the server's answer to any request.
type reply struct {
	wire.View
	Token  string
	status int
}

func (r reply) ok() bool { return r.status == http.StatusOK }

// ask sends a request such as "GET /me", and logs in again if the login was lost.
func (h *house) ask(p *person, route, body string) reply {
	r := h.send(p, route, body)
	if r.status == http.StatusUnauthorized && h.hasJournal(p) && h.logIn(p) {
		r = h.send(p, route, body)
	}
	return r
}

func (h *house) logIn(p *person) bool {
	r := h.send(p, "POST /login", fmt.Sprintf(`{"name":%q,"password":"open sesame"}`, p.name))
	if r.ok() {
		p.token = r.Token
	}
	return r.ok()
}

func (h *house) send(p *person, route, body string) reply {
	method, path, _ := strings.Cut(route, " ")
	request := httptest.NewRequest(method, "http://localhost"+wire.Prefix+path, strings.NewReader(body))
	request.RemoteAddr = "127.0.0.1:1"
	request.Header.Set("Authorization", "Bearer "+p.token)
	response := httptest.NewRecorder()
	h.server.ServeHTTP(response, request)
	r := reply{status: response.Code}
	if r.ok() {
		h.must(json.Unmarshal(response.Body.Bytes(), &r))
	} else {
		h.note("%s: %s: %d %s", p.name, route, r.status, strings.TrimSpace(response.Body.String()))
	}
	return r
}

func (h *house) hasJournal(p *person) bool {
	_, err := h.store().Find(p.id.String())
	return err == nil
}
