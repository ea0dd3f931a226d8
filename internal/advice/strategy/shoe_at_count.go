package strategy

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// ShoeAt returns the unseen cards of the average shoe whose count, with the cards on
// the table counted, is exactly this. It is the true count, or the running count of an
// unbalanced system.
func ShoeAt(s System, decks int, count float64, onTable ...deck.Card) (odds.Shoe, error) {
	const (
		steepest = 30.0 // This is a true count of Hi-Lo, as each of [tilts] is.
		halvings = 50
	)
	shoeAt := func(tilt float64) odds.Shoe {
		shoe := tiltedShoe(s, decks, tilt)
		for _, card := range onTable {
			shoe[blackjack.Value(card)]--
		}
		for value := range shoe {
			shoe[value] = max(shoe[value], 0)
		}
		return shoe
	}
	low, high := -steepest, steepest
	if count < exactCount(s, decks, shoeAt(low)) || count > exactCount(s, decks, shoeAt(high)) {
		return odds.Shoe{}, fault.Input("a count of %+g is too far out for %s in this shoe", count, s.Name).
			WithHint("give a smaller count, or name the cards that are gone in --seen")
	}
	for range halvings {
		middle := (low + high) / 2
		if exactCount(s, decks, shoeAt(middle)) < count {
			low = middle
		} else {
			high = middle
		}
	}
	return shoeAt(high), nil
}
