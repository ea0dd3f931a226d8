package sim

import (
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// mostRaises is as many steps of a ramp as a player can remember.
const mostRaises = 7

// An outlook is what one unit on each spot can expect at each count that was played.
type outlook []prospect

// A prospect is the rounds at one count: their share of all that were dealt, and the
// mean and mean square of their results.
type prospect struct {
	count               int
	share, gain, square float64
}

// newOutlook smooths a tally. A common count keeps the edge that was measured, and a
// rare one leans on the fitted line.
func newOutlook(t *Tally, fit edgeFit) (o outlook) {
	const bend = 0.001 // This is about how far a count's true edge lies from the line.
	for level := range levels {
		sums, count := t.seated(level), level+strategy.MinCount
		if sums.Rounds == 0 {
			continue
		}
		spots := fit.spotsAt(count)
		rounds, variance := float64(sums.Rounds), fit.variance[spots]
		gain, _ := sums.moments()
		if count >= fit.from {
			line := float64(spots) * fit.edge(count)
			gain = line + (gain-line)*bend*bend/(bend*bend+variance/rounds)
		}
		square := (float64(sums.Squares)/(bet*bet) + variance) / (rounds + 1)
		o = append(o, prospect{count: count, share: rounds / float64(t.rounds()), gain: gain, square: square})
	}
	return o
}

// moments returns the mean and the mean square of a round under a ramp, in units.
func (o outlook) moments(ramp strategy.Ramp) (gain, square float64) {
	for _, p := range o {
		units := float64(ramp.Units(p.count))
		gain += p.share * units * p.gain
		square += p.share * units * units * p.square
	}
	return gain, square
}

// merit rises with a ramp's SCORE, and is negative if the ramp loses.
func (o outlook) merit(ramp strategy.Ramp) float64 {
	gain, square := o.moments(ramp)
	if square == 0 {
		return 0
	}
	return gain / math.Sqrt(square)
}

// growth is how much a round under a ramp grows a bankroll, in units.
func (o outlook) growth(ramp strategy.Ramp, bankroll float64) float64 {
	gain, square := o.moments(ramp)
	return gain - square/(2*bankroll)
}

// raises returns the steps at which the Kelly bet for a bankroll reaches a higher chip,
// among the counts that a ramp does not sit out.
func (o outlook) raises(bets chips, bankroll float64, played strategy.Ramp) (steps []strategy.Step) {
	// A rare low count can look good by chance, so the raises are found from the top
	// down, and no bet is more than the one above it.
	above := bets.most()
	for _, p := range slices.Backward(o) {
		units := min(above, bets.nearest(bankroll*p.gain/p.square))
		if units == bets.least() || played.Units(p.count) == 0 {
			break
		}
		if len(steps) > 0 && units == above {
			steps = steps[1:]
		}
		steps = slices.Insert(steps, 0, strategy.Step{Count: p.count, Units: units})
		above = units
	}
	return steps
}

// shorten drops the steps that add least to a ramp, until a player can remember it. It
// keeps the first bet and the top one.
func (o outlook) shorten(ramp strategy.Ramp) strategy.Ramp {
	for len(ramp.Steps) > mostRaises {
		best, bestMerit := ramp, math.Inf(-1)
		for i := 1; i < len(ramp.Steps)-1; i++ {
			shorter := ramp
			shorter.Steps = slices.Delete(slices.Clone(ramp.Steps), i, i+1)
			if merit := o.merit(shorter); merit > bestMerit {
				best, bestMerit = shorter, merit
			}
		}
		ramp = best
	}
	return ramp
}
