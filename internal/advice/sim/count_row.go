package sim

import (
	"math"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// CountRow is the rounds that began at the counts From to To, at one unit on each spot.
// EVPercent and its error are of first bets, and SD is the whole round's.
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

// tails returns the level up to which the lowest levels hold so many rounds, and the
// level down to which the highest do.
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
func countRows(t *Tally, rounds int64, spotsAt func(count int) int) []CountRow {
	const rare = 500 // A count is rare if it begins fewer than one round in this many.
	low, high := tails(t, (rounds+99)/100)
	rows := []CountRow{}
	var sums Sums
	var firstBets int64
	for i, level := range t.Levels {
		if level.Rounds == 0 {
			continue
		}
		count := i + strategy.MinCount
		common := i < high && level.Rounds >= rounds/rare
		if len(rows) == 0 || (i > low && (common || i == high)) {
			rows = append(rows, CountRow{From: count})
			sums = Sums{}
			firstBets = 0
		}
		sums = sums.plus(level)
		firstBets += level.Rounds * int64(spotsAt(count))
		spots := float64(firstBets) / float64(sums.Rounds)
		mean, variance := sums.moments()
		row := &rows[len(rows)-1]
		*row = CountRow{
			From: row.From, To: count, Rounds: sums.Rounds, SharePercent: 100 * float64(sums.Rounds) / float64(rounds),
			EVPercent: 100 * mean / spots, SD: math.Sqrt(variance), StderrPercent: 100 * math.Sqrt(variance/float64(sums.Rounds)) / spots,
		}
	}
	return rows
}

func (row CountRow) label(first, last bool) string {
	switch {
	case row.From == row.To:
		return text.Signed(row.From)
	case first && last:
		return "any"
	case first:
		return text.Signed(row.To) + " or less"
	case last:
		return text.Signed(row.From) + " or more"
	}
	return text.Signed(row.From) + " to " + text.Signed(row.To)
}
