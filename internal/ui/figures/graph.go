package figures

import (
	"math"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// graph plots winnings by round, as an area: green above where they began, and red below.
type graph struct {
	rounds int
	// after gives the winnings after so many rounds.
	after func(rounds int) money.Cents
	// start, if it is not 0, is a balance to which adding the winnings gives the balance.
	start money.Cents
}

// A scale gives each row of a graph its amount, which is that at the row's middle.
type scale struct {
	// step is the round amount from one tick to the next, which are rowsPerTick apart.
	step        money.Cents
	rowsPerTick int
	// above and below count the rows on either side of the row of zero.
	above, below int
}

func (s scale) inRows(amount money.Cents) float64 {
	return float64(amount) / float64(s.step) * float64(s.rowsPerTick)
}

// roundFigure returns the first of 1, 2, 5, 10, 20 and so on that is enough.
func roundFigure(enough func(int64) bool) int64 {
	for power := int64(1); ; power *= 10 {
		for _, figure := range [...]int64{power, 2 * power, 5 * power} {
			if enough(figure) || power > math.MaxInt64/10_000 {
				return figure
			}
		}
	}
}

// scaleFor returns the finest scale with round ticks that holds low and high in so many rows.
func scaleFor(low, high money.Cents, rows int) (best scale) {
	for perTick := min(rows/3, 2); perTick <= max(rows/3, 2); perTick++ {
		s := scale{rowsPerTick: max(perTick, 1)}
		roundFigure(func(euros int64) bool {
			s.step = money.Cents(euros) * money.Euro
			s.above = int(math.Ceil(s.inRows(high) - 0.5))
			s.below = int(math.Ceil(s.inRows(-low) - 0.5))
			return s.above+s.below < rows
		})
		if best.step == 0 || s.inRows(money.Euro) > best.inRows(money.Euro) {
			best = s
		}
	}
	switch spare := rows - 1 - best.above - best.below; {
	case low == 0 && high > 0:
		best.above += spare
	case high == 0 && low < 0:
		best.below += spare
	default:
		best.above += spare - spare/2
		best.below += spare / 2
	}
	return best
}

// draw returns so many rows and then the axis of rounds. Its ticks are balances if
// that leaves them round, and otherwise winnings.
func (g graph) draw(width, rows int) (lines block, showsBalance bool) {
	var low, high money.Cents
	const mostSamples = 1024
	for i, n := 1, min(g.rounds, mostSamples); i <= n; i++ {
		amount := g.after(i * g.rounds / n)
		low, high = min(low, amount), max(high, amount)
	}
	s := scaleFor(low, high, rows)
	showsBalance = g.start > 0 && g.start%s.step == 0 && s.inRows(g.start) >= float64(s.below)
	ticks := make(block, rows)
	for i := range ticks {
		row := s.above - i
		switch amount := money.Cents(row/s.rowsPerTick) * s.step; {
		case row%s.rowsPerTick != 0:
		case showsBalance:
			ticks[i] = (g.start + amount).Short()
		default:
			ticks[i] = signed(amount)
		}
	}
	margin := widthOf(ticks)
	columns := g.columns(max(width-margin-2, 1))
	for i, tick := range ticks {
		ink, axis := paint.Dim, " │"
		if tick != "" {
			axis = " ┤"
		}
		if i == s.above {
			ink = paint.Bold
		}
		lines = append(lines, text.PadLeft(ink(tick), margin)+paint.Dim(axis)+g.row(s, s.above-i, columns))
	}
	return append(lines, paint.Dim(text.PadLeft(text.Clip(lang.Text("{axis}round"), margin+1), margin)+"  "+g.roundTicks(columns))), showsBalance
}

// columns returns the round that each column shows, or 0 for none. A few rounds are a bar each.
func (g graph) columns(width int) []int {
	const fewestBars, narrowestBar = 10, 3
	columns := make([]int, width)
	bar := width / max(g.rounds, fewestBars)
	for i := range columns {
		switch {
		case bar < narrowestBar:
			columns[i] = ((i+1)*g.rounds + width - 1) / width
		case i%bar != 0 && i/bar < g.rounds:
			columns[i] = i/bar + 1
		}
	}
	return columns
}

// row draws the row that is so many above that of zero.
func (g graph) row(s scale, row int, columns []int) string {
	var line strings.Builder
	for i, round := range columns {
		height := 0.0
		if round > 0 {
			height = s.inRows(g.after(round))
		}
		switch glyph := areaGlyph(height, row); {
		case glyph != "" && height > 0:
			line.WriteString(paint.GreenArea(glyph))
		case glyph != "":
			line.WriteString(paint.RedArea(glyph))
		case row == 0:
			line.WriteString(paint.Dim("─"))
		case row%s.rowsPerTick == 0 && i%2 == 1:
			line.WriteString(paint.Dim("·"))
		default:
			line.WriteString(" ")
		}
	}
	return line.String()
}

// These fill a cell by eighths. Few blocks hang from the top, so a fall is drawn more coarsely.
var (
	rising  = [...]string{"", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}
	hanging = [...]string{"", "▔", "▔", "▀", "▀", "▀", "▀", "█", "█"}
)

// areaGlyph is the part in one row of a column that reaches from zero to a height in rows.
func areaGlyph(height float64, row int) string {
	eighths := func(reach float64) int { return int(math.Round(8 * min(max(reach+0.5, 0), 1))) }
	switch {
	case row == 0 && height > 0:
		return "▀"
	case row == 0 && height < 0:
		return "▄"
	case row > 0:
		return rising[eighths(height-float64(row))]
	case row < 0:
		return hanging[eighths(float64(row)-height)]
	}
	return ""
}

// roundTicks numbers the columns at round figures.
func (g graph) roundTicks(columns []int) string {
	last := 0
	for i, round := range columns {
		if round == g.rounds {
			last = i
		}
	}
	room := len(text.Number(g.rounds)) + 4
	step := int(roundFigure(func(step int64) bool { return int(step)*(last+1) >= room*g.rounds || int(step) > g.rounds/2 }))
	line := ""
	for round, column := step, 0; round <= g.rounds; round += step {
		for columns[column] < round {
			column++
		}
		end := column
		for end+1 < len(columns) && columns[end+1] == columns[column] {
			end++
		}
		label := text.Number(round)
		if at := min((column+end+1-len(label))/2, len(columns)-len(label)); at > len(line) || line == "" {
			line = text.Pad(line, at) + label
		}
	}
	return line
}

// signed writes a gain or a loss with its sign, and no cents where it has none.
func signed(amount money.Cents) string {
	if amount > 0 {
		return "+" + amount.Short()
	}
	return amount.Short()
}
