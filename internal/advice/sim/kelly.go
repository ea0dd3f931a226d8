package sim

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// An edgeFit is the edge as a straight line in the count, which smooths the noise of rare counts.
type edgeFit struct {
	atZero, slope, variance float64
	from                    int // the lowest count that was fitted
}

// fitEdge fits the highest counts that hold a quarter of the rounds, since the
// line bends and only they get raised bets. It fails unless the line clearly rises.
func fitEdge(t *Tally, rounds int64) (fit edgeFit, ok bool) {
	_, from := tails(t, (rounds+3)/4)
	var all Sums
	var x, xx, xy float64
	for i := from; i < levels; i++ {
		level, count := t.Levels[i], float64(i+strategy.MinCount)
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
	return edgeFit{mean - slope*centre, slope, variance, from + strategy.MinCount}, variance > 0 && slope > 3*math.Sqrt(variance/spread)
}

// legalUnits returns the least and the most whole units that the table takes.
func (s Stakes) legalUnits() (least, most int) {
	return max(1, int((s.Limits.Min+s.Unit-1)/s.Unit)), int(min(strategy.MaxUnits, s.Limits.Max/s.Unit))
}

// addKelly suggests a ramp that sits out where the one played does. If that would
// shrink the bankroll, it sits out wherever the house has the edge.
func (r *Report) addKelly(t *Tally, fit edgeFit) {
	least, most := r.legalUnits()
	high := r.ByCount[len(r.ByCount)-1].From
	if least >= most || fit.edge(high) <= 0 {
		return
	}
	ramp := r.config.Player.Ramp
	ramp.Steps = fit.raises(r.Stakes, r.ByCount[0].To, high)
	if r.noRaise = len(ramp.Steps) == 0; r.noRaise {
		return
	}
	if least > 1 && ramp.Steps[0].Count > strategy.MinCount {
		ramp.Steps = slices.Insert(ramp.Steps, 0, strategy.Step{Count: strategy.MinCount, Units: least})
	}
	if r.mustSitOut = fit.growth(t, ramp, r.Stakes) <= 0; r.mustSitOut {
		ramp.SitsOut, ramp.SitsInAt = true, fit.firstWinning()
	}
	r.KellyRamp, r.kellySitsInAt = ramp.String(), ramp.SitsInAt
}

// growth has the sign of the rate at which a ramp would grow the bankroll.
func (f edgeFit) growth(t *Tally, ramp strategy.Ramp, s Stakes) (sum float64) {
	bankroll := float64(s.Bankroll) / float64(s.Unit)
	for i, level := range t.Levels {
		count, rounds, won := i+strategy.MinCount, float64(level.Rounds), float64(level.Sum)/bet
		if count >= f.from {
			won = rounds * f.edge(count)
		}
		units := float64(ramp.Units(count))
		sum += units*won - rounds*units*units*f.variance/(2*bankroll)
	}
	return sum
}

func (f edgeFit) edge(count int) float64 { return f.atZero + f.slope*float64(count) }

// firstWinning returns the lowest count at which the player has the edge.
func (f edgeFit) firstWinning() int {
	const noise = 1e-9
	return int(math.Floor(noise-f.atZero/f.slope)) + 1
}

// raises returns the steps above the least bet, over the counts from low to high,
// that bet edge over variance of the bankroll.
func (f edgeFit) raises(s Stakes, low, high int) (steps []strategy.Step) {
	last, most := s.legalUnits()
	for count := low; count <= high; count++ {
		ideal := f.edge(count) / f.variance * float64(s.Bankroll) / float64(s.Unit)
		if units := int(min(max(math.Round(ideal), 0), float64(most))); units > last {
			steps, last = append(steps, strategy.Step{Count: count, Units: units}), units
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

// rampValue writes steps as --ramp reads them.
func rampValue(steps []strategy.Step) string {
	words := make([]string, len(steps))
	for i, step := range steps {
		words[i] = fmt.Sprintf("%d:%d", step.Count, step.Units)
	}
	return strings.Join(words, ",")
}
