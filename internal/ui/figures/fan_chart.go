package figures

import (
	"math"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/sim"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// A fanChart plots the bankroll of many trips over the hours: a band for 9 in 10 of them, a
// band for half, and a line for the middle one. It is green above the start and red below.
//
// Heights are in rows above the start. Unlike a graph's, a row's amount is that at its
// lower edge, so that no cell is both green and red.
type fanChart struct {
	*sim.TripReport
	scale
	// shaded tells the bands apart by their glyphs, where colours cannot.
	shaded bool
}

// A slice is one column of a fan: the heights of its percentiles.
type slice struct{ p5, p25, p50, p75, p95 float64 }

// A hue is the inks of one side of the start.
type hue struct{ bright, deep, tile, deepOnTile paint.Ink }

var (
	winning = hue{paint.Green, paint.GreenArea, paint.GreenTile, paint.GreenAreaOnTile}
	losing  = hue{paint.Red, paint.RedArea, paint.RedTile, paint.RedAreaOnTile}
)

// These are the glyphs of a shaded fan's bands. They differ in ASCII too.
const outerShade, innerShade = "▒", "█"

// newFanChart returns the fan with the finest round scale that fits so many rows, which must be 2 or more.
func newFanChart(r *sim.TripReport, rows int, shaded bool) fanChart {
	var low, high money.Cents
	for _, point := range r.Fan {
		low, high = min(low, point.P5-r.Bankroll), max(high, point.P95-r.Bankroll)
	}
	f := fanChart{TripReport: r, shaded: shaded}
	for perTick := 2; perTick <= max(rows/2, 2); perTick++ {
		s := scale{rowsPerTick: perTick}
		roundFigure(func(euros int64) bool {
			s.step = money.Cents(euros) * money.Euro
			s.above = max(int(math.Ceil(s.inRows(high))), 1)
			s.below = int(math.Ceil(s.inRows(-low)))
			return s.above+s.below <= rows
		})
		if f.step == 0 || s.inRows(money.Euro) > f.inRows(money.Euro) {
			f.scale = s
		}
	}
	return f
}

// draw returns the rows, and then the axis of hours.
func (f fanChart) draw(width int) (lines block) {
	ticks, ends := f.ticks(), f.endLabels()
	const narrowestLabelled = 60
	if width < narrowestLabelled {
		clear(ends)
	}
	margin := max(widthOf(ticks), text.Width(lang.Text("{axis}hours")))
	columns := f.columns(max(width-margin-1-widthOf(ends), 2))
	middle := f.middleLine(columns)
	for i, tick := range ticks {
		row := f.above - 1 - i
		var line strings.Builder
		for x, column := range columns {
			line.WriteString(f.cell(column, row, middle[[2]int{x, row}], x))
		}
		lines = append(lines, text.PadLeft(tick, margin)+paint.Dim("▕")+line.String()+ends[i])
	}
	return append(lines, paint.Dim(text.PadLeft(lang.Text("{axis}hours"), margin)+" "+f.hourTicks(len(columns))))
}

// ticks labels the rows from the top: with bankrolls if that leaves them round, and otherwise with winnings.
func (f fanChart) ticks() block {
	ticks := make(block, f.above+f.below)
	for i := range ticks {
		row := f.above - 1 - i
		switch net := money.Cents(row/f.rowsPerTick) * f.step; {
		case row == 0:
			ticks[i] = paint.Bold(f.Bankroll.Short())
		case row%f.rowsPerTick != 0 || net < -f.Bankroll:
		case f.Bankroll%(f.step/10) == 0:
			ticks[i] = paint.Dim((f.Bankroll + net).Short())
		default:
			ticks[i] = paint.Dim(signed(net))
		}
	}
	return ticks
}

// rowAt returns the row that holds a height.
func (f fanChart) rowAt(height float64) int {
	return min(max(int(math.Floor(height)), -f.below), f.above-1)
}

// endLabels gives the rows, from the top, the amounts that the trips end with. Of two on one row, the later is kept.
func (f fanChart) endLabels() block {
	labels := make(block, f.above+f.below)
	for _, amount := range []money.Cents{f.End.P25, f.End.P75, f.End.P5, f.End.P95, f.End.P50} {
		ink := paint.Green
		switch {
		case amount == f.End.P50:
			ink = paint.Accent
		case amount < f.Bankroll:
			ink = paint.Red
		}
		labels[f.above-1-f.rowAt(f.inRows(amount-f.Bankroll))] = " " + ink(amount.Short())
	}
	return labels
}

// columns returns so many slices, each on the straight line between the two nearest points.
func (f fanChart) columns(width int) []slice {
	columns := make([]slice, width)
	next := 1
	for x := range columns {
		hours := f.Hours * float64(x+1) / float64(width)
		for next < len(f.Fan)-1 && f.Fan[next].Hours < hours {
			next++
		}
		from, to := f.Fan[next-1], f.Fan[next]
		share := (hours - from.Hours) / (to.Hours - from.Hours)
		between := func(a, b money.Cents) float64 { return f.inRows(a-f.Bankroll) + share*f.inRows(b-a) }
		columns[x] = slice{between(from.P5, to.P5), between(from.P25, to.P25), between(from.P50, to.P50), between(from.P75, to.P75), between(from.P95, to.P95)}
	}
	return columns
}

// middleLine returns the glyphs of the middle trip's line, by column and row.
func (f fanChart) middleLine(columns []slice) map[[2]int]string {
	// The line keeps to its row until it is well out of it, or chance would make it jitter.
	const slack = 0.2
	glyphs := map[[2]int]string{}
	row := f.rowAt(math.Copysign(slack, columns[len(columns)-1].p50))
	for x, column := range columns {
		from := row
		if column.p50 < float64(row)-slack || column.p50 > float64(row+1)+slack {
			row = f.rowAt(column.p50)
		}
		for between := min(from, row); between <= max(from, row); between++ {
			glyphs[[2]int{x, between}] = "│"
		}
		switch {
		case row > from:
			glyphs[[2]int{x, from}], glyphs[[2]int{x, row}] = "╯", "╭"
		case row < from:
			glyphs[[2]int{x, from}], glyphs[[2]int{x, row}] = "╮", "╰"
		default:
			glyphs[[2]int{x, row}] = "─"
		}
	}
	return glyphs
}

// A cover is how many eighths of a cell lie below each edge of the bands.
type cover struct{ p5, p25, p75, p95 int }

// cell draws column x's part in one row. Middle is the line's glyph there, if it has one.
func (f fanChart) cell(column slice, row int, middle string, x int) string {
	eighths := func(height float64) int { return int(math.Round(8 * min(max(height-float64(row), 0), 1))) }
	c := cover{eighths(column.p5), eighths(column.p25), eighths(column.p75), eighths(column.p95)}
	inks := winning
	if row < 0 {
		inks = losing
	}
	switch outer, inner := c.p95-c.p5, c.p75-c.p25; {
	case middle != "" && (inner >= 4 || (!f.shaded && outer >= 4)):
		return inks.tile(middle)
	case middle != "":
		return paint.Accent(middle)
	case !f.shaded && outer > 0:
		return c.smooth(inks)
	case inner >= 4:
		return inks.bright(innerShade)
	case outer >= 4:
		return inks.bright(outerShade)
	case row%f.rowsPerTick == 0 && x%2 == 1:
		return paint.Dim(".")
	}
	return " "
}

// smooth draws a cell that the bands reach into. A cell has only two colours, so one
// with an outer edge of the fan goes to whichever band has more of it.
func (c cover) smooth(inks hue) string {
	outer, inner := c.p95-c.p5, c.p75-c.p25
	ink := inks.deep
	if 2*inner > outer {
		ink = inks.bright
	}
	switch {
	case outer == 8 && inner == 0:
		return inks.deep("█")
	case outer == 8 && c.p25 > 0:
		return inks.deepOnTile(rising[c.p25])
	case outer == 8 && c.p75 < 8:
		return inks.deepOnTile(hanging[8-c.p75])
	case outer == 8:
		return inks.tile(" ")
	case c.p5 < 8-c.p95:
		return ink(rising[c.p95])
	}
	return ink(hanging[8-c.p5])
}

// hourTicks numbers so many columns at round figures, and the last with the trip's length.
func (f fanChart) hourTicks(width int) string {
	last := sim.HoursText(f.Hours)
	room := float64(max(len(last), 3) + 4)
	// Steps are counted in hundredths of an hour.
	step := roundFigure(func(step int64) bool { return float64(step)/100/f.Hours*float64(width) >= room })
	line := "0"
	for hundredths := step; float64(hundredths) < 100*f.Hours; hundredths += step {
		hours := float64(hundredths) / 100
		label := sim.HoursText(hours)
		if at := int(hours/f.Hours*float64(width)) - (len(label)+1)/2; at+len(label)+2 <= width-len(last) {
			line = text.Pad(line, at) + label
		}
	}
	return spread(line, last, width)
}

// legend says what the bands and the line are.
func (f fanChart) legend(width int) block {
	outer := losing.deep("█") + winning.deep("█")
	inner := losing.tile(" ") + winning.tile(" ")
	middle := losing.tile("─") + winning.tile("─")
	if f.shaded {
		outer = losing.bright(outerShade) + winning.bright(outerShade)
		inner = losing.bright(innerShade) + winning.bright(innerShade)
	}
	entries := []string{outer + " " + paint.Dim(lang.Text("9 in 10 trips")), inner + " " + paint.Dim(lang.Text("half of them")), middle + " " + paint.Dim(lang.Text("the middle one"))}
	return centred(flow(entries, "   ", width), width)
}
