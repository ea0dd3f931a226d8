// Package amounttest holds the cases that both readers of amounts must pass: Go's, and the page's.
package amounttest

import (
	_ "embed"
	"encoding/csv"
	"strconv"
	"strings"
	"testing"
)

//go:embed amounts.tsv
var file string

// Case is an amount as it was typed, and its [Outcome].
type Case struct{ Typed, Want string }

// Cases returns the rows of amounts.tsv.
func Cases(tb testing.TB) []Case {
	tb.Helper()
	reader := csv.NewReader(strings.NewReader(file))
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	if err != nil {
		tb.Fatal(err)
	}
	var cases []Case
	for _, row := range rows[1:] {
		cases = append(cases, Case{Typed: row[0], Want: row[1]})
	}
	return cases
}

var causes = []string{"at most 64", "no amount", "another currency", "not an amount", "ambiguous", "whole cents", "too much", "above zero"}

// Outcome sums up a reader's answer: the cents, or the cause that its refusal names.
func Outcome(cents int64, err error) string {
	if err == nil {
		return strconv.FormatInt(cents, 10)
	}
	for _, cause := range causes {
		if strings.Contains(err.Error(), cause) {
			return cause
		}
	}
	return err.Error()
}
