package sim

import (
	"cmp"
	"math"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// An edgeFit is the edge as a straight line in the count, which smooths the noise of rare counts.
type edgeFit struct {
	atZero, slope float64
	// from is the lowest count that was fitted.
	from int
	// spotsAt gives the spots that were played at a count.
	spotsAt func(count int) int
	// variance is a round's, with one unit on each of so many spots. It is measured on
	// whole rounds, so it holds the covariance of hands that share a dealer.
	variance [ruleset.MaxSpots + 1]float64
}

// fitEdge fits the highest counts that hold a quarter of the rounds, since the
// line bends and only they get raised bets. It fails unless the line clearly rises.
func fitEdge(t *Tally, rounds int64, spotsAt func(count int) int) (fit edgeFit, ok bool) {
	_, from := tails(t, (rounds+3)/4)
	fit = edgeFit{from: from + strategy.MinCount, spotsAt: spotsAt}
	fit.measureVariance(t)
	var all Sums
	var n, x, xx, xy float64 // These are the sums of a least-squares fit of y, a spot's result, to x, the count.
	for i, level := range t.Levels[from:] {
		count := float64(fit.from + i)
		firstBets := float64(level.Rounds) * float64(spotsAt(fit.from+i))
		all = all.plus(level)
		n += firstBets
		x += firstBets * count
		xx += firstBets * count * count
		xy += float64(level.Sum) / bet * count
	}
	if all.Rounds == t.Levels[from].Rounds {
		return fit, false
	}
	mean := float64(all.Sum) / bet / n
	centre := x / n
	spread := xx - x*centre
	fit.slope = (xy - x*mean) / spread
	fit.atZero = mean - fit.slope*centre
	var noise float64
	for i, level := range t.Levels[from:] {
		offCentre := float64(fit.from+i) - centre
		noise += float64(level.Rounds) * offCentre * offCentre * fit.variance[spotsAt(fit.from+i)]
	}
	slopeError := math.Sqrt(noise) / spread
	return fit, noise > 0 && fit.slope > 3*slopeError
}

// measureVariance takes the variance for each number of spots from the fitted counts,
// or from the lower ones if it was played only there.
func (f *edgeFit) measureVariance(t *Tally) {
	var fitted, lower [ruleset.MaxSpots + 1]Sums
	for i, level := range t.Levels {
		count := i + strategy.MinCount
		sums := &fitted[f.spotsAt(count)]
		if count < f.from {
			sums = &lower[f.spotsAt(count)]
		}
		*sums = sums.plus(level)
	}
	for spots := range f.variance {
		if sums := cmp.Or(fitted[spots], lower[spots]); sums.Rounds > 0 {
			_, f.variance[spots] = sums.moments()
		}
	}
}

func (f edgeFit) edge(count int) float64 { return f.atZero + f.slope*float64(count) }

// firstWinning returns the lowest count at which the player has the edge.
func (f edgeFit) firstWinning() int {
	const noise = 1e-9
	return int(math.Floor(noise-f.atZero/f.slope)) + 1
}
