package strategy

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const exampleHint = "`twentyone chart --format csv` writes a chart to start from"

// A sheet is a chart's file, part read.
type sheet struct {
	rules   blackjack.Rules
	comma   rune
	columns []int // the field of each of Ups; nil until a heading is found
	section Kind
	chart   Chart
	lines   map[Row]int // where each row was given
}

func readSheet(source string, rules blackjack.Rules) (*Chart, error) {
	s := sheet{rules: rules, lines: map[Row]int{}}
	for i, line := range strings.Split(source, "\n") {
		if err := s.read(line, i+1); err != nil {
			return nil, err
		}
	}
	if s.columns == nil {
		return nil, fault.Input("no line lists the dealer's cards, 2 to 10 and A, once each").WithHint(exampleHint)
	}
	return &s.chart, s.finish()
}

func (s *sheet) read(line string, number int) error {
	for _, comma := range ",;\t|" {
		if columns := upColumns(fields(line, comma)); columns != nil {
			s.comma, s.columns = comma, columns
			s.section = sectionOf(line, s.section)
			return nil
		}
	}
	if s.columns == nil {
		s.section = sectionOf(line, s.section)
		return nil
	}
	label, codes := s.split(fields(line, s.comma))
	rows := rowsOf(label, s.section)
	switch {
	case len(label) == 0 && s.holdsPlays(codes):
		return fault.Input("line %d: the hand is missing", number).WithHint("write it to the left of its plays")
	case rows == nil && s.holdsPlays(codes):
		return fault.Input("line %d: %s is not a hand", number, quote(strings.Join(label, " "))).
			WithHint("write hands as 16, 5-8, 17+, A,7 or 8,8, in cells formatted as text so that they do not turn into dates")
	case rows == nil:
		s.section = sectionOf(line, s.section)
	}
	for _, row := range rows {
		if err := s.fill(row, codes, number); err != nil {
			return err
		}
	}
	return nil
}

// fields splits one line. Reading by lines keeps a stray quote in a title from
// swallowing the chart.
func fields(line string, comma rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = comma, true, comma != '\t'
	record, _ := reader.Read() // only an empty line fails
	for i, field := range record {
		record[i] = strings.TrimSpace(field)
	}
	return record
}

// upColumns returns where each of Ups is in a heading, or nil for any other line.
func upColumns(record []string) (columns []int) {
	var values []int
	for _, field := range record {
		values = append(values, cardValue(strings.ToLower(field)))
	}
	for _, up := range Ups {
		i := slices.Index(values, up)
		if i < 0 || slices.Contains(values[i+1:], up) {
			return nil
		}
		columns = append(columns, i)
	}
	return columns
}

// split returns the fields left of the plays, and a code for each of Ups.
func (s *sheet) split(record []string) (label, codes []string) {
	first := max(slices.Min(s.columns), 1)
	shift := first - slices.Min(s.columns) // a heading may lack its corner
	record = append(record, make([]string, slices.Max(s.columns)+3)...)
	label = slices.Clone(record[:first])
	joined := record[first-1] + "," + record[first] // as A,7 is without its quotes
	if s.comma == ',' && record[slices.Max(s.columns)+shift+1] != "" && rowsOf([]string{joined}, s.section) != nil {
		label[first-1] = joined
		shift++
	}
	for _, column := range s.columns {
		codes = append(codes, record[column+shift])
	}
	return slices.DeleteFunc(label, func(field string) bool { return field == "" }), codes
}

// holdsPlays tells a row of the chart from a title or a legend.
func (s *sheet) holdsPlays(codes []string) bool {
	known := 0
	for _, code := range codes {
		if _, ok := playOf(code, Row{Pair, 8}, s.rules); ok {
			known++
		}
	}
	return known > len(codes)/2
}

func (s *sheet) fill(row Row, codes []string, line int) error {
	for i, up := range Ups {
		cell := Cell{row, up}
		play, ok := playOf(codes[i], row, s.rules)
		switch {
		case codes[i] == "":
			return fault.Input("line %d: the play for %s is missing", line, cell).WithHint(codesHint)
		case !ok:
			return fault.Input("line %d: %s is not a play for %s", line, quote(codes[i]), cell).WithHint(codesHint)
		case s.lines[row] > 0 && s.chart.At(cell) != play:
			return fault.Input("line %d: %s has another play on line %d", line, cell, s.lines[row]).
				WithHint("keep one of them, or put a heading (Hard, Soft, Pairs) above each section")
		}
		s.chart.Set(cell, play)
	}
	s.lines[row] = line
	return nil
}

// finish fills what a chart may leave unsaid, and names the rows that it may not.
func (s *sheet) finish() error {
	var missing []string
	for _, row := range Rows() {
		optional := row == Row{Hard, 4} || row == Row{Soft, 12}
		if s.lines[row] == 0 && !optional {
			missing = append(missing, row.String())
		}
		for _, up := range Ups {
			cell, play := Cell{row, up}, Play{First: blackjack.Hit}
			if row.Kind == Pair {
				play = s.chart.At(Cell{row.asTotal(), up})
			}
			if s.chart.At(cell) == (Play{}) {
				s.chart.Set(cell, play)
			}
		}
	}
	if len(missing) > 0 {
		return fault.Input("the chart is missing %s", text.List(missing, "and")).
			WithHint("add a row for each; one row may cover several totals, as 5-8 and 17+ do")
	}
	return nil
}
