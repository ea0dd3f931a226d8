package sim

import (
	"context"
	"errors"
	"math"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
)

// sixDecks is the game that the peers and the published figures share.
func sixDecks(tb testing.TB, rounds int64) Config {
	rules := blackjack.Classic()
	rules.Decks, rules.HitSoft17, rules.ResplitAces = 6, false, false
	return withBasic(tb, Config{Rules: rules, Seats: 1, Rounds: rounds, Seed: 21, Threads: 2})
}

// withBasic has every seat play the basic strategy for c's rules.
func withBasic(tb testing.TB, c Config) Config {
	chart, err := strategy.Basic(tb.Context(), c.Rules)
	if err != nil {
		tb.Fatal(err)
	}
	c.Player.Chart, c.Others = chart, chart
	return c
}

func withCount(c Config) Config {
	c.Player.Counter.System = hiLo
	c.Player.Ramp.Steps = []strategy.Step{{Count: 1, Units: 2}, {Count: 2, Units: 4}, {Count: 3, Units: 8}, {Count: 4, Units: 12}}
	c.Player.Indices = []strategy.Index{{Action: blackjack.Insure, Count: 3}}
	for _, i := range [][3]int{{16, 10, 0}, {15, 10, 4}, {13, 2, -1}, {12, 3, 2}, {12, 4, 0}, {12, 5, -1}} {
		cell := strategy.Cell{Row: strategy.Row{Kind: strategy.Hard, Total: i[0]}, Up: i[1]}
		c.Player.Indices = append(c.Player.Indices, strategy.Index{Cell: cell, Action: blackjack.Stand, Count: i[2]})
	}
	return c
}

func run(tb testing.TB, c Config) *Tally {
	tally, err := Run(tb.Context(), c)
	if err != nil {
		tb.Fatal(err)
	}
	return tally
}

// A change to these sums is a change to what a seed means. A speed-up must leave them alone.
func TestSignature(t *testing.T) {
	t.Parallel()
	flat := sixDecks(t, 3_000_001)
	full := withCount(flat)
	full.Seats, full.Rounds = 7, 600_000
	for i, c := range []Config{flat, withCount(flat), full} {
		want := [][3]float64{{-124990, 3000001, 69616}, {473465, 6488700, 69488}, {113070, 1271883, 53840}}[i]
		first := run(t, c)
		if got := [3]float64{first.Won, first.Bet, float64(first.Shoes)}; got != want {
			t.Errorf("run %d: won, bet and shoes are %v, want %v", i, got, want)
		}
		for _, c.Threads = range []int{1, 5} {
			if *run(t, c) != *first {
				t.Errorf("run %d differs on %d threads", i, c.Threads)
			}
		}
	}
}

func TestAFreshShoeGivesTheExactEdge(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]func(*blackjack.Rules){
		"the usual rules":    func(*blackjack.Rules) {},
		"7:5":                func(r *blackjack.Rules) { r.Payout = blackjack.Pays7to5 },
		"2:1":                func(r *blackjack.Rules) { r.Payout = blackjack.Pays2to1 },
		"double any cards":   func(r *blackjack.Rules) { r.DoubleAnyCards = true },
		"original bets only": func(r *blackjack.Rules) { r.NoHoleCard, r.OriginalBetsOnly = true, true },
		"early against ten":  func(r *blackjack.Rules) { r.Surrender = blackjack.SurrenderEarlyTen },
	} {
		c := sixDecks(t, longtest.Size[int64](8_000_000, 40_000_000))
		c.Rules.Penetration = 0
		change(&c.Rules)
		c = withBasic(t, c)
		exact, err := odds.Edge(t.Context(), c.Rules, odds.Fresh(6))
		tally := run(t, c)
		const byTotals = 0.00004 // what playing by totals costs at six decks
		got, stderr := tally.Won/bet/tally.Bet, math.Sqrt(tally.Squares)/bet/tally.Bet
		if err != nil || math.Abs(got-exact) > 3*stderr+byTotals {
			t.Errorf("%s: simulated %v ± %v, exact %v, %v", name, got, stderr, exact, err)
		}
	}
}

func TestEveryCardIsAsLikelyInEveryPlace(t *testing.T) {
	t.Parallel()
	const size, shuffles = 16, 200_000 // two batches and a tail
	var d shuffler
	d.Seed(5, 3)
	var seen [size][size]float64
	for range shuffles {
		s := shoe{size: size}
		for i := range size {
			s.cards[i] = uint8(i)
		}
		d.shuffle(&s, size)
		for place, card := range s.cards[:size] {
			seen[place][card]++
		}
	}
	chiSquare := 0.0
	for _, row := range seen {
		for _, n := range row {
			chiSquare += (n - shuffles/size) * (n - shuffles/size) / (shuffles / size)
		}
	}
	// Its mean is 240 and its deviation 23.
	if chiSquare < 160 || chiSquare > 320 {
		t.Errorf("chi-square is %.0f", chiSquare)
	}
}

func TestAStoppedRunKeepsItsRounds(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	c := sixDecks(t, MaxRounds)
	c.Progress = func(int64) { stop() }
	tally, err := Run(ctx, c)
	c.Rounds, c.Progress = tally.Played, nil
	if !errors.Is(err, context.Canceled) || *run(t, c) != *tally {
		t.Errorf("%v after %d rounds, which differ from a run of that length", err, tally.Played)
	}
}

func TestTheMachineHoldsNearlyEveryRound(t *testing.T) {
	t.Parallel()
	for _, noHoleCard := range []bool{false, true} {
		c := withCount(sixDecks(t, 1))
		c.Rules.NoHoleCard = noHoleCard
		for _, c.Seats = range []int{1, 4} {
			table, slow := tableFor(c), 0
			table.begin(deck.Seed{})
			for range 10_000 {
				if table.open == 0 {
					table.reshuffle()
				}
				table.spare.cardByCard.shoe = nil
				table.playRounds(table.lanes[:1])
				if table.spare.cardByCard.shoe != nil {
					slow++
				}
			}
			if slow > 150 {
				t.Errorf("%d of 10,000 rounds at %d seats were played card by card", slow, c.Seats)
			}
		}
	}
}

func TestABlockAllocatesNothingForItsRounds(t *testing.T) {
	table := tableFor(withCount(sixDecks(t, 1)))
	allocations := func(rounds int64) float64 {
		return testing.AllocsPerRun(3, func() { _, _ = table.playBlock(deck.Seed{}, rounds) })
	}
	if few, many := allocations(1), allocations(100_000); many > few {
		t.Errorf("%v allocations for one round, and %v for 100,000", few, many)
	}
}
