package odds

import (
	"context"
	"maps"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Holding is a hand that comes up against some up card.
type Holding struct {
	// Cards have no suits, and rise from the ace. A ten stands for any ten-value.
	Cards []deck.Card
	blackjack.Score
	// Chance is how likely a round is to bring these cards, in any order, past any peek.
	Chance float64
	// Splits is set for a pair that is best split.
	Splits bool
}

// Holdings are hands against one up card, those of fewest cards first.
type Holdings []Holding

// HoldingsAgainst lists every unsplit hand that a player comes to hold, who draws
// whenever that is the best move. Blackjacks and bust hands are left out. The shoe
// lacks the up card, whose value is from 1 to 10.
func HoldingsAgainst(ctx context.Context, rules blackjack.Rules, shoe Shoe, up int) (Holdings, error) {
	if err := ruleset.CheckAnalyzable(rules); err != nil {
		return nil, err
	}
	s := newSolver(ctx, rules)
	defer solvers.Put(s)
	s.face(up, shoe)
	var all Holdings
	chances := map[cards]float64{0: 1}
	for len(chances) > 0 && s.err == nil {
		next := map[cards]float64{}
		for _, set := range slices.Sorted(maps.Keys(chances)) {
			if holding := s.hold(set, chances[set], next); holding.Chance > 0 {
				all = append(all, holding)
			}
		}
		chances = next
	}
	return all, s.err
}

// hold describes a set of cards that is drawn with some chance, and adds to next the
// chance of each set that it leads to. A set that is no holding gives the zero one.
func (s *solver) hold(set cards, chance float64, next map[cards]float64) Holding {
	var h hand
	var held []deck.Card
	for value := ace; value <= ten; value++ {
		for range set.count(value) {
			s.take(value)
			defer s.putBack(value)
			h = h.with(value)
			held = append(held, deck.Card{Rank: deck.Rank(value)})
		}
	}
	var holding Holding
	best := blackjack.Hit
	if len(held) >= 2 {
		v := s.evaluate(h, position{twoCards: len(held) == 2, hands: 1, bestOnly: true})
		if len(v.Play) == 0 || (len(held) == 2 && h.total() == 21) {
			return Holding{}
		}
		best = v.Play[0].Action
		holding = Holding{Cards: held, Score: h.score(), Chance: chance * s.reached(), Splits: best == blackjack.Split}
		if len(v.EarlySurrender) > 0 && v.EarlySurrender[0].Action == blackjack.Surrender {
			best = blackjack.Surrender
		}
	}
	for value := ace; best == blackjack.Hit && value <= min(ten, 21-h.hard); value++ {
		if count := s.shoe[value]; count > 0 {
			next[set+one(value)] += chance * count / s.size
		}
	}
	return holding
}

// Making returns the hands that are played as a total. A pair that is best split is
// among them only if no other hand makes that total.
func (all Holdings) Making(total int, soft bool) Holdings {
	making := slices.DeleteFunc(slices.Clone(all), func(h Holding) bool { return h.Total != total || h.Soft != soft })
	if len(making) == 1 {
		return making
	}
	return slices.DeleteFunc(making, func(h Holding) bool { return h.Splits })
}
