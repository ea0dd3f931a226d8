package odds

import (
	"errors"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// ErrThin means that the cards could run out before the round ends.
var ErrThin = errors.New("too few cards are left to be sure of finishing the round")

const (
	ace = 1
	ten = 10
)

// Shoe counts unseen cards by value, from 1 to 10; element 0 is unused. Counts
// need not be whole, so that a Shoe can stand for the average of many.
type Shoe [ten + 1]float64

// Fresh returns a full shoe.
func Fresh(decks int) Shoe {
	var s Shoe
	for value := ace; value < ten; value++ {
		s[value] = float64(4 * decks)
	}
	s[ten] = float64(16 * decks)
	return s
}

// Without returns the shoe less some cards, which it must hold.
func (s Shoe) Without(cards ...deck.Card) (Shoe, error) {
	held := s
	for _, card := range cards {
		value := blackjack.Value(card)
		s[value]--
		if s[value] < 0 {
			return held, fault.Input("impossible cards: the shoe holds only %s of value %d", text.Count(int(held[value]), "card"), value).
				WithHint("name fewer of them, or use more decks")
		}
	}
	return s, nil
}

// Size returns how many cards the shoe holds.
func (s *Shoe) Size() (size float64) {
	for _, count := range s {
		size += count
	}
	return size
}

// pips adds up the cards' values, with aces as 1.
func (s *Shoe) pips() (pips float64) {
	for value, count := range s {
		pips += float64(value) * count
	}
	return pips
}
