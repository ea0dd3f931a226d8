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
		*row = CountRow{row.From, count, sums.Rounds, 100 * float64(sums.Rounds) / float64(rounds), 100 * mean, math.Sqrt(variance)}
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

// kelly returns the steps, over the counts from low to high, that bet edge over
// variance of the bankroll. It returns none if no whole number of units is a legal bet.
func (f edgeFit) kelly(s Stakes, low, high int) (steps []strategy.Step) {
	least := max(1, math.Ceil(float64(s.Limits.Min)/float64(s.Unit)))
	most := min(strategy.MaxUnits, math.Floor(float64(s.Limits.Max)/float64(s.Unit)))
	if least > most {
		return nil
	}
	last := int(least)
	for count := low; count <= high; count++ {
		ideal := (f.atZero + f.slope*float64(count)) / f.variance * float64(s.Bankroll) / float64(s.Unit)
		if units := int(min(max(math.Round(ideal), least), most)); units > last {
			steps, last = append(steps, strategy.Step{Count: count, Units: units}), units
		}
	}
	steps = thinSteps(steps)
	if least > 1 && (len(steps) == 0 || steps[0].Count > strategy.MinCount) {
		steps = slices.Insert(steps, 0, strategy.Step{Count: strategy.MinCount, Units: int(least)})
	}
	if len(steps) == 0 {
		return []strategy.Step{{Count: 0, Units: 1}}
	}
	return steps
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
