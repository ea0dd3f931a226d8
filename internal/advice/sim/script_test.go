package sim

import (
	"math"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/script"
)

const mimic = "def play(hand):\n    return \"hit\" if hand.total < 17 else \"stand\"\n"

func withScript(tb testing.TB, c Config, text string) Config {
	source := script.Source{Name: "test", File: "test.star", Text: text}
	stuck := make(chan error, 1)
	source = source.Inline(stuck)
	c.Stuck = stuck
	return withBot(c, func(seed uint64) (strategy.Bot, error) { return script.NewBot(tb.Context(), source, c.Rules, seed) })
}

func TestAScriptThatMimicsTheDealer(t *testing.T) {
	t.Parallel()
	c := withScript(t, sixDecks(t, longtest.Size[int64](40_000, 150_000)), mimic)
	c.Rules.Penetration = 0
	if got, stderr := edgeOf(t, c); math.Abs(got+5.6756) > 3*stderr {
		t.Errorf("got %.3f ± %.3f, want -5.6756", got, stderr)
	}
}

func TestAnIllegalMoveStopsTheRun(t *testing.T) {
	t.Parallel()
	if _, err := Run(t.Context(), withScript(t, sixDecks(t, MaxRounds), "def play(hand):\n    return \"split\"\n")); err == nil {
		t.Error("an illegal move was let through")
	}
}

func BenchmarkScript(b *testing.B) { measure(b, withScript(b, sixDecks(b, 1), mimic)) }

// With a shuffle every round, one seed deals both players the same cards, so most of the luck cancels.
func TestTheCharlieExampleBeatsTheBaseGame(t *testing.T) {
	t.Parallel()
	base := sixDecks(t, 100_000)
	base.Rules.Decks, base.Rules.Penetration = 8, 0
	without, _ := edgeOf(t, withLevel(t, base, "basic"))
	if with, _ := edgeOf(t, withCharlie(t, base)); math.Abs(with-without-1.46) > 0.25 {
		t.Errorf("Charlie is worth %.2f, want 1.46", with-without)
	}
}

func withCharlie(t *testing.T, c Config) Config {
	example, err := script.ReadBot("../../../examples/charlie.star")
	if err != nil {
		t.Fatal(err)
	}
	c.NewHook = func() (blackjack.Hook, error) {
		house, err := script.LoadHouse([]string{"five-card-charlie"}, nil)
		return house.Rule, err
	}
	return withScript(t, c, example.Text)
}

func BenchmarkCountingScript(b *testing.B) {
	example, err := script.ReadBot("../../../examples/hi-lo.star")
	if err != nil {
		b.Fatal(err)
	}
	measure(b, withScript(b, sixDecks(b, 1), example.Text))
}
