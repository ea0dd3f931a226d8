package sim

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func (m yardstick) noun() string {
	return [...]string{"edge", "win an hour", "SCORE", "chance of going broke"}[m]
}

// best names the yardstick at its best.
func (m yardstick) best() string {
	if m == byRuin {
		return "least " + m.noun()
	}
	return "best " + m.noun()
}

// favours reports whether a difference is for the better.
func (m yardstick) favours(difference float64) bool {
	if m == byRuin {
		return difference < 0
	}
	return difference > 0
}

// lengthFlag is the flag that narrows the yardstick's error.
func (m yardstick) lengthFlag() string {
	if m == byRuin {
		return "--trips"
	}
	return "--rounds"
}

func (m yardstick) heading() string {
	return [...]string{"Your edge", "Win an hour", "SCORE", "Go broke"}[m]
}

// write gives a value of the yardstick with its sign, and its error.
func (m yardstick) write(e estimate) (value, stderr string) {
	switch m {
	case byEdge:
		return fmt.Sprintf("%+.3f%%", e.value), fmt.Sprintf("±%.3f", e.stderr)
	case byHourly:
		return nearestCent(e.value).Signed(), "±" + nearestCent(e.stderr).Decimal()
	case byRuin:
		return fmt.Sprintf("%+.2f%%", e.value), fmt.Sprintf("±%.2f", e.stderr)
	default:
		return fmt.Sprintf("%+.2f", e.value), fmt.Sprintf("±%.2f", e.stderr)
	}
}

// A column of a comparison gives a cell for each run, or "" where there is nothing to say.
type column struct {
	heading string
	cell    func(*Variant) string
}

// figureColumn has a yardstick of each run, with its error.
func figureColumn(m yardstick) column {
	return column{m.heading(), func(v *Variant) string {
		e, ok := v.estimate(m)
		if !ok || (m == byScore && v.Inconclusive) {
			return ""
		}
		value, stderr := m.write(e)
		if m == byScore || m == byRuin {
			value = value[1:] // It has no sign.
		}
		return value + " " + stderr
	}}
}

// tripColumn has a figure of each run's trips.
func tripColumn(heading string, cell func(*TripReport) string) column {
	return column{heading, func(v *Variant) string {
		if v.Trip == nil {
			return ""
		}
		return cell(v.Trip)
	}}
}

// averageHeading is over the last of the figures of trips.
const averageHeading = "Average"

// columns returns the yardstick and its difference, and then the other figures, the most wanted first.
func (c Comparison) columns(m yardstick) []column {
	columns := []column{
		figureColumn(m),
		{"Difference", func(v *Variant) string {
			e, ok := v.minus(c[0], m)
			if !ok || v == c[0] {
				return ""
			}
			value, stderr := m.write(e)
			return value + " " + stderr
		}},
		tripColumn("Reach goal", func(t *TripReport) string { return optional(t.GoalPercent, ChanceText) }),
		tripColumn("End ahead", func(t *TripReport) string { return ChanceText(t.AheadPercent) }),
		tripColumn(averageHeading, func(t *TripReport) string { return t.MeanNet.Signed() + " ±" + t.MeanNetStderr.Decimal() }),
		{"Bankroll", func(v *Variant) string {
			if v.BankrollForRisk == nil || v.Inconclusive {
				return ""
			}
			return wholeEuros(*v.BankrollForRisk) + " ±" + wholeEuros(v.bankrollError())
		}},
		{"Ruin", func(v *Variant) string {
			if v.RuinPercent == nil || v.Trip != nil || (v.Inconclusive && !v.wentBroke()) {
				return ""
			}
			return v.ruinFigure().value
		}},
	}
	for _, other := range []yardstick{byHourly, byScore, byEdge} {
		if other != m {
			columns = append(columns, figureColumn(other))
		}
	}
	columns = append(columns, column{"Deviation", func(v *Variant) string { return fmt.Sprintf("%.3f", v.SD) }})
	return slices.DeleteFunc(columns, func(col column) bool {
		return !slices.ContainsFunc(c, func(v *Variant) bool { return col.cell(v) != "" })
	})
}

// table has a row for each run. Where the values are too long for that, it lists them
// first, and numbers the rows.
func (c Comparison) table(m yardstick, width int) (lines []string) {
	rows := make([][]string, 1+len(c))
	rows[0] = []string{"--" + c[0].Flag}
	for i, v := range c {
		rows[i+1] = []string{text.Safe(v.Value)}
	}
	for _, col := range c.columns(m) {
		rows[0] = append(rows[0], col.heading)
		for i, v := range c {
			cell := col.cell(v)
			if cell == "" {
				cell = "-"
			}
			rows[i+1] = append(rows[i+1], cell)
		}
	}
	// The yardstick, its difference and one more are wanted, and all the figures of trips.
	if crowded(rows, max(4, 1+slices.Index(rows[0], averageHeading)), width) {
		for i, row := range rows[1:] {
			number := strconv.Itoa(i + 1)
			lines = append(lines, text.Wrap(number+": "+rows[0][0]+" "+row[0], width)...)
			row[0] = number
		}
		rows[0][0] = ""
		lines = append(lines, "")
	}
	table := text.FitColumns(rows, width)
	best := 1 + slices.Index(c, c.best(m))
	table[0], table[best] = paint.Bold(table[0]), paint.Accent(table[best])
	return append(lines, table...)
}

// crowded reports whether the values leave no room for a column that numbers in their place
// would, among the first so many.
func crowded(rows [][]string, wantedColumns, width int) bool {
	const numberWidth = 2
	for columns := range min(len(rows[0]), wantedColumns) {
		var kept [][]string
		for _, row := range rows {
			kept = append(kept, row[:columns+1])
		}
		if over := text.Width(text.Columns(kept)[0]) - width; over > 0 {
			return over <= widestValue(rows)-numberWidth
		}
	}
	return false
}

func widestValue(rows [][]string) (widest int) {
	for _, row := range rows {
		widest = max(widest, text.Width(row[0]))
	}
	return widest
}
