package sim

import (
	"math"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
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

// countRows has a row for each count met, but each end is merged until it holds 1% of
// the rounds. A count that rounding all but skips, as in a single deck, joins the one below.
func countRows(t *Tally, rounds int64) []CountRow {
	const rare = 500 // to one against
	low, high := tails(t, (rounds+99)/100)
	rows := []CountRow{}
	var sums Sums
	for i, level := range t.Levels {
		if level.Rounds == 0 {
			continue
		}
		count := i + strategy.MinCount
		if len(rows) == 0 || (i > low && i < high && level.Rounds >= rounds/rare) || (i > low && i == high) {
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
