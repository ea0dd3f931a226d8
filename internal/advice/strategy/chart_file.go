package strategy

import (
	"cmp"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	exampleHint = "`twentyone chart --format csv` writes a chart to start from"
	upHint      = "write the dealer's card as 2 to 10, or A"
)

// A chartReader gives the cells of a sheet their meaning.
type chartReader struct {
	dialect
	labels labels
	chart  Chart
	// lines holds the number of the line that gave each cell.
	lines map[Cell]int
	// unknown has the cells of each code that is no play, and unknownCodes those codes in order.
	unknown      map[string][]entryAt
	unknownCodes []string
	spare        []string
	// clashed is the last line that was refused for giving a cell a second play.
	clashed int
	// last is the hand that was read last, which the cells of a row share.
	last struct {
		hand    string
		section Kind
		rows    []Row
		ok      bool
	}
}

// An entryAt is an entry, and a cell that it is for.
type entryAt struct {
	entry
	cell Cell
}

// readChart reads the lines of a chart's file. The chart is of no use if there are faults.
func readChart(lines []string, rules blackjack.Rules) (*Chart, *findings) {
	s := readSheet(lines)
	if len(s.entries) == 0 {
		return nil, &s.findings
	}
	r := chartReader{
		dialect: dialect{s, rules, map[string]bool{}, map[string]bool{}},
		labels:  labelsOf(s.entries),
		lines:   map[Cell]int{},
		unknown: map[string][]entryAt{},
	}
	for _, e := range s.entries {
		r.written[squash(e.code)] = true
		if rows, _ := r.rowsOf(e); len(rows) > 0 && rows[0].Kind != Pair {
			r.onTotals[squash(e.code)] = true
		}
	}
	for _, e := range s.entries {
		r.read(e)
	}
	if r.labels.pairTotals {
		r.assume("pairs are read by their totals, so that 16 is 8,8")
	}
	if r.labels.softCards {
		r.assume("soft hands are read by the card beside the ace, so that 7 is A,7")
	}
	if r.spare != nil {
		r.assume("no hand is played from %s, so the plays there are left out", namesOf(r.spare))
	}
	r.refuseUnknownCodes()
	if s.unheaded && len(s.faults) == 0 {
		r.settleColumns()
	}
	r.finish()
	r.layOver()
	s.tellOfUnread()
	return &r.chart, &s.findings
}

func (r *chartReader) rowsOf(e entry) (rows []Row, ok bool) {
	if e.hand != r.last.hand || e.section != r.last.section {
		r.last.hand, r.last.section = e.hand, e.section
		r.last.rows, r.last.ok = r.labels.rows(e.hand, e.section)
	}
	return r.last.rows, r.last.ok
}

func (r *chartReader) read(e entry) {
	rows, ok := r.rowsOf(e)
	switch {
	case e.hand == "":
		r.refuse(e.line, "write the hand to the left of its plays", "the hand is missing")
	case !ok:
		r.refuse(e.line, "write hands as 16, 5-8, 17+, A,7 or 8,8, in cells formatted as text so that they do not turn into dates",
			"%s is not a hand", quote(e.hand))
	case rows == nil && !slices.Contains(r.spare, quote(e.hand)):
		r.spare = append(r.spare, quote(e.hand))
	}
	r.damaged = r.damaged || !ok
	for _, row := range rows {
		r.fill(Cell{row, e.up}, e)
	}
}

func (r *chartReader) fill(cell Cell, e entry) {
	if e.surrenders && r.fillSurrender(cell, e) {
		return
	}
	play, ok := r.playOf(e.code, cell.Row)
	before := r.lines[cell]
	r.lines[cell] = e.line
	switch {
	case cell.Total == greatest[Hard] && !ok: // A hand of 21 is never asked for a play.
	case e.code == "":
		r.refuse(e.line, codesHint, "the play for %s is missing", cell)
	case !ok:
		if r.unknown[e.code] == nil {
			r.unknownCodes = append(r.unknownCodes, e.code)
		}
		r.unknown[e.code] = append(r.unknown[e.code], entryAt{e, cell})
	case before > 0 && r.chart.At(cell) != play:
		if r.clashed != e.line {
			r.refuse(e.line, "keep one play for a hand, or put a heading (Hard, Soft, Pairs) above each section", "%s has another play on line %d", cell, before)
		}
		r.clashed = e.line
	default:
		r.chart.Set(cell, play)
	}
}

// fillSurrender lays a cell of a section on surrender over the play given before it,
// and reports whether that is all that the cell says.
func (r *chartReader) fillSurrender(cell Cell, e entry) bool {
	code := r.settle(e.code)
	if code != "r" && squash(e.code) != "y" && squash(e.code) != "yes" {
		return squash(e.code) == "" || code == "n"
	}
	before := r.chart.At(cell)
	if r.lines[cell] == 0 || before.First == 0 {
		return false
	}
	r.chart.Set(cell, Play{blackjack.Surrender, cmp.Or(before.Else, before.First)})
	return true
}

// refuseUnknownCodes names each code that is no play, or the whole notation if it is one of numbers.
func (r *chartReader) refuseUnknownCodes() {
	cells := 0
	for _, code := range r.unknownCodes {
		if strings.Trim(code, "-.0123456789") == "" {
			cells += len(r.unknown[code])
		}
	}
	if cells > len(r.lines)/2 {
		r.damaged = true
		r.refuse(r.unknown[r.unknownCodes[0]][0].line, codesHint, "the plays are numbers (%s), which each program uses in its own way, and no legend says what they mean",
			namesOf(quoted(slices.Sorted(slices.Values(r.unknownCodes)))))
		return
	}
	for _, code := range r.unknownCodes {
		const listed = 3
		all := r.unknown[code]
		if len(all) > listed {
			r.refuse(all[0].line, codesHint, "%s is not a play for %s, nor in %s", quote(code), all[0].cell, text.Count(len(all)-1, "more cell"))
			continue
		}
		for _, at := range all {
			r.refuse(at.line, codesHint, "%s is not a play for %s", quote(code), at.cell)
		}
	}
}

func quoted(all []string) []string {
	for i, typed := range all {
		all[i] = quote(typed)
	}
	return all
}
