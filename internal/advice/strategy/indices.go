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
	if counter.Tags == (System{}).Tags {
		return nil, nil
	}
	chart, err := Basic(ctx, rules)
	if err != nil {
		return nil, err
	}
	levels, err := counter.levels(ctx, rules)
	if err != nil || len(levels) == 0 {
		return nil, err
	}
	indices := flip(Index{Action: blackjack.Insure}, levels)
	for _, action := range []blackjack.Action{blackjack.Surrender, blackjack.Split, blackjack.Double, blackjack.Stand} {
		for _, row := range Rows() {
			for _, up := range Ups {
				if cell := (Cell{row, up}); !chart.inherits(cell, action) {
					indices = append(indices, flip(Index{Cell: cell, Action: action}, levels)...)
				}
			}
		}
	}
	return indices, nil
}

// A level is what every choice is worth at one whole count.
type level struct {
	count     int
	values    Values
	insurance float64 // times the chance of the offer
}

// levels values each count of the useful range.
func (c Counter) levels(ctx context.Context, rules blackjack.Rules) ([]level, error) {
	curves, err := c.curves(ctx, rules)
	if err != nil {
		return nil, err
	}
	bound := func(tilt float64) int { return int(math.Round(c.countOf(rules.Decks, c.tilted(rules.Decks, tilt)))) }
	var levels []level
	openings := make([]odds.Opening, len(curves))
	for count, last := max(bound(tilts[0]), MinCount), min(bound(tilts[len(tilts)-1]), MaxCount); count <= last; count++ {
		insurance := 0.0
		for i, curve := range curves {
			o := curve.at(c.middle(count))
			if openings[i] = o; len(o.Insurance) > 0 {
				insurance += o.Chance * (3*o.DealerBlackjack - 1)
			}
		}
		levels = append(levels, level{count, average(openings), insurance})
	}
	return levels, nil
}

func (l level) takes(index Index) bool {
	if index.Action == blackjack.Insure {
		return l.insurance > 0
	}
	moves := l.values[index.Cell].Moves
	value, legal := moves.Of(index.Action)
	return legal && !slices.ContainsFunc(moves, func(m odds.Move) bool {
		return m.Value >= value && slices.Contains(rivals[index.Action], m.Action)
	})
}

// flip returns index with its count, if its action is taken at just one end of levels.
func flip(index Index, levels []level) []Index {
	first, last := levels[0], levels[len(levels)-1]
	if index.Below = first.takes(index); index.Below == last.takes(index) {
		return nil
	}
	taken := 0
	for _, l := range levels {
		if l.takes(index) {
			taken++
		}
	}
	if index.Count = last.count - taken + 1; index.Below {
		index.Count = first.count + taken - 1
	}
	return []Index{index}
}

// illustrious has the up cards of each play of the Illustrious 18, from Don
// Schlesinger's Blackjack Attack. The eighteenth is insurance.
var illustrious = map[blackjack.Action]map[Row][]int{
	blackjack.Stand:  {{Hard, 16}: {9, 10}, {Hard, 15}: {10}, {Hard, 13}: {2, 3}, {Hard, 12}: {2, 3, 4, 5, 6}},
	blackjack.Double: {{Hard, 11}: {1}, {Hard, 10}: {10, 1}, {Hard, 9}: {2, 7}},
	blackjack.Split:  {{Pair, 10}: {5, 6}},
}

// Illustrious reports whether the play is one of the Illustrious 18, at whatever count.
func (i Index) Illustrious() bool {
	return i.Action == blackjack.Insure || slices.Contains(illustrious[i.Action][i.Cell.Row], i.Cell.Up)
}
