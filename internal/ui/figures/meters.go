package figures

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const barGlyph = "▆"

// A share is one part of a whole.
type share struct {
	count int
	word  string
	ink   paint.Ink
}

// A meter is a figure, a bar of the shares behind it, and their counts.
type meter struct {
	title, figure string
	shares        []share
	// remark follows the counts. It stands alone while there are no shares.
	remark string
}

// draw gives the bar a line of its own, unless the meter is to be compact.
func (m meter) draw(width int, compact bool) block {
	var counts []string
	for _, s := range m.shares {
		counts = append(counts, s.ink(text.Number(s.count)+" "+s.word))
	}
	if m.remark != "" {
		counts = append(counts, paint.Dim(m.remark))
	}
	legend := flow(counts, paint.Dim(" · "), width)
	figure := paint.Accent(m.figure)
	if compact {
		title := spread(paint.Bold(m.title), figure, text.Width(lang.Text("Right decisions")+" 100%")) + " "
		return slices.Concat(block{title + m.bar(width-text.Width(title))}, legend)
	}
	return slices.Concat(block{Heading(m.title, figure, width), m.bar(width)}, legend)
}

// bar leaves a gap between the shares, and a cell at least for each that is not empty.
func (m meter) bar(width int) string {
	shares := slices.DeleteFunc(slices.Clone(m.shares), func(s share) bool { return s.count == 0 })
	if len(shares) == 0 {
		return paint.Dim(repeat("·", width))
	}
	total := 0
	for _, s := range shares {
		total += s.count
	}
	spare := max(width-2*len(shares)+1, 0)
	var parts []string
	for _, s := range shares {
		cells := int(math.Round(float64(spare) * float64(s.count) / float64(total)))
		parts = append(parts, s.ink(repeat(barGlyph, 1+cells)))
		spare -= cells
		total -= s.count
	}
	return strings.Join(parts, " ")
}

// percent is 0% only for none, and 100% only for all.
func percent(part, whole int) string {
	rounded := int(math.Round(100 * float64(part) / float64(whole)))
	if part > 0 && part < whole {
		rounded = min(max(rounded, 1), 99)
	}
	return fmt.Sprint(rounded, "%")
}

// A gain is a labelled amount, which is a loss if it is below zero.
type gain struct {
	label  string
	amount money.Cents
	// unknown stands in for an amount that has not been worked out.
	unknown bool
}

// gainBars draws losses to the left of an axis and gains to its right, to one scale.
func gainBars(gains []gain, width int) (lines block) {
	var rows [][]string
	var low, high money.Cents
	for _, g := range gains {
		amount := paint.Net(g.amount)
		if g.unknown {
			amount = paint.Dim("?")
		}
		rows = append(rows, []string{g.label, amount})
		low, high = min(low, g.amount), max(high, g.amount)
	}
	labels := text.Columns(rows)
	room := max(width-widthOf(labels)-2, 0)
	cells := func(amount money.Cents) int {
		if amount <= 0 {
			return 0
		}
		return max(1, int(float64(room-1)*float64(amount)/float64(high-low)))
	}
	for i, g := range gains {
		left := text.PadLeft(paint.Red(repeat(barGlyph, cells(-g.amount))), cells(-low))
		lines = append(lines, labels[i]+" "+left+paint.Dim("│")+paint.Green(repeat(barGlyph, cells(g.amount))))
	}
	return lines
}
