package sim

import (
	"math"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// An edgeFit is the edge as a straight line in the count, which smooths the noise of rare counts.
type edgeFit struct {
	atZero, slope, variance float64
	// from is the lowest count that was fitted.
	from int
}

// fitEdge fits the highest counts that hold a quarter of the rounds, since the
// line bends and only they get raised bets. It fails unless the line clearly rises.
func fitEdge(t *Tally, rounds int64) (fit edgeFit, ok bool) {
	_, from := tails(t, (rounds+3)/4)
	var all Sums
	var x, xx, xy float64 // These are the sums of a least-squares fit of y, the result, to x, the count.
	for i := from; i < levels; i++ {
		level := t.Levels[i]
		count := float64(i + strategy.MinCount)
		all = all.plus(level)
		x += float64(level.Rounds) * count
		xx += float64(level.Rounds) * count * count
		xy += float64(level.Sum) / bet * count
	}
	if all.Rounds == t.Levels[from].Rounds {
		return fit, false
	}
	mean, variance := all.moments()
	centre := x / float64(all.Rounds)
	spread := xx - x*centre
	slope := (xy - x*mean) / spread
	fit = edgeFit{atZero: mean - slope*centre, slope: slope, variance: variance, from: from + strategy.MinCount}
	slopeError := math.Sqrt(variance / spread)
	return fit, variance > 0 && slope > 3*slopeError
}

func (f edgeFit) edge(count int) float64 { return f.atZero + f.slope*float64(count) }

// firstWinning returns the lowest count at which the player has the edge.
func (f edgeFit) firstWinning() int {
	const noise = 1e-9
	return int(math.Floor(noise-f.atZero/f.slope)) + 1
}

// growth has the sign of the rate at which a ramp would grow the bankroll.
func (f edgeFit) growth(t *Tally, ramp strategy.Ramp, s Stakes) (sum float64) {
	bankroll := float64(s.Bankroll) / float64(s.Unit)
	for i, level := range t.Levels {
		count := i + strategy.MinCount
		rounds := float64(level.Rounds)
		won := float64(level.Sum) / bet
		if count >= f.from {
			won = rounds * f.edge(count)
		}
		units := float64(ramp.Units(count))
		sum += units*won - rounds*units*units*f.variance/(2*bankroll)
	}
	return sum
}

// raises returns the steps above the least bet, over the counts from low to high,
// that bet edge over variance of the bankroll.
func (f edgeFit) raises(s Stakes, low, high int) (steps []strategy.Step) {
	last, most := s.legalUnits()
	for count := low; count <= high; count++ {
		ideal := f.edge(count) / f.variance * float64(s.Bankroll) / float64(s.Unit)
		if units := int(min(max(math.Round(ideal), 0), float64(most))); units > last {
			steps = append(steps, strategy.Step{Count: count, Units: units})
			last = units
		}
	}
	return thinSteps(steps)
}

// thinSteps keeps as many steps as a player can remember, the first and last among them.
func thinSteps(steps []strategy.Step) []strategy.Step {
	const most = 7
	if len(steps) <= most {
		return steps
	}
	kept := make([]strategy.Step, most)
	for i := range kept {
		kept[i] = steps[i*(len(steps)-1)/(most-1)]
	}
	return kept
}
