package train_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/train"
)

func countShoe(t *testing.T, rules blackjack.Rules, system strategy.System) *train.CountShoe {
	t.Helper()
	shoe, err := train.NewCountShoe(rules, system, deck.SeedFrom(1))
	if err != nil {
		t.Fatal(err)
	}
	return shoe
}

func TestCountsAreReadAsTyped(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]float64{"+3": 3, " -2 ": -2, "−2": -2, "- 4": -4, "1.5": 1.5, "1,5": 1.5, "-½": -.5, "2 1/2": 2.5, "0": 0} {
		if got, err := train.ParseCount(typed); got != want || err != nil {
			t.Errorf("%q is %v, %v; want %v", typed, got, err, want)
		}
	}
	for _, typed := range []string{"", "-", ".", "NaN", "1e3", "1 2", "--1", "99999"} {
		if _, err := train.ParseCount(typed); !fault.IsInput(err) {
			t.Errorf("%q: %v", typed, err)
		}
	}
}

func TestRunsCarryTheCountUntilAShuffle(t *testing.T) {
	t.Parallel()
	rules, ko := blackjack.Classic(), strategy.Systems()[1]
	rules.Decks = 2
	shoe, running, shuffles := countShoe(t, rules, ko), 0, 0
	for range 100 {
		run, err := shoe.Groups(2)
		if run.Fresh {
			running, shuffles = -4, shuffles+1
		}
		running += train.TagSum(ko, run.Cards())
		if err != nil || run.To != running || len(run.Flashes) == 0 {
			t.Fatalf("%+v, %v; want a count of %d", run, err, running)
		}
	}
	if shuffles < 5 {
		t.Errorf("%d shuffles", shuffles)
	}
}

func TestDrillCountsAHoleCardOnlyOnceShown(t *testing.T) {
	t.Parallel()
	rules, hiLo := blackjack.Classic(), strategy.Systems()[0]
	chart, err := strategy.Basic(t.Context(), rules)
	if err != nil {
		t.Fatal(err)
	}
	shoe, before, hidden := countShoe(t, rules, hiLo), 0, 0
	for range 500 {
		run, err := shoe.Round(chart)
		if err != nil {
			t.Fatal(err)
		}
		if run.Flashes[0].Event.Kind != blackjack.EventReveal {
			before = run.From
		}
		table := run.Flashes[len(run.Flashes)-1].Table
		if want := before + train.RunningCount(hiLo, 1, odds.Fresh(1), table); run.To != want {
			t.Fatalf("the count is %d, want %d at %+v", run.To, want, table)
		}
		if table.HoleCard {
			hidden++
		}
	}
	if hidden == 0 {
		t.Error("no question came with the hole card down")
	}
}

func TestCountdownHoldsCardsBack(t *testing.T) {
	t.Parallel()
	hiLo := strategy.Systems()[0]
	shoe, answers := countShoe(t, blackjack.Classic(), hiLo), map[int]bool{}
	for range 50 {
		run := shoe.Countdown()
		answers[run.To] = true
		if len(run.Cards())+len(run.Held) != 52 || run.To != -train.TagSum(hiLo, run.Held) {
			t.Fatalf("%+v", run)
		}
	}
	if len(answers) < 5 {
		t.Errorf("the answers were only %v", answers)
	}
}

func TestTrayIsJudgedToItsStep(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		left  int
		decks float64
		want  bool
	}{{156, 3, true}, {156, 3.5, false}, {156, 2.5, false}, {167, 3, true}, {167, 3.5, true}, {171, 3, true}, {175, 3, false}} {
		if got := (train.Tray{Decks: 6, Left: c.left}).Accepts(c.decks); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestConversionFollowsThePlayersEstimate(t *testing.T) {
	t.Parallel()
	counter := strategy.Counter{System: strategy.Systems()[0]}
	if got := (train.Tray{Counter: counter, Decks: 6, Left: 260, Running: -3}).Convert(2); got != -2 {
		t.Errorf("-3 over 2 decks is %d", got)
	}
	rules := blackjack.Classic()
	rules.Decks = 6
	trays, err := train.NewTrays(rules, counter, deck.SeedFrom(1))
	if err != nil {
		t.Fatal(err)
	}
	for range 1000 {
		tray := trays.Next()
		decks := tray.Estimate()
		if tray.CheckEstimate(decks) != nil || !tray.Accepts(decks) || tray.Convert(decks) != counter.Count(tray.Running, tray.Left) {
			t.Fatalf("the convention's own answers are wrong for %+v", tray)
		}
	}
}

func TestUnbalancedCountHasNoTrueCount(t *testing.T) {
	t.Parallel()
	if _, err := train.NewTrays(blackjack.Classic(), strategy.Counter{System: strategy.Systems()[1]}, deck.Seed{}); !fault.IsInput(err) {
		t.Errorf("KO: %v", err)
	}
}
