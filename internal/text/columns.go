package text

import (
	"slices"
	"strings"
)

// Columns lines up rows of equal length: the first column to the left, and the
// others, which hold figures, to the right.
func Columns(rows [][]string) []string {
	lines := make([]string, len(rows))
	for column := range rows[0] {
		width := 0
		for _, row := range rows {
			width = max(width, Width(row[column]))
		}
		for i, row := range rows {
			if column == 0 {
				lines[i] = Pad(row[0], width)
			} else {
				lines[i] += "  " + PadLeft(row[column], width)
			}
		}
	}
	return lines
}

// FitColumns is [Columns] without as many of the last columns as width requires.
func FitColumns(rows [][]string, width int) []string {
	rows = slices.Clone(rows)
	for {
		lines := Columns(rows)
		if Width(lines[0]) <= width || len(rows[0]) <= 2 {
			return lines
		}
		for i, row := range rows {
			rows[i] = row[:len(row)-1]
		}
	}
}

// Lines splits s into its lines.
func Lines(s string) []string { return strings.Split(strings.TrimSuffix(s, "\n"), "\n") }
