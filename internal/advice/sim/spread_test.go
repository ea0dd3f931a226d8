package sim

import (
	"math"
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
)

func TestSpreadsAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]Spread{
		"1-12": {1, 12}, "1:12": {1, 12}, "2 TO 16": {2, 16}, "1–8": {1, 8}, "12": {1, 12}, "1-1": {1, 1},
		"": {}, "0-12": {}, "12-1": {}, "1-1001": {}, "1-2-4": {}, "1.5-12": {}, "-12": {},
	} {
		if got, err := ParseSpread(typed); got != want || (err != nil) != (want == Spread{}) {
			t.Errorf("%q: got %v, %v, want %v", typed, got, err, want)
		}
	}
}

// The search must do as well as trying every rising ramp of the same chips.
func TestNoRampWithinTheSpreadIsBetter(t *testing.T) {
	t.Parallel()
	tally, c := risingTally(), new(Config)
	fit, _ := fitEdge(tally, tally.rounds(), c.spotsAt)
	outlook := newOutlook(tally, fit)
	for _, spread := range []Spread{{1, 12}, {1, 30}, {2, 25}} {
		found := bestRamp(tally, c, spread)
		bets := chipsBetween(spread.Least, spread.Most)
		if SpreadOf(found) != spread || slices.ContainsFunc(found.Steps, func(s strategy.Step) bool { return !slices.Contains(bets, s.Units) }) {
			t.Errorf("%v: %v is not of its chips, from end to end", spread, found)
		}
		var tryAll func(steps []strategy.Step, from int)
		tryAll = func(steps []strategy.Step, from int) {
			if len(steps) == 4 {
				if other := startingAt(spread.Least, strategy.Ramp{}, slices.Clone(steps)); outlook.merit(other) > 1.0001*outlook.merit(found) {
					t.Fatalf("%v: %v beats %v", spread, other, found)
				}
				return
			}
			for i := from; i < len(bets); i++ {
				tryAll(append(steps, strategy.Step{Count: 2 + len(steps), Units: bets[i]}), i)
			}
		}
		tryAll(nil, 0)
	}
}

func TestACountThatTellsNothingBetsTheLeast(t *testing.T) {
	t.Parallel()
	tally := new(Tally)
	tally.Levels[-strategy.MinCount] = Sums{1e6, -5e4, 1e8}
	if got := SpreadOf(bestRamp(tally, new(Config), Spread{2, 12})); got != (Spread{2, 2}) {
		t.Errorf("it bets %v", got)
	}
}

// Don Schlesinger's Blackjack Attack, chapter 10, gives 12.64 for this game, with four players.
func TestTheScoreIsThePublishedOne(t *testing.T) {
	t.Parallel()
	const published = 12.64
	c := sixDecks(t, longtest.Size[int64](20_000_000, 200_000_000))
	c.Rules.HitSoft17, c.Rules.Penetration, c.Seats = true, 75, 4
	c = withBasic(t, c)
	c.Player.Counter.System = hiLo
	indices, err := strategy.Indices(t.Context(), c.Rules, c.Player.Counter)
	if err != nil {
		t.Fatal(err)
	}
	c.Player.Indices = slices.DeleteFunc(indices, func(index strategy.Index) bool { return !index.Illustrious() })
	if c.Player.Ramp, err = BestRamp(t.Context(), c, Spread{1, 12}); err != nil {
		t.Fatal(err)
	}
	r := NewReport(c, run(t, c), tenEuros, 0)
	t.Logf("%v has a SCORE of %.2f ± %.2f", c.Player.Ramp, *r.Score, *r.ScoreStderr)
	if math.Abs(*r.Score-published) > 3**r.ScoreStderr {
		t.Errorf("want %v", published)
	}
}
