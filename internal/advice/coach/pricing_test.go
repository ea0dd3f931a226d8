package coach

import (
	"context"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ruleset/rulesettest"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/table/local"
)

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type pricedPast struct {
	store *account.Store
	id    uuid.UUID
}

// standOn plays a €10 round from each list of cards, and stands at once.
func standOn(tb testing.TB, rounds ...string) pricedPast {
	return standAt(tb, ruleset.Classic(), rounds...)
}

func standAt(tb testing.TB, at ruleset.Table, rounds ...string) pricedPast {
	store := sure(account.NewStore(tb.TempDir()))
	a := sure(store.Open(sure(store.Create("Ada", 1_000_000*money.Euro)).ID))
	for _, cards := range rounds {
		seat := sure(local.Sit(a, local.Options{Table: at, Practice: table.Practice{Cards: sure(deck.ParseList(cards))}}))
		sure(0, seat.Bet(10*money.Euro))
		sure(0, seat.Act(blackjack.Stand))
	}
	defer func() { sure(0, a.Close()) }()
	return pricedPast{store, a.Info().ID}
}

func (p pricedPast) stats() *Stats { return sure(Summarize(p.store, p.id)) }
func (p pricedPast) path() string  { return cachePath(p.store, p.id) }
func (p pricedPast) price()        { sure(0, Price(context.Background(), p.store, p.id, func() {})) }

const hard8, hard20 = "5 10 3 9", "10 10 K 9"

func TestPricingMovesMistakesOutOfLuck(t *testing.T) {
	p := standOn(t, hard8, hard20, hard8)
	before := p.stats()
	if before.Unpriced != 3 || before.Mistakes != 0 || before.Edge+before.Luck != -10*money.Euro {
		t.Fatalf("before pricing: %+v", before)
	}
	p.price()
	s := p.stats()
	if s.Unpriced != 0 || s.Mistakes >= -money.Euro || s.Edge != before.Edge || s.Edge+s.Mistakes+s.Luck != s.Net {
		t.Errorf("after pricing: %+v", s)
	}
	want := "Standing on hard 8 v 10, 2 times: " + s.Mistakes.Signed() + "; hit instead"
	if !slices.Contains(s.Lines(80), want) {
		t.Errorf("no %q in\n%s", want, strings.Join(s.Lines(80), "\n"))
	}
	cells := sure(MistakesByCell(p.store, p.id))
	if got := cells[strategy.Cell{Row: strategy.Row{Total: 8}, Up: 10}]; len(cells) != 1 || len(got) != 1 || got[0].Times != 2 {
		t.Errorf("by cell: %v", cells)
	}
}

func TestEachSpotIsPricedOnItsOwnStakeWithTheOthersCardsSeen(t *testing.T) {
	store := sure(account.NewStore(t.TempDir()))
	a := sure(store.Open(sure(store.Create("Ada", 1000*money.Euro)).ID))
	defer func() { sure(0, a.Close()) }()
	// The first spot's 20 holds two of the tens that would bust the second's 12.
	cards := sure(deck.ParseList("K 5 10 Q 7 9"))
	seat := sure(local.Sit(a, local.Options{Table: ruleset.Classic(), Practice: table.Practice{Cards: cards}}))
	sure(0, seat.Bet(10*money.Euro, 30*money.Euro))
	sure(0, seat.Act(blackjack.Stand))
	sure(0, seat.Act(blackjack.Stand))
	p := pricedPast{store, a.Info().ID}
	p.price()

	left := odds.Fresh(1)
	for _, card := range cards[:5] {
		left[blackjack.Value(card)]--
	}
	values := sure(odds.Evaluate(t.Context(), odds.Question{
		Rules: blackjack.Classic(), Cards: []deck.Card{cards[1], cards[4]}, Up: cards[2], Hands: 1, Shoe: left,
	}))
	hit, _ := values.Play.Of(blackjack.Hit)
	stand, _ := values.Play.Of(blackjack.Stand)
	want := Breakdown{
		Edge:     money.Cents(math.Round(freshEdge(blackjack.Classic()) * 4000)),
		Mistakes: money.Cents(math.Round(stand*3000) - math.Round(hit*3000)),
	}
	want.Luck = -20*money.Euro - want.Edge - want.Mistakes
	if s := p.stats(); s.Breakdown != want || s.Decisions != 2 || s.Wrong != 1 {
		t.Errorf("got %+v, want %+v", s, want)
	}
	round := sure(history.Past{Store: store, ID: p.id}.Find(1))
	if told := strings.Join(sure(NewReplay(t.Context(), round)).Text(), "\n"); strings.Count(told, "Values: ") != 2 {
		t.Errorf("the replay does not value both spots:\n%s", told)
	}
}

func TestRoundsWithoutExactOddsCountAsLuck(t *testing.T) {
	at := ruleset.Classic()
	at.Rules.Payout = blackjack.Pays6to5
	p := standAt(t, at, hard8, hard8)
	t.Run("not modelled", func(t *testing.T) {
		rulesettest.ModelOnlyBy(t, "payout", 0)
		p.price()
		s := p.stats()
		if s.Unpriced != 0 || s.Breakdown != (Breakdown{Luck: s.Net}) {
			t.Errorf("%+v", s)
		}
		if lines := s.Lines(80); !slices.Contains(lines, "Counted as luck: 2 rounds under rules that have no exact odds.") {
			t.Errorf("no note in\n%s", strings.Join(lines, "\n"))
		}
		asked := situate(t, at.Rules, blackjack.AcesAuto, []deck.Rank{5, 10, 3, 9})
		if _, err := Advise(t.Context(), asked); !errors.Is(err, ruleset.ErrNotModelled) {
			t.Errorf("advice: got %v", err)
		}
	})
	if got := p.stats().Unpriced; got != 2 {
		t.Errorf("once the rule is modelled, %d rounds wait for a price, want 2", got)
	}
}

func TestABadCacheOnlyUnpricesRounds(t *testing.T) {
	p := standOn(t, hard8, hard20, hard8)
	p.price()
	want, good := p.stats().Breakdown, sure(os.ReadFile(p.path()))
	flipped := slices.Clone(good)
	flipped[checksumSize+6] ^= 1
	for name, c := range map[string]struct {
		content  []byte
		unpriced int
	}{
		"flipped": {flipped, 1}, "torn": {good[:2*slotSize+5], 1}, "renumbered": {good[slotSize:], 3}, "empty": {nil, 3},
	} {
		sure(0, os.WriteFile(p.path(), c.content, 0o600))
		if got := p.stats().Unpriced; got != c.unpriced {
			t.Errorf("%s: %d unpriced, want %d", name, got, c.unpriced)
		}
		p.price()
		if p.stats().Breakdown != want {
			t.Errorf("%s: priced again to %+v, want %+v", name, p.stats().Breakdown, want)
		}
	}
}

func TestInterruptedPricingKeepsItsWork(t *testing.T) {
	p := standOn(t, slices.Repeat([]string{hard8}, 200)...)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := Price(ctx, p.store, p.id, cancel); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	if s := p.stats(); s.Unpriced == 0 || s.Unpriced == 200 || s.Habits[0].Times != 200-s.Unpriced {
		t.Errorf("%+v", s)
	}
}

func TestABackgroundPassReadsOnlyAJournalThatGrew(t *testing.T) {
	p := standOn(t, hard8)
	background := &pricer{store: p.store, id: p.id, path: p.path()}
	background.pass(t.Context(), 0)
	if p.stats().Unpriced != 0 {
		t.Fatal("the round is not priced")
	}
	sure(0, os.Remove(p.path()))
	background.pass(t.Context(), 0)
	if p.stats().Unpriced != 1 {
		t.Error("the journal was read again")
	}
}

func TestAFullSlotKeepsEveryCent(t *testing.T) {
	var many []Mistake
	for i := range money.Cents(30) {
		many = append(many, Mistake{Habit: Habit{Chosen: blackjack.Hit, Better: blackjack.Stand}, Times: 1, Cost: 1e9 + i})
	}
	content := packMistakes(many)
	got, ok := unpackMistakes(nil, content)
	var sum money.Cents
	for _, m := range got {
		sum += m.Cost
	}
	if !ok || len(content) != slotSize-checksumSize || sum != 30e9+435 || got[len(got)-1] != many[29] {
		t.Errorf("%d bytes hold %v", len(content), got)
	}
}

func TestHabitsInWords(t *testing.T) {
	for want, habit := range map[string]Habit{
		"Taking insurance, once: -€0.70; decline instead":     {Chosen: blackjack.Insure, Better: blackjack.Decline},
		"Declining even money, once: -€0.70; take it instead": {Chosen: blackjack.Decline, Better: blackjack.EvenMoney},
	} {
		if got := (Mistake{Habit: habit, Times: 1, Cost: 70}).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func BenchmarkStatsOfPricedRounds(b *testing.B) {
	const rounds = 5000
	p := standOn(b, slices.Repeat([]string{hard8, hard20}, rounds/2)...)
	p.price()
	b.ReportAllocs()
	for b.Loop() {
		p.stats()
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)*100_000/rounds, "s/100k-rounds")
}
