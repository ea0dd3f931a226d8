package analysis

import (
	"context"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// Average tells of the hands that a bare total is averaged over. Those of two cards
// stand apart from the rest, because they have more moves.
type Average struct {
	Hands     int   `json:"hands"`
	TwoCards  *Part `json:"two_cards,omitempty"`
	MoreCards *Part `json:"more_cards,omitempty"`
}

// Part is the average of some of a total's hands.
type Part struct {
	// Share is how much of the time the total is one of these hands, from 0 to 1.
	Share float64          `json:"share"`
	Best  blackjack.Action `json:"best"`
	EV    prices           `json:"ev"`

	play odds.Moves
}

// averageTotal values a bare total over every hand that makes it.
func averageTotal(ctx context.Context, rules blackjack.Rules, spot Spot) (odds.Values, *Average, error) {
	holdings, err := holdingsOf(ctx, rules, spot)
	if err != nil {
		return odds.Values{}, nil, err
	}
	var twoCards, moreCards []odds.Weighed
	for _, holding := range holdings {
		values, err := spot.evaluate(ctx, rules, holding.Cards)
		if err != nil {
			return odds.Values{}, nil, err
		}
		values.Play = slices.DeleteFunc(values.Play, func(m odds.Move) bool { return m.Action == blackjack.Split })
		if len(holding.Cards) == 2 {
			twoCards = append(twoCards, odds.Weighed{Values: values, Chance: holding.Chance})
		} else {
			moreCards = append(moreCards, odds.Weighed{Values: values, Chance: holding.Chance})
		}
	}
	all := odds.Mean(slices.Concat(twoCards, moreCards))
	if len(twoCards) > 0 {
		// The peek and its offers come before any card is drawn.
		all.DealerBlackjack = odds.Mean(twoCards).DealerBlackjack
	}
	return all.Values, &Average{Hands: len(holdings), TwoCards: partOf(twoCards, all.Chance), MoreCards: partOf(moreCards, all.Chance)}, nil
}

// holdingsOf lists the hands that make a spot's total, and that the cards named leave possible.
func holdingsOf(ctx context.Context, rules blackjack.Rules, spot Spot) (odds.Holdings, error) {
	shoe, err := spot.shoe(rules.Decks, nil)
	if err != nil {
		return nil, err
	}
	all, err := odds.HoldingsAgainst(ctx, rules, shoe, blackjack.Value(spot.Up))
	if err != nil {
		return nil, blameThin(err)
	}
	holdings := slices.DeleteFunc(all.Making(spot.Hand.Total, spot.Hand.Soft), func(h odds.Holding) bool {
		_, impossible := shoeWithout(rules.Decks, append(slices.Clone(h.Cards), spot.Up))
		return impossible != nil
	})
	if len(holdings) == 0 && rules.DoubleAnyCards {
		// Best play doubles every hand that could draw to this total, so the hands are those of a player who hits them.
		rules.DoubleAnyCards = false
		return holdingsOf(ctx, rules, spot)
	}
	if len(holdings) == 0 {
		return nil, fault.Input("no hand that is played well comes to %s from this shoe", spot.Hand).WithHint("name the hand's cards, or check those in --seen")
	}
	return holdings, nil
}

func partOf(hands []odds.Weighed, whole float64) *Part {
	if len(hands) == 0 {
		return nil
	}
	mean := odds.Mean(hands)
	return &Part{Share: mean.Chance / whole, Best: bestOf(mean.Values), EV: pricesOf(mean.Play), play: mean.Play}
}

// mixed reports whether there is an average, and it has both parts.
func (a *Average) mixed() bool { return a != nil && a.TwoCards != nil && a.MoreCards != nil }

// best returns the total's move, given the mean of all its hands. A move that only two
// cards may make is judged on those hands alone.
func (a *Average) best(all odds.Values) blackjack.Action {
	if !a.mixed() {
		return bestOf(all)
	}
	if _, shared := a.MoreCards.EV[a.TwoCards.Best]; !shared {
		return a.TwoCards.Best
	}
	return a.shared(all)[0].Action
}

// shared returns the moves that a hand of three or more cards may make too.
func (a *Average) shared(all odds.Values) odds.Moves {
	return slices.DeleteFunc(slices.Clone(all.Play), func(m odds.Move) bool {
		_, legal := a.MoreCards.EV[m.Action]
		return !legal
	})
}
