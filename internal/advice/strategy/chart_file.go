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

// A chartReader reads a chart's file, a line at a time.
type chartReader struct {
	rules blackjack.Rules
	// comma is the character between fields, and columns the field of each of Ups.
	// Both come from the last heading, so columns is nil until one is found.
	comma   rune
	columns []int
	section Kind
	chart   Chart
	// lines holds the number of the line that gave each row.
	lines map[Row]int
}

func readChart(source string, rules blackjack.Rules) (*Chart, error) {
	r := chartReader{rules: rules, lines: map[Row]int{}}
	for i, line := range strings.Split(source, "\n") {
		if err := r.read(line, i+1); err != nil {
			return nil, err
		}
	}
	if r.columns == nil {
		return nil, fault.Input("no line lists the dealer's cards, 2 to 10 and A, once each").WithHint(exampleHint)
	}
	return &r.chart, r.finish()
}

// read takes a line: a heading, a row of plays, or a title that may start a section.
func (r *chartReader) read(line string, number int) error {
	for _, comma := range ",;\t|" {
		if columns := upColumns(fields(line, comma)); columns != nil {
			r.comma = comma
			r.columns = columns
			r.section = sectionOf(line, r.section)
			return nil
		}
	}
	if r.columns == nil {
		r.section = sectionOf(line, r.section)
		return nil
	}
	label, codes := r.split(fields(line, r.comma))
	rows := rowsOf(label, r.section)
	switch {
	case len(label) == 0 && r.holdsPlays(codes):
		return fault.Input("line %d: the hand is missing", number).WithHint("write it to the left of its plays")
	case rows == nil && r.holdsPlays(codes):
		return fault.Input("line %d: %s is not a hand", number, quote(strings.Join(label, " "))).
			WithHint("write hands as 16, 5-8, 17+, A,7 or 8,8, in cells formatted as text so that they do not turn into dates")
	case rows == nil:
		r.section = sectionOf(line, r.section)
	}
	for _, row := range rows {
		if err := r.fill(row, codes, number); err != nil {
			return err
		}
	}
	return nil
}

// fields splits one line. Reading by lines keeps a stray quote in a title from
// swallowing the chart.
func fields(line string, comma rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma = comma
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = comma != '\t'
	record, _ := reader.Read() // Only an empty line fails.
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
func (r *chartReader) split(record []string) (label, codes []string) {
	first := max(slices.Min(r.columns), 1)
	shift := first - slices.Min(r.columns) // A heading may lack its empty first field.
	record = append(record, make([]string, slices.Max(r.columns)+3)...)
	label = slices.Clone(record[:first])
	// A hand such as A,7 takes two fields if it has no quotes.
	joined := record[first-1] + "," + record[first]
	if r.comma == ',' && record[slices.Max(r.columns)+shift+1] != "" && rowsOf([]string{joined}, r.section) != nil {
		label[first-1] = joined
		shift++
	}
	for _, column := range r.columns {
		codes = append(codes, record[column+shift])
	}
	return slices.DeleteFunc(label, func(field string) bool { return field == "" }), codes
}

// holdsPlays tells a row of the chart from a title or a legend.
func (r *chartReader) holdsPlays(codes []string) bool {
	known := 0
	for _, code := range codes {
		if _, ok := playOf(code, Row{Pair, 8}, r.rules); ok {
			known++
		}
	}
	return known > len(codes)/2
}

func (r *chartReader) fill(row Row, codes []string, line int) error {
	for i, up := range Ups {
		cell := Cell{row, up}
		play, ok := playOf(codes[i], row, r.rules)
		switch {
		case codes[i] == "":
			return fault.Input("line %d: the play for %s is missing", line, cell).WithHint(codesHint)
		case !ok:
			return fault.Input("line %d: %s is not a play for %s", line, quote(codes[i]), cell).WithHint(codesHint)
		case r.lines[row] > 0 && r.chart.At(cell) != play:
			return fault.Input("line %d: %s has another play on line %d", line, cell, r.lines[row]).
				WithHint("keep one of them, or put a heading (Hard, Soft, Pairs) above each section")
		}
		r.chart.Set(cell, play)
	}
	r.lines[row] = line
	return nil
}

// finish fills what a chart may leave unsaid, and names the rows that it may not.
func (r *chartReader) finish() error {
	var missing []string
	for _, row := range Rows() {
		optional := row == Row{Hard, 4} || row == Row{Soft, 12}
		if r.lines[row] == 0 && !optional {
			missing = append(missing, row.String())
		}
		for _, up := range Ups {
			cell := Cell{row, up}
			play := Play{First: blackjack.Hit}
			if row.Kind == Pair {
				play = r.chart.At(Cell{row.asTotal(), up})
			}
			if r.chart.At(cell) == (Play{}) {
				r.chart.Set(cell, play)
			}
		}
	}
	if len(missing) > 0 {
		return fault.Input("the chart is missing %s", text.List(missing, "and")).
			WithHint("add a row for each; one row may cover several totals, as 5-8 and 17+ do")
	}
	return nil
}
