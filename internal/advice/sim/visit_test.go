package sim

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
)

func noRuling(blackjack.Moment) (blackjack.Ruling, error) { return blackjack.Ruling{}, nil }

// The two paths shuffle differently, so they are held to the same shares of rounds.
func TestBothPathsEnterAndLeaveAlike(t *testing.T) {
	t.Parallel()
	for name, visit := range map[string]Visit{
		"enter": {Enter: new(2)}, "leave": {Leave: new(-1)}, "both": {Enter: new(1), Leave: new(0)},
	} {
		fast := withCount(sixDecks(t, 2_000_000))
		fast.Rules.Decks, fast.Visit = 2, visit
		engine := withHook(fast, noRuling)
		engine.Rounds = longtest.Size[int64](100_000, 400_000)
		shares := func(c Config) [3]float64 {
			tally, rounds := run(t, c), float64(c.Rounds)
			return [3]float64{float64(tally.Played) / rounds, tally.Bet / rounds, float64(tally.Shoes) / rounds}
		}
		want := shares(engine)
		for i, got := range shares(fast) {
			if math.Abs(got/want[i]-1) > 0.04 {
				t.Errorf("%s: rounds played, units and shoes to a round are %v, and by the engine %v", name, shares(fast), want)
			}
		}
	}
}

func TestNoBetIsMadeOutsideAVisit(t *testing.T) {
	t.Parallel()
	c := withCount(sixDecks(t, 30_000))
	c.Visit = Visit{Enter: new(2), Leave: new(0)}
	for _, c := range []Config{c, withHook(c, noRuling)} {
		tally := run(t, c)
		var played int64
		for level := range levels {
			seated := tally.seated(level).Rounds
			played += seated
			if (seated > 0 && c.Visit.leavesAt(level)) || (tally.Watched[level].Rounds > 0 && c.Visit.entersAt(level)) {
				t.Errorf("level %d has %d rounds played and %d watched", level, seated, tally.Watched[level].Rounds)
			}
		}
		// A player who has entered stays at the counts between the two.
		if atZero := tally.seated(levels / 2).Rounds; played != tally.Played || atZero == 0 {
			t.Errorf("%d rounds after entering, %d of them at 0, and %d played", played, atZero, tally.Played)
		}
	}
}

func TestVisitsPayAsTheEngineDoes(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 4))
	for seed := range uint64(30) {
		c := randomConfig(random)
		c.Visit = []Visit{{Enter: new(1)}, {Leave: new(-1)}, {Enter: new(2), Leave: new(1)}}[seed%3]
		if c.checkVisit() == nil {
			compare(t, c, seed, longtest.Size(800, 8000))
		}
	}
}

func TestAVisitThatEndsAtOnceIsRefused(t *testing.T) {
	t.Parallel()
	c := withCount(sixDecks(t, 1))
	for _, c.Visit = range []Visit{{Leave: new(1)}, {Enter: new(1), Leave: new(2)}} {
		if _, err := Run(t.Context(), c); err == nil {
			t.Errorf("leaving below %d was allowed", *c.Visit.Leave)
		}
	}
}
