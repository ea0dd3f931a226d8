package sim

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/strategy"
)

// CountRow is the rounds that began at the counts From to To, at one unit each.
type CountRow struct {
	From         int     `json:"from"`
	To           int     `json:"to"`
	Rounds       int64   `json:"rounds"`
	SharePercent float64 `json:"share_percent"`
	EVPercent    float64 `json:"ev_percent"`
	SD           float64 `json:"sd"`
	// StderrPercent takes the rounds at a count as unrelated.
	StderrPercent float64 `json:"stderr_percent"`
}

func (s Sums) plus(other Sums) Sums {
	return Sums{s.Rounds + other.Rounds, s.Sum + other.Sum, s.Squares + other.Squares}
}

// moments returns the mean and the variance of a round, in units.
func (s Sums) moments() (mean, variance float64) {
	mean = float64(s.Sum) / bet / float64(s.Rounds)
	return mean, max(0, float64(s.Squares)/(bet*bet)/float64(s.Rounds)-mean*mean)
}

// tails returns how far in from each end a tail must reach to hold so many rounds.
func tails(t *Tally, rounds int64) (low, high int) {
	for sum := t.Levels[0].Rounds; sum < rounds; sum += t.Levels[low].Rounds {
		low++
	}
	high = levels - 1
	for sum := t.Levels[high].Rounds; sum < rounds; sum += t.Levels[high].Rounds {
		high--
	}
	return low, high
}

// countRows has a row for each count met, but each end is merged until it holds 1% of the rounds.
func countRows(t *Tally, rounds int64) []CountRow {
	low, high := tails(t, (rounds+99)/100)
	rows := []CountRow{}
	var sums Sums
	for i, level := range t.Levels {
		if level.Rounds == 0 {
			continue
		}
		count := i + strategy.MinCount
		if len(rows) == 0 || (i > low && i <= high) {
			rows, sums = append(rows, CountRow{From: count}), Sums{}
		}
		sums = sums.plus(level)
		mean, variance := sums.moments()
		row := &rows[len(rows)-1]
		*row = CountRow{
			From: row.From, To: count, Rounds: sums.Rounds, SharePercent: 100 * float64(sums.Rounds) / float64(rounds),
			EVPercent: 100 * mean, SD: math.Sqrt(variance), StderrPercent: 100 * math.Sqrt(variance/float64(sums.Rounds)),
		}
	}
	return rows
}

// An edgeFit is the edge as a straight line in the count, which smooths the noise of rare counts.
type edgeFit struct{ atZero, slope, variance float64 }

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
	return edgeFit{mean - slope*centre, slope, variance}, variance > 0 && slope > 3*math.Sqrt(variance/spread)
}

// legalUnits returns the least and the most whole units that the table takes.
func (s Stakes) legalUnits() (least, most int) {
	return max(1, int((s.Limits.Min+s.Unit-1)/s.Unit)), int(min(strategy.MaxUnits, s.Limits.Max/s.Unit))
}

// addKelly suggests a ramp that sits out where the one played does.
func (r *Report) addKelly(fit edgeFit) {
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
	r.KellyRamp = ramp.String()
}

func (f edgeFit) edge(count int) float64 { return f.atZero + f.slope*float64(count) }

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
