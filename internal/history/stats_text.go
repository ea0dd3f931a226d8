package history

import (
	"slices"

	"github.com/guptarohit/asciigraph"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const sittingsShown = 10

// Lines lays the statistics out for a terminal of this width.
func (s *Stats) Lines(width int) []string { return s.LinesWith(width, nil) }

// LinesWith is Lines with another section, after the tallies.
func (s *Stats) LinesWith(width int, section []string) []string {
	lines := s.funds()
	if s.Rounds == 0 {
		return append(lines, "", lang.Text("No finished rounds yet."))
	}
	for _, part := range [][]string{s.tallies(width), section, s.plot(width), s.sittingLines(width)} {
		if len(part) > 0 {
			lines = append(append(lines, ""), part...)
		}
	}
	return lines
}

func (s *Stats) funds() []string {
	rows := [][]string{{lang.Text("Deposit and top-ups"), (s.Deposited + s.Withdrawn).String()}}
	optional := func(label lang.Phrase, amount money.Cents) {
		if amount != 0 {
			rows = append(rows, []string{label.String(), amount.Signed()})
		}
	}
	optional("Withdrawn", -s.Withdrawn)
	rows = append(rows, []string{lang.Text("Net winnings"), s.Net.Signed()})
	optional("Open round", s.OpenNet-s.Staked)
	optional("Damaged records", s.Unexplained)
	return text.Columns(append(rows, []string{lang.Text("Balance"), s.Balance.String()}))
}

func (t *Tally) cells(heading lang.Phrase) []string {
	return []string{
		heading.String(), text.Number(t.Rounds), text.Number(t.Wins), text.Number(t.Losses), text.Number(t.Pushes), text.Number(t.Blackjacks),
		t.Wagered.String(), t.Net.Signed(), text.Number(t.WinStreak), text.Number(t.LossStreak),
		t.LargestWin.String(), t.LargestLoss.String(), t.Drawdown.String(),
	}
}

func (s *Stats) tallies(width int) []string {
	labels := []lang.Phrase{
		"", "Rounds", "Won", "Lost", "Pushed", "Blackjacks", "Wagered", "Net",
		"Win streak", "Loss streak", "Largest win", "Largest loss", "Drawdown",
	}
	table := func(columns ...[]string) []string {
		rows := make([][]string, len(labels))
		for i, label := range labels {
			rows[i] = []string{label.String()}
			for _, column := range columns {
				rows[i] = append(rows[i], column[i])
			}
		}
		return text.Columns(rows)
	}
	if s.Practice.Rounds == 0 {
		return table(s.cells("Overall"))
	}
	if lines := table(s.Fair.cells("Fair shoe"), s.Practice.cells("Stacked or seeded"), s.cells("Overall")); text.Width(lines[0]) <= width {
		return lines
	}
	return table(s.Fair.cells("{shoe}Fair"), s.Practice.cells("{shoe}Practice"))
}

func (s *Stats) plot(width int) []string {
	const height = 8
	points := s.balances.plotted()
	label := func(euros float64) string { return (money.Cents(euros+0.5) * money.Euro).Short() }
	if slices.Max(points)-slices.Min(points) < 2*height {
		label = func(euros float64) string { return money.Cents(euros*float64(money.Euro) + 0.5).String() }
	}
	room := max(width-text.Width(label(slices.Max(points)))-4, 2)
	// The library rounds points to rows counted from zero, but labels rows from the lowest point.
	steps := stepped(points, room)
	lowest := slices.Min(steps)
	for i := range steps {
		steps[i] -= lowest
	}
	plot := asciigraph.Plot(steps, asciigraph.Height(height), asciigraph.YAxisValueFormatter(func(above float64) string { return label(lowest + above) }))
	return append([]string{lang.Sprintf("Balance over %s", text.Count(s.Rounds, "round"))}, text.Lines(plot)...)
}

// stepped gives each of at least two columns its nearest point, where
// interpolating would show balances that were never held.
func stepped(points []float64, columns int) []float64 {
	steps := make([]float64, columns)
	last := columns - 1
	for i := range steps {
		steps[i] = points[(i*(len(points)-1)+last/2)/last]
	}
	return steps
}

func (s *Stats) lastSittings() []Sitting { return s.Sittings[max(0, len(s.Sittings)-sittingsShown):] }

func (s *Stats) sittingLines(width int) []string {
	shown := s.lastSittings()
	rows := [][]string{{
		lang.Text("Sitting"), lang.Text("Rounds"), lang.Text("Net"), lang.Text("Won"), lang.Text("Lost"), lang.Text("Wagered"), lang.Text("Drawdown"),
	}}
	practice := false
	for _, sitting := range shown {
		start := Stamp(sitting.Start)
		if sitting.Practice != 0 {
			start += "*"
			practice = true
		}
		rows = append(rows, []string{
			start, text.Number(sitting.Rounds), sitting.Net.Signed(), text.Number(sitting.Wins), text.Number(sitting.Losses),
			sitting.Wagered.String(), sitting.Drawdown.String(),
		})
	}
	lines := text.FitColumns(rows, width)
	if practice {
		lines = append(lines, lang.Text("* stacked or seeded"))
	}
	if len(shown) < len(s.Sittings) {
		lines = append(lines, lang.Sprintf("The last %d of %s.", len(shown), text.Count(len(s.Sittings), "sitting")))
	}
	return lines
}
