package strategy

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/order"
)

// rivals has, for each action of a hand, what it must beat to be taken.
var rivals = map[blackjack.Action][]blackjack.Action{
	blackjack.Stand:     {blackjack.Hit},
	blackjack.Double:    {blackjack.Hit, blackjack.Stand},
	blackjack.Split:     {blackjack.Hit, blackjack.Stand, blackjack.Double},
	blackjack.Surrender: {blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split},
}

// weighedFirst has the actions of a hand, in the order that a player weighs them.
var weighedFirst = []blackjack.Action{blackjack.Surrender, blackjack.Split, blackjack.Double, blackjack.Stand}

// SortIndices puts indices in the order that [Indices] gives them.
func SortIndices(indices []Index) {
	rows := Rows()
	order.Sort(indices, func(a, b Index) int {
		return cmp.Or(
			slices.Index(weighedFirst, a.Action)-slices.Index(weighedFirst, b.Action),
			slices.Index(rows, a.Cell.Row)-slices.Index(rows, b.Cell.Row),
			slices.Index(Ups, a.Cell.Up)-slices.Index(Ups, b.Cell.Up))
	})
}

// Indices works out where a counter should leave the basic strategy for these
// rules: insurance, then surrenders, splits, doubles and stands, each in a chart's
// order. A choice that stays the same over the useful range of counts has none.
func Indices(ctx context.Context, rules blackjack.Rules, counter Counter) ([]Index, error) {
	if !counter.Counts() {
		return nil, nil
	}
	chart, err := Basic(ctx, rules)
	if err != nil {
		return nil, err
	}
	counts, err := valueCounts(ctx, rules, counter)
	if err != nil || len(counts) == 0 {
		return nil, err
	}
	indices := findIndex(Index{Action: blackjack.Insure}, counts)
	for _, action := range weighedFirst {
		for _, row := range Rows() {
			for _, up := range Ups {
				if cell := (Cell{row, up}); !chart.inherits(cell, action) {
					indices = append(indices, findIndex(Index{Cell: cell, Action: action}, counts)...)
				}
			}
		}
	}
	return indices, nil
}

// countValues is what every choice is worth at one whole count.
type countValues struct {
	count int
	// openings are averaged over the first two cards that make each cell.
	openings Values
	// totals are averaged over every hand that makes each total, and have only the moves that follow a hit.
	totals map[Cell]odds.Moves
	// insurance has the sign of what insurance gains.
	insurance float64
}

// valueCounts values each count of the useful range, from the lowest up.
func valueCounts(ctx context.Context, rules blackjack.Rules, counter Counter) ([]countValues, error) {
	openings, err := openingCurves(ctx, rules, counter.System)
	if err != nil {
		return nil, err
	}
	totals, err := totalCurves(ctx, rules, counter)
	if err != nil {
		return nil, err
	}
	countAt := func(tilt float64) int {
		shoe := tiltedShoe(counter.System, rules.Decks, tilt)
		return int(math.Round(exactCount(counter.System, rules.Decks, shoe)))
	}
	lowest := max(countAt(tilts[0]), MinCount)
	highest := min(countAt(tilts[len(tilts)-1]), MaxCount)
	var counts []countValues
	for count := lowest; count <= highest; count++ {
		c := countValues{count: count, totals: totalsAt(totals, counter, count)}
		c.openings, c.insurance = openingsAt(openings, counter.middle(count))
		counts = append(counts, c)
	}
	return counts, nil
}

func openingsAt(curves []openingCurve, count float64) (_ Values, insurance float64) {
	openings := make([]odds.Opening, len(curves))
	for i, c := range curves {
		w := c.at(count)
		if len(w.Insurance) > 0 {
			insurance += w.Chance * (3*w.DealerBlackjack - 1)
		}
		openings[i] = odds.Opening{Low: c.low, High: c.high, Up: c.up, Chance: w.Chance, Values: w.Values}
	}
	return average(openings), insurance
}

// totalsAt weighs each hand of a total by how often it comes up at this count.
func totalsAt(curves map[Cell][]handCurve, counter Counter, count int) map[Cell]odds.Moves {
	totals := make(map[Cell]odds.Moves, len(curves))
	var hands []odds.Weighed
	for cell, ofCell := range curves {
		hands = hands[:0]
		for _, c := range ofCell {
			hand := c.at(counter.middle(count))
			hand.Chance *= c.counts.at(count)
			hands = append(hands, hand)
		}
		totals[cell] = odds.Mean(hands).Play
	}
	return totals
}

// tie is a gap between two moves, in bets, that is finer than the average shoes can tell.
const tie = 1e-4

// takes reports whether an index's action is as good as its rivals at this count, on
// average over the hands that may take it.
func (c countValues) takes(index Index) bool {
	if index.Action == blackjack.Insure {
		return c.insurance > 0
	}
	moves := c.totals[index.Cell]
	if _, anyHandMay := moves.Of(index.Action); !anyHandMay {
		moves = c.openings[index.Cell].Moves
	}
	value, legal := moves.Of(index.Action)
	return legal && !slices.ContainsFunc(moves, func(m odds.Move) bool {
		return m.Value > value+tie && slices.Contains(rivals[index.Action], m.Action)
	})
}

// findIndex returns index with its count and side filled in. It returns none unless
// the action is taken at just one end of counts.
func findIndex(index Index, counts []countValues) []Index {
	first, last := counts[0], counts[len(counts)-1]
	if first.takes(index) == last.takes(index) {
		return nil
	}
	taken := 0
	for _, c := range counts {
		if c.takes(index) {
			taken++
		}
	}
	index.Below = first.takes(index)
	if index.Below {
		index.Count = first.count + taken - 1
	} else {
		index.Count = last.count - taken + 1
	}
	return []Index{index}
}
