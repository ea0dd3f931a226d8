package odds

import (
	"context"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// HoldingsByUp has some hands for each up card, from 1 for an ace to 10.
type HoldingsByUp [ten + 1]Holdings

// Moves values every hand from one shoe, which still holds the hand and the up card.
// The result is indexed as the hands are. It has the moves that a hand may make after
// a hit, given as [Values.Play] is, and none for a hand that the shoe cannot deal.
func (hands *HoldingsByUp) Moves(ctx context.Context, rules blackjack.Rules, shoe Shoe) (moves [ten + 1][]Moves, err error) {
	err = solveEachUp(ctx, rules, func(s *solver, up int) {
		moves[up] = make([]Moves, len(hands[up]))
		left := shoe
		left[up]--
		s.face(up, left)
		for i, holding := range hands[up] {
			if _, lacking := left.Without(holding.Cards...); lacking == nil && left[up] >= 0 {
				moves[up][i] = s.laterMoves(holding)
			}
		}
	})
	return moves, err
}

func (s *solver) laterMoves(holding Holding) Moves {
	var h hand
	for _, card := range holding.Cards {
		value := blackjack.Value(card)
		s.take(value)
		defer s.putBack(value)
		h = h.with(value)
	}
	return s.evaluate(h, position{hands: 1}).Play
}
