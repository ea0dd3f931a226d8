package analysis

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// A Filler gives a cell its text, of one or two columns, and its ink.
type Filler func(strategy.Cell) (string, paint.Ink)

// gridWidth is the least width that holds a [Grid].
const gridWidth = labelWidth + 10*cellWidth

const (
	labelWidth = 6
	cellWidth  = 3
	gutter     = 5
)

var titles = [...]lang.Phrase{strategy.Hard: "{grid}Hard", strategy.Soft: "{grid}Soft", strategy.Pair: "{grid}Pair"}

// Grid draws every cell of a chart: the totals beside the pairs where width
// allows, and otherwise above them. Neighbouring totals that look alike share a line.
func Grid(fill Filler, width int) []string {
	totals := slices.Concat(section(strategy.Hard, fill), []string{""}, section(strategy.Soft, fill))
	pairs := section(strategy.Pair, fill)
	if width < 2*gridWidth+gutter {
		return slices.Concat(totals, []string{""}, pairs)
	}
	for i, line := range pairs {
		if i == len(totals) {
			totals = append(totals, "")
		}
		totals[i] = text.Pad(totals[i], gridWidth+gutter) + line
	}
	return totals
}

func section(kind strategy.Kind, fill Filler) []string {
	head := gridCells(strategy.Row{}, func(c strategy.Cell) (string, paint.Ink) { return strategy.ValueName(c.Up), paint.Bold })
	lines := []string{text.Pad(paint.Bold(titles[kind].String()), labelWidth) + head}
	for _, b := range bands(kind, func(row strategy.Row) string { return gridCells(row, fill) }) {
		lines = append(lines, text.Pad(b.label(), labelWidth)+gridCells(b.first, fill))
	}
	return lines
}

func gridCells(row strategy.Row, fill Filler) string {
	var line strings.Builder
	gap := 0
	for _, up := range strategy.Ups {
		s, ink := fill(strategy.Cell{Row: row, Up: up})
		line.WriteString(strings.Repeat(" ", gap+1) + ink(s))
		gap = max(0, cellWidth-1-text.Width(s))
	}
	return line.String()
}

// A band is a run of rows that look alike.
type band struct{ first, last strategy.Row }

func bands(kind strategy.Kind, look func(strategy.Row) string) (all []band) {
	for _, row := range strategy.Rows() {
		n := len(all) - 1
		switch {
		case row.Kind != kind:
		case n >= 0 && kind != strategy.Pair && look(row) == look(all[n].first):
			all[n].last = row
		default:
			all = append(all, band{row, row})
		}
	}
	return all
}

func (b band) label() string {
	switch {
	case b.first.Kind == strategy.Pair:
		return strategy.ValueName(b.first.Total) + "," + strategy.ValueName(b.first.Total)
	case b.first == b.last:
		return fmt.Sprint(b.first.Total)
	default:
		return fmt.Sprint(b.first.Total, "-", b.last.Total)
	}
}
