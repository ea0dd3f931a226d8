package blackjack_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

var update = flag.Bool("update", false, "rewrite testdata/playthrough.txt")

func words(e blackjack.Event) string {
	words := []string{e.Phase.String() + ":", "dealer", e.Kind.String(), e.Action.String(), e.Outcome.String()}
	if e.Seat != blackjack.Dealer {
		words[1] = fmt.Sprintf("%d.%d", e.Seat, e.Hand)
	}
	add := func(present bool, word string) {
		if present {
			words = append(words, word)
		}
	}
	add(e.Card.Rank != 0, e.Card.String())
	add(e.Total != 0, "("+score(e.Score)+")")
	add(e.Change != 0, signed(e.Change))
	add(e.Net != 0, "net "+signed(e.Net))
	add(e.Reason != 0, "because "+e.Reason.String())
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func TestEventsCarryPhaseAndReason(t *testing.T) {
	for _, c := range []struct {
		options              []option
		cards, actions, want string
	}{
		{nil, "T 9 8 9", "", "bet: 0.0 bet -€10"},
		{nil, "T 9 8 9", "", "deal: dealer hole-card (9) because deal"},
		{with(funds(10 * euro)), "T A 9 7", "", "insurance: 0.0 not-offered insurance (19) because funds"},
		{nil, "T A 9 7", "insurance", "insurance: 0.0 action insurance (19) -€5 because choice"},
		{nil, "T A 9 7", "insurance", "peek: dealer peek (soft 11) because no-blackjack"},
		{nil, "T A 9 7", "insurance", "peek: 0.0 insurance-settled lose net -€5 because no-blackjack"},
		{nil, "T A 9 K", "insurance", "peek: dealer peek (soft 11) because dealer-blackjack"},
		{nil, "T A 9 K", "insurance", "settle: 0.0 insurance-settled win +€15 net +€10 because dealer-blackjack"},
		{nil, "A A K K", "even-money", "insurance: 0.0 settled even-money (soft 21) +€20 net +€10 because choice"},
		{nil, "A 9 K 2", "", "play: 0.0 settled blackjack (soft 21) +€25 net +€15 because blackjack"},
		{nil, "A 9 K 2", "", "dealer: dealer reveal 2 (11)"},
		{nil, "A 9 K 2", "", "dealer: dealer stand (11) because nothing-waits"},
		{nil, "T 9 6 8 5", "hit", "play: 0.0 stand (21) because twenty-one"},
		{nil, "T 9 6 8 K", "hit", "play: 0.0 settled bust (26) net -€10 because bust"},
		{nil, "5 9 6 8 2", "double", "play: 0.0 card 2 (13) because double"},
		{nil, "5 9 6 8 2", "double", "play: 0.0 stand (13) because double"},
		{nil, "A 9 A T 2 9", "split", "play: 0.1 card 9 (soft 20) because split"},
		{nil, "A 9 A T 2 9", "split", "play: 0.1 stand (soft 20) because split-ace"},
		{nil, "T 6 8 A 4", "stand", "dealer: dealer card 4 (soft 21) because soft-17"},
		{with(standSoft17), "T 6 8 A", "stand", "dealer: dealer stand (soft 17) because soft-17"},
		{nil, "T 6 8 T K", "stand", "dealer: dealer card K (26) because below-17"},
		{nil, "T 6 8 T K", "stand", "settle: 0.0 settled win (18) +€20 net +€10 because dealer-bust"},
		{nil, "T 9 8 9", "stand", "dealer: dealer stand (18) because reached-17"},
		{nil, "T 9 8 9", "stand", "settle: 0.0 settled push (18) +€10 because totals"},
		{with(ask), "A T 6 A", "", "settle: 0.0 settled lose (soft 17) net -€10 because dealer-blackjack"},
		{nil, "T 9 8 9", "hit", "settle: dealer void because no-cards"},
	} {
		_, events := play(t, c.options, c.cards, c.actions)
		var lines []string
		for _, e := range events {
			lines = append(lines, words(e))
		}
		if !slices.Contains(lines, c.want) {
			t.Errorf("%s, %s: no %q in\n%s", c.cards, c.actions, c.want, strings.Join(lines, "\n"))
		}
	}
}

func TestGoldenPlaythrough(t *testing.T) {
	const path = "testdata/playthrough.txt"
	var got strings.Builder
	for seed := range uint64(16) {
		g := goldenGame(seed)
		g.seats = g.seats[:min(len(g.seats), 2)]
		fmt.Fprintln(&got, ruleset.Encode(g.rules))
		for _, e := range g.play(t, newShoe(t, g.rules.Decks, seed), nil).events {
			fmt.Fprintln(&got, " ", words(e))
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || got.String() != string(want) {
		t.Errorf("play differs from %s (%v): run with -update, and read the diff", path, err)
	}
}

func TestJSONRoundTrip(t *testing.T) {
	for seed := range uint64(150) {
		g := randomGame(seed)
		log := g.play(t, newShoe(t, g.rules.Decks, seed), func(round *blackjack.Round, _ *record) { roundTrip(t, round.View()) })
		roundTrip(t, log.events)
		roundTrip(t, g.rules)
		roundTrip(t, g.seats)
	}
}

func roundTrip[T any](t *testing.T, want T) {
	t.Helper()
	data, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	var got T
	if err := json.Unmarshal(data, &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("%s read back as %+v, %v", data, got, err)
	}
}

func TestJSONFields(t *testing.T) {
	round, events := play(t, nil, "As 9h Kd 2c", "")
	for want, value := range map[string]any{
		`{"kind":"card","phase":"deal","reason":"deal","card":"As","seat":0,"hand":0,"total":11,"soft":true}`: events[1],
		`{"kind":"settled","phase":"play","reason":"blackjack","outcome":"blackjack","seat":0,"hand":0,` +
			`"total":21,"soft":true,"change_cents":2500,"net_cents":1500}`: events[5],
		`{"phase":"over","dealer":{"cards":["9h","2c"],"total":11,"standing":true},"hole_card":false,"seats":[{"hands":[` +
			`{"cards":["As","Kd"],"total":21,"soft":true,"bet_cents":1000,"outcome":"blackjack","net_cents":1500}],` +
			`"staked_cents":0,"net_cents":1500}],"seat":0,"hand":0}`: round.View(),
	} {
		if got, err := json.Marshal(value); err != nil || string(got) != want {
			t.Errorf("got %s, %v\nwant %s", got, err, want)
		}
	}
}

func TestCallersCannotReachIntoARound(t *testing.T) {
	round, events := play(t, nil, "8 9 8 T", "")
	want := fmt.Sprint(round.View())
	hand, _ := round.Turn()
	view := round.View()
	clear(hand.Cards)
	clear(view.Dealer.Cards)
	clear(view.Seats[0].Hands[0].Cards)
	clear(view.Seats[0].Hands)
	clear(view.Seats)
	kept := append(events, blackjack.Event{}) //nolint:gocritic // the spare room of events is the point
	if got := fmt.Sprint(round.View()); got != want {
		t.Errorf("the view became %s, from %s", got, want)
	}
	act(t, round, "stand")
	if last := kept[len(events)]; last != (blackjack.Event{}) {
		t.Errorf("the round wrote %+v into its caller's slice", last)
	}
}
