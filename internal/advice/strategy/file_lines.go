package strategy

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"
)

// separators are the characters that may stand between fields. A space stands for
// columns that are lined up by eye.
const separators = ",;\t| "

// linesOf splits a file whose lines end as on any system.
func linesOf(source string) []string {
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source), "\n")
}

// fields splits one line. Reading by lines keeps a stray quote in a title from
// swallowing the chart.
func fields(line string, separator rune) []string {
	var record []string
	switch {
	case separator == ' ':
		record = strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|│┃║", r) })
	case strings.Contains(line, `"`):
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma = separator
		reader.LazyQuotes = true
		reader.TrimLeadingSpace = separator != '\t'
		record, _ = reader.Read() // Only an empty line fails.
	default:
		record = strings.Split(line, string(separator))
	}
	for i, field := range record {
		record[i] = strings.TrimFunc(field, isDecoration)
	}
	if separator == ' ' {
		return filled(record)
	}
	return record
}

// isDecoration accepts what may stand around a field: space, quotes and Markdown's emphasis.
func isDecoration(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("*`\"':", r) }

// mentions reports whether a line holds any of some words, in any letter case.
func mentions(line string, words ...string) bool {
	line = strings.ToLower(line)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(line, word) })
}

// filled returns the fields that are not empty.
func filled(record []string) []string {
	return slices.DeleteFunc(slices.Clone(record), func(field string) bool { return field == "" })
}

// fieldAt returns a field, or "" if the record has no such field.
func fieldAt(record []string, i int) string {
	if i < 0 || i >= len(record) {
		return ""
	}
	return record[i]
}
