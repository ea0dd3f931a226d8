package figures

import (
	"math"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/sim"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Trip is the page of what happens to a bankroll on a trip.
type Trip struct {
	*sim.TripReport
	// Setting names the table and the bet in a few words, and Notes say what was assumed.
	Setting string
	Notes   []string
	// Shaded is for a terminal that may have no colours, or no faint ones.
	Shaded bool
}

// Draw returns the page for a room of that size. The chances and the fan fit the
// height, and the details follow them.
func (t Trip) Draw(width, height int) []string {
	const shortestFan, tallestFan, tallRoom, roomyFan = 4, 28, 30, 9
	head := stack(block{t.heading(width)}, t.chanceBars(width))
	details := stack(t.endings(width), t.smallPrint(width))
	foot := slices.Concat(fanChart{shaded: t.Shaded}.legend(width), centred(paragraph(paint.None, t.Average(), width), width))
	const aroundFan = 2 // These rows are a blank one and the axis.
	rows := height - len(head) - len(foot) - aroundFan
	switch {
	case width >= twoColumns && height >= tallRoom:
		half := (width - gutter) / 2
		head = stack(block{t.heading(width)}, t.chanceNumerals(width))
		details = beside(gutter, t.endings(half), slices.Concat(block{Heading(lang.Text("How this was worked out"), "", half)}, t.smallPrint(half)))
		rows = max(height-len(head)-len(foot)-aroundFan-len(details)-1, roomyFan)
	case rows < roomyFan:
		head = slices.Concat(block{t.heading(width)}, t.chanceBars(width))
		foot = fanChart{shaded: t.Shaded}.legend(width)
		details = stack(paragraph(paint.None, t.Average(), width), details)
		rows = height - len(head) - len(foot) - aroundFan
	}
	plot := newFanChart(t.TripReport, min(max(rows, shortestFan), tallestFan), t.Shaded).draw(width)
	return clipped(stack(head, slices.Concat(plot, foot), details), width)
}

// Lines returns the page for printing: the answer in words, and then the figures.
func (t Trip) Lines(width int) []string {
	const fanRows = 14
	answer := paragraph(paint.Bold, t.Question(), width)
	for _, sentence := range append(t.Chances(), t.Average()) {
		answer = append(answer, paragraph(paint.None, sentence, width)...)
	}
	f := newFanChart(t.TripReport, fanRows, t.Shaded)
	plot := slices.Concat(block{Heading(lang.Text("Your bankroll over the hours"), "", width)}, f.draw(width), f.legend(width))
	lines := clipped(stack(answer, t.chanceBars(width), t.endings(width), plot, t.smallPrint(width)), width)
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}

func (t Trip) heading(width int) string {
	if text.Width(t.Title()+" - "+t.Setting) > width {
		return Heading(t.Title(), "", width)
	}
	return Heading(t.Title(), paint.Dim(t.Setting), width)
}

// A chance is one of a trip's outcomes, and how often it comes.
type chance struct {
	label   string
	percent float64
	ink     paint.Ink
}

func (t Trip) chances() []chance {
	chances := []chance{{lang.Text("Go broke"), t.RuinPercent, paint.Red}}
	if t.GoalPercent != nil {
		chances = append(chances, chance{lang.Sprintf("Reach %s", t.Goal.Short()), *t.GoalPercent, paint.Info})
	}
	return append(chances, chance{lang.Text("End ahead"), t.AheadPercent, paint.Green})
}

// bar fills its share of a width, and a cell at least for what can happen.
func (c chance) bar(width int) string {
	cells := int(math.Round(c.percent / 100 * float64(width)))
	if c.percent > 0 {
		cells = max(cells, 1)
	}
	return c.ink(repeat(barGlyph, cells)) + paint.Dim(repeat("·", width-cells))
}

// chanceBars gives each chance a row.
func (t Trip) chanceBars(width int) block {
	chances := t.chances()
	var rows [][]string
	for _, c := range chances {
		rows = append(rows, []string{c.label, paint.Bold(sim.ChanceText(c.percent))})
	}
	lines := text.Columns(rows)
	room := width - widthOf(lines) - 1
	for i, c := range chances {
		lines[i] += " " + c.bar(room)
	}
	return lines
}

// chanceNumerals sets the chances side by side, in large type.
func (t Trip) chanceNumerals(width int) block {
	chances := t.chances()
	each := (width+gutter)/len(chances) - gutter
	var tiles []block
	for _, c := range chances {
		tile := block{paint.Bold(c.label)}
		for _, row := range Numerals(sim.ChanceText(c.percent)) {
			tile = append(tile, c.ink(row))
		}
		tiles = append(tiles, append(centred(tile, each), c.bar(each)))
	}
	return beside(gutter, tiles...)
}

// endings lists the percentiles of what is taken home.
func (t Trip) endings(width int) block {
	rows := [][]string{{paint.Dim(lang.Text("Luck")), paint.Dim(lang.Text("You have")), paint.Dim(lang.Text("Net")), paint.Dim(lang.Text("Percentile"))}}
	add := func(luck lang.Phrase, amount money.Cents, percentile string) {
		net := paint.Green(signed(amount - t.Bankroll))
		if amount < t.Bankroll {
			net = paint.Red(signed(amount - t.Bankroll))
		}
		rows = append(rows, []string{luck.String(), amount.Short(), net, paint.Dim(percentile)})
	}
	add("{luck}Very good", t.End.P95, "95")
	add("{luck}Good", t.End.P75, "75")
	add("{luck}Middling", t.End.P50, "50")
	add("{luck}Bad", t.End.P25, "25")
	add("{luck}Very bad", t.End.P5, "5")
	return slices.Concat(block{Heading(lang.Text("What you take home"), "", width)}, text.FitColumns(rows, width))
}

func (t Trip) smallPrint(width int) block {
	return slices.Concat(paragraph(paint.Info, strings.Join(t.Notes, " "), width), paragraph(paint.Dim, t.Method(), width))
}
