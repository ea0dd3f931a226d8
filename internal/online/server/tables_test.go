package server

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

func TestASeatIsItsOwnersAlone(t *testing.T) {
	c := newCasino(t, Limits{})
	ann, bo := c.player("Ann"), c.player("Bo")
	view := c.deal(ann)
	move := fmt.Sprintf(`{"turn":%q,"action":%q}`, view.Turn, view.Legal[0])
	c.conflict("not_seated", bo, "POST /tables/1/actions", move)
	c.conflict("not_seated", bo, "DELETE /tables/1/seat", "")
	if watched := c.want(200, bo, "GET /tables/1", ""); watched.Own != nil || len(watched.Dealer.Cards) != 1 || len(watched.Round.Dealer.Cards) != 1 {
		t.Errorf("a watcher sees %s", watched.body)
	}
	c.want(200, bo, "POST /tables/1/seat", `{"aces":"ask"}`)
	c.conflict("stale_turn", bo, "POST /tables/1/actions", move)
	c.want(403, bo, "PATCH /tables/1", `{"turn_ms":50}`)
	c.want(422, ann, "POST /tables/1/actions", betOn(view))
	c.want(422, ann, "POST /tables/1/actions", fmt.Sprintf(`{"turn":%q,"action":"dance"}`, view.Turn))
	c.want(200, ann, "POST /tables/1/actions", move)
	c.conflict("stale_turn", ann, "POST /tables/1/actions", move)
	c.want(200, bo, "POST /tables", `{"bots":["basic","basic","basic","basic","basic","basic"]}`)
	c.conflict("already_seated", ann, "POST /tables/2/seat", "")
	c.want(200, c.player("Cy"), "POST /tables/2/seat", "")
	for i := range 6 {
		c.want(200, c.player(fmt.Sprint("Friend", i)), "POST /tables/2/seat", "")
	}
	c.conflict("table_full", bo, "POST /tables/2/seat", "")
}

func TestAMoveIsReadAsPlayersWriteIt(t *testing.T) {
	c := newCasino(t, Limits{})
	ann := c.player("Ann")
	view := c.deal(ann)
	if !slices.Contains(view.Legal, "double") {
		t.Fatalf("the seeded hand may only %v", view.Legal)
	}
	after := c.want(200, ann, "POST /tables/1/actions", fmt.Sprintf(`{"turn":%q,"action":"dd"}`, view.Turn))
	if hand := after.Round.Seats[0].Hands[0]; hand.Bet != 2000 || len(hand.Cards) != 3 {
		t.Errorf("the hand is not doubled: %+v", hand)
	}
}

func TestABadBodyIsToldWhatItLacks(t *testing.T) {
	c := newCasino(t, Limits{})
	ann := c.player("Ann")
	c.want(200, ann, "POST /tables/1/seat", "")
	for _, tc := range []struct{ route, body, want string }{
		{"POST /tables/1/actions", `{"action":"bet"}`, "turn is missing"},
		{"POST /tables/1/actions", `{"turn":"1.bet"}`, "action is missing"},
		{"POST /tables/1/actions", `{"seed":7}`, "send a string"},
		{"POST /tables/1/actions", `{"amount_cents":"7"}`, "whole number of cents"},
		{"POST /tables/1/seat", `{"aces":1}`, "send a string"},
		{"POST /tables", `{"private":"yes"}`, "true or false"},
	} {
		if got := c.want(400, ann, tc.route, tc.body).body; !strings.Contains(got, tc.want) {
			t.Errorf("%s: %s, want %q", tc.body, got, tc.want)
		}
	}
	c.want(422, ann, "POST /tables/1/actions", `{"turn":"","action":"bet"}`)
}

func TestAHostChoosesOnlyByName(t *testing.T) {
	c := newCasino(t, Limits{})
	script := filepath.Join(t.TempDir(), "mine.star")
	c.must(os.WriteFile(script, []byte("def play(hand):\n    return \"stand\"\n"), 0o600))
	ann := c.player("Ann")
	c.want(200, ann, "POST /tables", "")
	for _, body := range []string{
		fmt.Sprintf(`{"bots":[%q]}`, script), `{"bots":["mine"]}`, `{"table":"x.toml"}`, `{"rules":{"decks":9}}`, `{"rules":{"wild":true}}`,
		`{"turn_ms":0}`, `{"turn_ms":18446744073810}`, `{"pace":"slow"}`, `{"min_bet_cents":7}`,
	} {
		c.want(422, ann, "PATCH /tables/2", body)
		c.want(422, ann, "POST /tables", body)
	}
	c.want(422, ann, "POST /tables", `{"name":"a\u202eb"}`)
	c.options.Setup.Bots = []string{script}
	c.restart()
	terms := c.want(200, ann, "POST /tables", `{"bots":["mine"],"rules":{"decks":2,"das":false,"payout":"6:5"},"pace":"casino","min_bet_cents":2000}`).Terms
	if r := terms.Rules; r["decks"]+r["das"]+r["payout"] != "2false6:5" || terms.BeatMs != 1000 || terms.Chips[0] != 2000 || !slices.Equal(terms.Bots, []string{"mine"}) {
		t.Errorf("%+v", terms)
	}
	c.must(os.Remove(script))
	if got := c.want(422, ann, "PATCH /tables/2", `{"bots":["mine"]}`).body; strings.Contains(got, "mine.star") || !c.logged.has("mine.star") {
		t.Errorf("the path belongs in the log alone: %s", got)
	}
}

func TestAPrivateTableNeedsItsCode(t *testing.T) {
	c := newCasino(t, Limits{})
	ann, bo, guest := c.player("Ann"), c.player("Bo"), c.watcher()
	code := c.want(200, ann, "POST /tables", `{"name":"Den","private":true}`).Code
	for _, route := range []string{"GET /tables/2", "POST /tables/2/seat", "PATCH /tables/2", "GET /tables/2/proofs", "GET /tables/2/events"} {
		c.want(404, bo, route, "")
	}
	c.want(404, bo, "POST /codes", `{"code":""}`)
	c.want(200, bo, "POST /codes", fmt.Sprintf(`{"code":" %s-%s "}`, strings.ToLower(code[:5]), code[5:]))
	c.restart()
	bo = c.want(200, "", "POST /login", loginOf("Bo")).Token
	for token, sees := range map[string]bool{ann: true, bo: true, guest: false} {
		if list := c.want(200, token, "GET /tables", "").body; strings.Contains(list, "Den") != sees {
			t.Errorf("admitted %t, and given %s", sees, list)
		}
	}
}

func TestEmptyTablesMakeRoom(t *testing.T) {
	c := newCasino(t, Limits{Tables: 3, TablesPerAccount: 1, EmptyTable: time.Hour, Upkeep: time.Hour})
	ann, bo, cy := c.player("Ann"), c.player("Bo"), c.player("Cy")
	code := c.want(200, ann, "POST /tables", `{"private":true}`).Code
	c.want(200, bo, "POST /codes", fmt.Sprintf(`{"code":%q}`, code))
	c.want(429, ann, "POST /tables", "")
	c.want(200, bo, "POST /tables", "")
	c.want(200, bo, "POST /tables/3/seat", "")
	c.want(503, cy, "POST /tables", "")
	c.lobby.retireEmpty(c.time.Now())
	c.lobby.retireEmpty(c.time.Now().Add(time.Hour))
	if id := c.want(200, cy, "POST /tables", `{"private":true}`).ID; id != "2" || len(c.lobby.all()) != 3 {
		t.Errorf("table %s, of %d", id, len(c.lobby.all()))
	}
	c.want(404, bo, "GET /tables/2", "")
}

func TestAHandWaitsForAnAccountThatIsInUseIfNobodyElseDoes(t *testing.T) {
	c := newCasino(t, Limits{})
	if _, err := New(c.options); err == nil || !strings.Contains(err.Error(), "another server") {
		t.Fatalf("a second server: %v", err)
	}
	ann := c.player("Ann")
	c.want(200, ann, "POST /tables", "")
	before := c.deal(ann)
	c.stop()
	elsewhere := c.local("Ann")
	c.start()
	c.want(503, ann, "POST /tables/1/actions", fmt.Sprintf(`{"turn":%q,"action":"stand"}`, before.Turn))
	c.want(200, ann, "GET /tables/2", "")
	c.must(elsewhere.Close())
	c.time.Advance(c.limits.Upkeep)
	c.until(func() bool { return !c.want(200, ann, "GET /tables/1", "").Seats[0].Away })
	if after := c.want(200, ann, "GET /tables/1", ""); after.Turn != before.Turn || after.Balance != before.Balance || after.Dealer.Cards[0] != before.Dealer.Cards[0] {
		t.Errorf("%s became %s", before.body, after.body)
	}
}

func TestTheOperatorsSetupAppliesWhenNewOrGiven(t *testing.T) {
	c := newCasino(t, Limits{})
	ann := c.player("Ann")
	c.want(200, ann, "POST /tables/1/seat", "")
	for _, tc := range []struct {
		turn   time.Duration
		given  bool
		wantMs int64
	}{{time.Minute, false, 5000}, {time.Minute, true, 60000}, {time.Second, false, 1000}} {
		c.want(200, ann, "PATCH /tables/1", `{"turn_ms":5000}`)
		c.options.Setup.Turn, c.options.SetupGiven = tc.turn, tc.given
		c.restart()
		if got := c.want(200, ann, "GET /tables/1", "").Terms.TurnMs; got != tc.wantMs {
			t.Errorf("%+v: %d", tc, got)
		}
	}
}

func TestTheCachedViewIsThePlainOne(t *testing.T) {
	c := newCasino(t, Limits{})
	view := c.deal(c.player(`"clock_ms":7`)).View
	var cache viewCache
	for range 2 {
		got, err := cache.appendView(nil, view)
		if want, _ := json.Marshal(view); err != nil || string(got) != string(want) {
			t.Errorf("%s, %v, want %s", got, err, want)
		}
		frame := wire.Frame{View: &view, News: []wire.News{{Version: view.Version}}}
		got, err = cache.encodeFrame(view, frame.News)
		if want, _ := json.Marshal(frame); err != nil || string(got) != string(want) {
			t.Errorf("%s, %v, want %s", got, err, want)
		}
		view.Own, view.ClockMs = nil, 12
	}
}
