package client

import (
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/dev/seedtest"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/server"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// rig is a real server that can be restarted or made to lose a reply, and Ada at its table.
type rig struct {
	*Seat
	t         *testing.T
	dir       string
	clock     *clockwork.FakeClock
	random    func() deck.Seed
	server    atomic.Pointer[server.Server]
	loseReply atomic.Bool
	said      []string
}

func newRig(t *testing.T) *rig {
	t.Helper()
	r := &rig{t: t, dir: t.TempDir(), clock: clockwork.NewFakeClock(), random: seedtest.Sequence(1)}
	r.start()
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if strings.HasSuffix(request.URL.Path, "/actions") && r.loseReply.Swap(false) {
			r.server.Load().ServeHTTP(httptest.NewRecorder(), request)
			panic(http.ErrAbortHandler)
		}
		r.server.Load().ServeHTTP(w, request)
	}))
	t.Cleanup(func() {
		r.server.Load().Close()
		site.Close()
	})
	c, err := New(t.Context(), site.URL+"/", nil)
	ok(t, err)
	c.Clock = r.clock
	c.Random = seedtest.Sequence(2)
	ok(t, c.Register("Ada", "correct horse", 1000*money.Euro))
	r.Seat, err = c.Sit("1", blackjack.AcesAuto)
	ok(t, err)
	return r
}

func (r *rig) start() {
	store, err := account.NewStore(r.dir)
	ok(r.t, err)
	setup := shared.Setup{Table: ruleset.Classic(), Turn: time.Minute, Bots: []string{"basic"}}
	s, err := server.New(server.Options{Store: store, Setup: setup, Clock: r.clock, Random: r.random})
	ok(r.t, err)
	r.server.Store(s)
}

func (r *rig) until(done func(table.View) bool) {
	r.t.Helper()
	for limit := time.After(20 * time.Second); !done(r.View()); {
		update, took, err := r.Next()
		ok(r.t, err)
		for _, notice := range update.Notices {
			r.said = append(r.said, notice.Sentence())
		}
		r.said = append(r.said, update.Alarms...)
		if took {
			continue
		}
		select {
		case <-r.Changed():
		case <-limit:
			r.t.Fatalf("stuck at %+v after %q", r.View(), r.said)
		}
	}
}

// serverTimers counts the server's upkeep and its one table's clock.
const serverTimers = 2

// step answers one question, and waits for the next.
func (r *rig) step() {
	r.t.Helper()
	var err error
	switch v := r.View(); {
	case v.MayBet():
		err = r.Bet(10 * money.Euro)
	case slices.Contains(v.Legal, blackjack.Decline):
		err = r.Act(blackjack.Decline)
	default:
		err = r.Act(blackjack.Stand)
	}
	ok(r.t, err)
	if r.sending { // The reply was lost, so let the time for the next try come.
		ok(r.t, r.clock.BlockUntilContext(r.t.Context(), serverTimers+1))
		r.clock.Advance(firstRetry)
	}
	r.until(func(v table.View) bool { return v.Room.Turn != "" })
}

func (r *rig) heard(words string) bool { return strings.Contains(strings.Join(r.said, "\n"), words) }

func TestAnAnswerWhoseReplyIsLostIsPlayedOnce(t *testing.T) {
	r := newRig(t)
	rounds := 0
	for rounds < 2 || r.View().Open() {
		if r.View().MayBet() {
			rounds++
		}
		r.loseReply.Store(true)
		r.step()
	}
	if v := r.View(); v.Sitting.Rounds != 2 || v.Balance != 1000*money.Euro+v.Sitting.Net || r.heard("not played") {
		t.Errorf("got %+v and %s, after %q", v.Sitting, v.Balance, r.said)
	}
}

func TestARestartKeepsTheHandAndTheShuffleVerifies(t *testing.T) {
	r := newRig(t)
	for !r.View().Open() || r.View().Sitting.Rounds == 0 {
		r.step()
	}
	r.said = nil
	hand, sitting := r.View().Hand().Cards, r.View().Sitting
	r.server.Load().Close()
	r.until(func(v table.View) bool { return !v.Room.Retry.IsZero() })
	r.start()
	r.clock.Advance(r.clock.Until(r.View().Room.Retry))
	r.until(func(v table.View) bool { return v.Room.Retry.IsZero() })
	if v := r.View(); !slices.Equal(v.Hand().Cards, hand) || v.Sitting != sitting {
		t.Fatalf("came back to %v and %+v, not %v and %+v", v.Hand().Cards, v.Sitting, hand, sitting)
	}
	for !r.heard("verified") && r.View().Sitting.Rounds < 30 {
		r.step()
	}
	if !r.heard("shuffle verified") || r.View().Room.Unfair {
		t.Errorf("heard %q", r.said)
	}
}

func TestAPlayerWhoWasAwayHearsOfAReturnedStake(t *testing.T) {
	r := newRig(t)
	for !r.View().Open() {
		r.step()
	}
	r.Close()
	r.server.Load().Close()
	ok(t, os.Remove(filepath.Join(r.dir, "shared", "1.log")))
	r.start()
	seat, err := r.client.Sit("1", blackjack.AcesAuto)
	ok(t, err)
	<-seat.Changed()
	if update, _, err := seat.Next(); err != nil || len(update.Notices) != 1 || !isOwnReturn(update.Notices[0]) {
		t.Errorf("heard %+v (%v)", update.Notices, err)
	}
}

func TestAProofIsHeldToWhatWasSeen(t *testing.T) {
	r := newRig(t)
	var seen seenShoe
	for !r.heard("verified") && r.View().Sitting.Rounds < 30 {
		seen = r.audit.seenShoe
		r.step()
	}
	proofs, err := r.client.Proofs("1")
	ok(t, err)
	ok(t, seen.check(proofs[0]))
	for want, cheat := range map[string]func(*wire.Proof){
		"not for the commitment": func(p *wire.Proof) { p.Commitment = "00" },
		"does not match":         func(p *wire.Proof) { p.Secret = strings.Repeat("0", 64) },
		"your seed":              func(p *wire.Proof) { p.Seeds = nil },
		"should have been":       func(p *wire.Proof) { p.Seeds = append([]string{"extra"}, p.Seeds...) },
		"its proof has":          func(p *wire.Proof) { p.Decks++ },
	} {
		proof := proofs[0]
		cheat(&proof)
		if err := seen.check(proof); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNonsenseFromTheServerIsAnError(t *testing.T) {
	r := newRig(t)
	for !r.View().Open() {
		r.step()
	}
	honest, err := json.Marshal(r.sent)
	ok(t, err)
	event := func(e blackjack.Event) func(*frame) {
		return func(f *frame) {
			f.View.Version++
			f.News = []wire.News{{Version: f.View.Version, Events: []blackjack.Event{e}}}
		}
	}
	for name, spoil := range map[string]func(*frame){
		"no view":      func(f *frame) { f.View = nil },
		"no rules":     func(f *frame) { f.View.Terms.Rules = nil },
		"no shoe":      func(f *frame) { f.View.Shoe.Start = nil },
		"no promise":   func(f *frame) { f.View.Shoe.Commitment = "" },
		"no seats":     func(f *frame) { f.View.Round.Seats = nil },
		"no such hand": func(f *frame) { f.View.Round.Hand = 9 },
		"no such move": func(f *frame) { f.View.Legal = []string{"juggle"} },
		"no such seat": event(blackjack.Event{Kind: blackjack.EventCard, Seat: 6}),
		"no such bet":  event(blackjack.Event{Kind: blackjack.EventSideSettled}),
	} {
		f := &frame{}
		ok(t, json.Unmarshal(honest, &f.View))
		spoil(f)
		if _, err := r.advance(f); err == nil || !strings.Contains(err.Error(), "makes no sense") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestThePlayerIsToldThatTheirOwnTimeRanOut(t *testing.T) {
	r := newRig(t)
	for !slices.Contains(r.View().Legal, blackjack.Stand) {
		r.step()
	}
	if left := r.clock.Until(r.View().Room.Deadline); left != time.Minute {
		t.Fatalf("%s is left of a minute", left)
	}
	r.clock.Advance(time.Minute)
	r.until(table.View.MayBet)
	if !r.heard("You ran out of time, so the hand stood.") {
		t.Errorf("heard %q", r.said)
	}
}

func TestANoticeWithoutAKnownCodeKeepsItsWords(t *testing.T) {
	const sentence = "Ada sits this round out."
	for _, c := range []struct{ codes, want string }{
		{`null`, sentence},
		{`[{"code":"invented_later","name":"Ada"}]`, sentence},
		{`[{"code":"sat_out","name":"Ada"}]`, "You placed no bet in time, and sit this round out."},
		{`[{"code":"left","name":"\u001b[2J"}]`, clean("\x1b[2J") + " leaves."},
		{`[{"code":"left","name":"` + strings.Repeat("x", 500) + `"}]`, sentence},
	} {
		news := wire.News{Notices: []string{sentence}}
		ok(t, json.Unmarshal([]byte(c.codes), &news.NoticeCodes))
		if got := readNotices(news, "Ada"); len(got) != 1 || got[0].Sentence() != c.want {
			t.Errorf("%.60s: got %+v, want %q", c.codes, got, c.want)
		}
	}
}

func TestARefusedMoveSaysWhetherMoneyWouldHelp(t *testing.T) {
	r := newRig(t)
	ok(t, r.Amend(wire.Amendment{MaxBet: new(1000 * money.Euro)}))
	r.until(table.View.MayBet)
	ok(t, r.Bet(1000*money.Euro))
	r.until(table.View.Open)
	want := map[string]wire.RefusalCode{"double": wire.RefusedForFunds, "split": wire.RefusedByRules, "surrender": wire.RefusedByRules}
	if !maps.Equal(r.sent.RefusalCodes, want) {
		t.Errorf("the codes are %v, want %v", r.sent.RefusalCodes, want)
	}
	for _, server := range []string{"this", "an older"} {
		if err := r.Check(blackjack.Double); !errors.Is(err, blackjack.ErrFunds) {
			t.Errorf("a double at %s server: %v", server, err)
		}
		if err := r.Check(blackjack.Surrender); !errors.Is(err, blackjack.ErrIllegal) || errors.Is(err, blackjack.ErrFunds) {
			t.Errorf("a surrender at %s server: %v", server, err)
		}
		r.sent.RefusalCodes = nil
	}
}

func TestAddressesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]struct {
		address string
		exposed bool
	}{
		"localhost": {"http://localhost:2121", false}, "[::1]:80/": {"http://[::1]:80", false},
		"HTTPS://casino.example/api/v1/": {"https://casino.example", false}, "casino.example:8/#x": {"http://casino.example:8", true},
	} {
		c, err := New(t.Context(), typed, nil)
		ok(t, err)
		if c.Address() != want.address || c.Exposed() != want.exposed {
			t.Errorf("%q: got %s, exposed %v", typed, c.Address(), c.Exposed())
		}
	}
}

func TestRedirectsAreNotFollowed(t *testing.T) {
	var requests atomic.Int32
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
	}))
	defer site.Close()
	c, err := New(t.Context(), site.URL, nil)
	ok(t, err)
	if _, err := c.Watch("1"); err == nil || c.Login("Ada", "secret") == nil || requests.Load() != 2 {
		t.Errorf("got %v after %d requests", err, requests.Load())
	}
}
