package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// countTable lists the edge at each count, with a bar for it where there is room.
func (r *Report) countTable(width int) []string {
	rows := [][]string{{"Running count", "Rounds", "Your edge", "Error", "Units"}}
	if r.config.Player.Counter.Balanced() {
		rows[0][0] = "True count"
	}
	if r.config.Bot != nil {
		rows[0][4] = "Mean units"
	}
	partly := slices.ContainsFunc(r.ByCount, func(row CountRow) bool {
		played := r.betsIn(row).Rounds
		return played > 0 && played < row.Rounds
	})
	if partly {
		rows[0] = append(rows[0], "Bet on")
	}
	var worst, best float64
	for i, row := range r.ByCount {
		worst, best = min(worst, row.EVPercent), max(best, row.EVPercent)
		rows = append(rows, []string{row.label(i == 0, i == len(r.ByCount)-1),
			fmt.Sprintf("%.1f%%", row.SharePercent), fmt.Sprintf("%+.2f%%", row.EVPercent), fmt.Sprintf("±%.2f%%", row.StderrPercent), r.unitsIn(row)})
		if partly {
			rows[i+1] = append(rows[i+1], ChanceText(100*float64(r.betsIn(row).Rounds)/float64(row.Rounds)))
		}
	}
	lines := text.FitColumns(rows, width)
	room := width - text.Width(lines[0]) - 4 // The four are a gap, the axis, and a cell lost to rounding.
	if room < 8 || best == worst {
		return lines
	}
	cells := func(percent float64) int { return int(math.Round(max(0, percent) / (best - worst) * float64(room))) }
	for i, row := range r.ByCount {
		loss, gain := strings.Repeat("░", cells(-row.EVPercent)), strings.Repeat("█", cells(row.EVPercent))
		lines[i+1] += "  " + text.PadLeft(loss, cells(-worst)) + "│" + gain
	}
	return lines
}

// betsAt returns the bets that were made at a count. A round that was watched or sat out has none.
func (r *Report) betsAt(count int) Bets {
	level := count - strategy.MinCount
	if r.config.Bot != nil {
		return r.tally.BotBets[level]
	}
	units := r.config.Player.Ramp.Units(count)
	if units == 0 {
		return Bets{}
	}
	rounds := r.tally.seated(level).Rounds
	return Bets{rounds, float64(rounds) * float64(units)}
}

func (r *Report) betsIn(row CountRow) (bets Bets) {
	for count := row.From; count <= row.To; count++ {
		bets = bets.plus(r.betsAt(count))
	}
	return bets
}

// unitsIn writes the least and the most that were bet at a row's counts: "4", "2x4" or "4-2x4".
// For a bot, which has no ramp, it writes the mean.
func (r *Report) unitsIn(row CountRow) string {
	bets := r.betsIn(row)
	if bets.Rounds == 0 {
		return "0"
	}
	if r.config.Bot != nil {
		mean := strconv.FormatFloat(bets.Units/float64(bets.Rounds), 'f', 1, 64)
		if r.Spots > 1 {
			return fmt.Sprintf("%dx%s", r.Spots, mean)
		}
		return mean
	}
	var wagers []strategy.Wager
	for count := row.From; count <= row.To; count++ {
		if r.betsAt(count).Rounds > 0 {
			wagers = append(wagers, strategy.Wager{Units: r.config.Player.Ramp.Units(count), Spots: r.config.spotsAt(count)})
		}
	}
	byTotal := func(a, b strategy.Wager) int { return cmp.Or(a.Units*a.Spots-b.Units*b.Spots, a.Spots-b.Spots) }
	least, most := wagerText(slices.MinFunc(wagers, byTotal)), wagerText(slices.MaxFunc(wagers, byTotal))
	if least == most {
		return least
	}
	return least + "-" + most
}

func wagerText(w strategy.Wager) string {
	if w.Spots == 1 {
		return text.Number(w.Units)
	}
	return w.String()
}
