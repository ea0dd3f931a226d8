package strategy

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// settleColumns finds the ace's column in a chart with no heading. Every published
// chart stands on hard 13 to 16 against 2 to 6, and not against the rest.
func (r *chartReader) settleColumns() {
	stands := make([]int, len(Ups))
	for column, up := range Ups {
		for total := 13; total <= 16; total++ {
			if r.chart.At(Cell{Row{Hard, total}, up}).First == blackjack.Stand {
				stands[column]++
			}
		}
	}
	lowCardsFirst := stands[1] > stands[len(Ups)-1]
	switch {
	case lowCardsFirst && stands[0] > stands[5]:
		r.assume("no line lists the dealer's cards; by where hard 13 to 16 stand, the columns are 2 to 10 and then A")
	case lowCardsFirst && stands[0] < stands[5]:
		r.assume("no line lists the dealer's cards; by where hard 13 to 16 stand, the columns are A and then 2 to 10")
		asRead := r.chart
		for cell := range r.lines {
			r.chart.Set(Cell{cell.Row, slices.Index(Ups, cell.Up) + 1}, asRead.At(cell))
		}
	default:
		r.refuse(0, "add a first line such as hand,2,3,4,5,6,7,8,9,10,A", "no line lists the dealer's cards, and the plays do not show their order")
	}
}

// upsGiven lists the cards that the file has a play against, in a row.
func (r *chartReader) upsGiven(row Row) []int {
	return slices.DeleteFunc(slices.Clone(Ups), func(up int) bool { return r.lines[Cell{row, up}] == 0 })
}

// implied returns the play of a row that a printed card leaves out because it goes
// without saying. The zero Play is for a pair that is played as its total.
func (r *chartReader) implied(row Row) (play Play, ok bool) {
	givenIn := func(from, to int) bool {
		for total := from; total <= to; total++ {
			if len(r.upsGiven(Row{row.Kind, total})) > 0 {
				return true
			}
		}
		return false
	}
	firstStand := [...]int{Hard: 17, Soft: 19}
	switch {
	case row.Kind == Pair:
		return Play{}, row.Total == 5 || row.Total == 10
	case row.Total == least[row.Kind], row.Kind == Hard && row.Total <= 8 && !givenIn(least[Hard], row.Total):
		return Play{First: blackjack.Hit}, true
	case row.Total >= firstStand[row.Kind]:
		return Play{First: blackjack.Stand}, !givenIn(row.Total, 20)
	}
	return Play{}, false
}

// finish fills what a chart may leave unsaid, and names what it may not.
func (r *chartReader) finish() {
	var missing []string
	var hasKind [Pair + 1]bool
	for cell := range r.lines {
		hasKind[cell.Kind] = true
	}
	leftOut := map[Play][]string{}
	for _, row := range Rows() {
		given := r.upsGiven(row)
		play, ok := r.implied(row)
		switch {
		case len(given) == 0 && ok:
			leftOut[play] = append(leftOut[play], row.String())
		case len(given) == 0 && hasKind[row.Kind]:
			missing = append(missing, row.String())
		}
		for _, up := range Ups {
			cell := Cell{row, up}
			if len(given) > 0 && r.lines[cell] == 0 {
				missing = append(missing, cell.String())
			}
			if row.Kind == Pair {
				play = r.chart.At(Cell{row.asTotal(), up})
			}
			if r.chart.At(cell) == (Play{}) {
				r.chart.Set(cell, play)
			}
		}
	}
	r.tellOfLeftOut(leftOut)
	if !r.damaged {
		r.refuseMissing(hasKind, missing)
	}
}

func (r *chartReader) tellOfLeftOut(leftOut map[Play][]string) {
	for _, play := range []Play{{First: blackjack.Hit}, {First: blackjack.Stand}} {
		if rows := leftOut[play]; rows != nil {
			r.assume("with no row for %s, the play there is to %s", namesOf(rows), play.Meaning())
		}
	}
	if rows := leftOut[Play{}]; rows != nil {
		r.assume("with no row for %s, the play there is that of the total", namesOf(rows))
	}
	if !slices.ContainsFunc(r.chart.Used(), func(p Play) bool { return p.First == blackjack.Split }) {
		r.assume("the chart never splits: S is read as stand, and P is split")
	}
}

func (r *chartReader) refuseMissing(hasKind [Pair + 1]bool, missing []string) {
	var sections []string
	for kind, name := range [...]string{Hard: "hard totals", Soft: "soft hands", Pair: "pairs"} {
		if !hasKind[kind] {
			sections = append(sections, "no "+name)
		}
	}
	if sections != nil {
		r.refuse(0, "put hard totals, soft hands and pairs in one file, written as 16, A,7 and 8,8 or under the headings Hard, Soft and Pairs",
			"the chart has %s, and their plays cannot be told from the rest", namesOf(sections))
	}
	if missing != nil {
		r.refuse(0, "add a row for each; one row may cover several totals, as 5-8 and 17+ do", "the chart is missing %s", namesOf(missing))
	}
}
