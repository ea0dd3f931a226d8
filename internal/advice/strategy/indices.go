package strategy

import (
	"context"
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
)

// rivals has, for each action of a hand, what it must beat to be taken.
var rivals = map[blackjack.Action][]blackjack.Action{
	blackjack.Stand:     {blackjack.Hit},
	blackjack.Double:    {blackjack.Hit, blackjack.Stand},
	blackjack.Split:     {blackjack.Hit, blackjack.Stand, blackjack.Double},
	blackjack.Surrender: {blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split},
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
	for _, action := range []blackjack.Action{blackjack.Surrender, blackjack.Split, blackjack.Double, blackjack.Stand} {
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
	count  int
	values Values
	// insurance has the sign of what insurance gains.
	insurance float64
}

// valueCounts values each count of the useful range, from the lowest up.
func valueCounts(ctx context.Context, rules blackjack.Rules, counter Counter) ([]countValues, error) {
	curves, err := curvesOf(ctx, rules, counter.System)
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
	openings := make([]odds.Opening, len(curves))
	for count := lowest; count <= highest; count++ {
		insurance := 0.0
		for i, curve := range curves {
			o := curve.at(counter.middle(count))
			if len(o.Insurance) > 0 {
				insurance += o.Chance * (3*o.DealerBlackjack - 1)
			}
			openings[i] = o
		}
		counts = append(counts, countValues{count, average(openings), insurance})
	}
	return counts, nil
}

// takes reports whether an index's action beats its rivals at this count.
func (c countValues) takes(index Index) bool {
	if index.Action == blackjack.Insure {
		return c.insurance > 0
	}
	moves := c.values[index.Cell].Moves
	value, legal := moves.Of(index.Action)
	return legal && !slices.ContainsFunc(moves, func(m odds.Move) bool {
		return m.Value >= value && slices.Contains(rivals[index.Action], m.Action)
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
