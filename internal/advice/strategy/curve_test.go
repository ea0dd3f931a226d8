package strategy

import (
	"math"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
)

// Splitting eights against a ten gains less than 0.001 at this count, so a rougher curve gives it the wrong index.
func TestCurvesKeepCloseToTheExactValuesBetweenTheirSamples(t *testing.T) {
	t.Parallel()
	rules := blackjack.Classic()
	rules.Decks = 6
	curves, err := openingCurves(t.Context(), rules, hiLo.System)
	if err != nil {
		t.Fatal(err)
	}
	shoe := tiltedShoe(hiLo.System, rules.Decks, 8.6)
	openings, err := odds.Openings(t.Context(), rules, shoe)
	if err != nil || len(openings) != len(curves) {
		t.Fatalf("got %d openings for %d curves: %v", len(openings), len(curves), err)
	}
	var gaps, moves float64
	for i, o := range openings {
		between := curves[i].at(exactCount(hiLo.System, rules.Decks, shoe, o.Low, o.High, o.Up))
		for _, move := range movesOf(o) {
			value, _ := between.Play.Of(move.Action)
			gap := math.Abs(value - move.Value)
			if o.Low == 8 && o.High == 8 && o.Up == 10 && gap > 2e-4 {
				t.Errorf("with 8,8 against a ten, to %s is worth %.5f, want %.5f", move.Action, value, move.Value)
			}
			gaps += gap
			moves++
		}
	}
	if mean := gaps / moves; mean > 1e-4 {
		t.Errorf("a move's value is out by %.5f on average", mean)
	}
}
