package analysis

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// chartIndices are a counter's departures from a chart.
type chartIndices struct {
	counter strategy.Counter
	indices []strategy.Index
	decks   int
}

// WithIndices returns the chart, followed by a counter's indices.
func (c Chart) WithIndices(counter strategy.Counter, indices []strategy.Index) Chart {
	indices = slices.Clone(indices)
	strategy.SortIndices(indices)
	c.counting = &chartIndices{counter, indices, c.rules.Decks}
	return c
}

// indexTables is a counter's indices, laid out for a reader.
type indexTables struct {
	Title    string
	Notes    []string
	Sections []pageSection
}

// noIndex fills a cell in which the chart is followed at every count.
const noIndex = "."

var indexTitles = map[blackjack.Action]string{
	blackjack.Surrender: "Surrender", blackjack.Split: "Split", blackjack.Double: "Double", blackjack.Stand: "Stand",
}

func (c *chartIndices) tables() *indexTables {
	if c == nil {
		return nil
	}
	t := &indexTables{Title: "Indices for " + c.counter.Name}
	insurance := "Decline insurance."
	for _, index := range c.indices {
		if index.Action == blackjack.Insure {
			insurance = fmt.Sprintf("Take insurance at %s or %s.", text.Signed(index.Count), side(index))
		} else {
			t.add(index)
		}
	}
	t.Notes = []string{
		c.counter.Convention(c.decks),
		"Make a play at its index or above (with ≤, or below), and not otherwise. Weigh the tables from the top. " +
			"Where there is no index, follow the chart.",
		insurance,
	}
	return t
}

// add takes indices in the order that they are generated: by action, then by row.
func (t *indexTables) add(index strategy.Index) {
	if n := len(t.Sections); n == 0 || t.Sections[n-1].Title != indexTitles[index.Action] {
		t.Sections = append(t.Sections, pageSection{Title: indexTitles[index.Action]})
	}
	s := &t.Sections[len(t.Sections)-1]
	label := index.Cell.Row.String()
	if n := len(s.Rows); n == 0 || s.Rows[n-1].Label != label {
		s.Rows = append(s.Rows, pageRow{label, slices.Repeat([]string{noIndex}, len(strategy.Ups))})
	}
	code := text.Signed(index.Count)
	if index.Below {
		code = "≤" + code
	}
	s.Rows[len(s.Rows)-1].Codes[slices.Index(strategy.Ups, index.Cell.Up)] = code
}

func side(index strategy.Index) string {
	if index.Below {
		return "below"
	}
	return "above"
}

func (c *chartIndices) lines(width int) []string {
	t := c.tables()
	if t == nil {
		return nil
	}
	lines := append([]string{""}, text.Wrap(t.Title, width)...)
	for _, note := range t.Notes {
		lines = append(lines, text.Wrap(note, width)...)
	}
	columns := len(strategy.Ups)
	if text.Width(pageRow{Codes: strategy.UpNames()}.line()) > width {
		columns /= 2
	}
	for _, s := range t.Sections {
		for from := 0; from < len(strategy.Ups); from += columns {
			lines = append(lines, s.indexLines(from, from+columns)...)
		}
	}
	return lines
}

// indexLines draws some of a table's columns, without the rows that have no index in them.
func (s pageSection) indexLines(from, to int) []string {
	var rows []string
	for _, row := range s.Rows {
		codes := row.Codes[from:to]
		if slices.ContainsFunc(codes, func(code string) bool { return code != noIndex }) {
			rows = append(rows, pageRow{row.Label, codes}.line())
		}
	}
	if rows == nil {
		return nil
	}
	return append([]string{"", pageRow{s.Title, strategy.UpNames()[from:to]}.line()}, rows...)
}

func (r pageRow) line() string {
	var line strings.Builder
	line.WriteString(text.Pad(r.Label, len("Surrender")))
	for _, code := range r.Codes {
		line.WriteString(text.PadLeft(code, text.Width(" ≤+10")))
	}
	return line.String()
}

// indexRecord is an index as CSV and JSON give it. Insurance has no hand.
type indexRecord struct {
	Action blackjack.Action `json:"action"`
	Hand   string           `json:"hand,omitempty"`
	Up     string           `json:"up"`
	Index  int              `json:"index"`
	AtOr   string           `json:"at_or"`
}

func (c *chartIndices) records() []indexRecord {
	records := []indexRecord{}
	for _, index := range c.indices {
		r := indexRecord{index.Action, index.Cell.Row.String(), strategy.ValueName(index.Cell.Up), index.Count, side(index)}
		if index.Action == blackjack.Insure {
			r.Hand, r.Up = "", strategy.ValueName(1)
		}
		records = append(records, r)
	}
	return records
}

func (c *chartIndices) csv() []string {
	lines := []string{strategy.IndexHeading}
	for _, r := range c.records() {
		lines = append(lines, fmt.Sprintf("%s,%s,%s,%d,%s", r.Action, r.Hand, r.Up, r.Index, r.AtOr))
	}
	return lines
}

type countJSON struct {
	strategy.CountReport
	Indices []indexRecord `json:"indices"`
}

func (c *chartIndices) json() *countJSON {
	if c == nil {
		return nil
	}
	return &countJSON{c.counter.Report(c.decks), c.records()}
}
