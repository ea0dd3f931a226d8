// Package odds works out exact expected values, for any cards left in a shoe.
//
// [Evaluate] prices one hand, [Edge] a whole round, and [Openings] every first
// decision. Values are per unit of the first bet. Each decision is the best for
// the exact cards in the hand, except that a split hand is played as the same
// cards would be unsplit, and a pair is split again whenever it may be.
//
// Rules that package ruleset does not list as modelled here are refused.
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
		if s[value]--; s[value] < 0 {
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

// cards is a set of cards by value, packed five bits to a value. Sets add with +.
type cards uint64

const bitsPerValue = 5

func one(value int) cards { return 1 << (bitsPerValue * (value - 1)) }

func (c cards) count(value int) int { return int(c>>(bitsPerValue*(value-1))) & (1<<bitsPerValue - 1) }

// hand is a hand's cards, with what they add up to.
type hand struct {
	cards cards
	hard  int  // with aces as 1
	ace   bool // it has one that may count 11
}

func (h hand) with(value int) hand {
	return hand{h.cards + one(value), h.hard + value, h.ace || value == ace}
}

func (h hand) soft() bool { return h.ace && h.hard <= 11 }

func (h hand) score() blackjack.Score { return blackjack.Score{Total: h.total(), Soft: h.soft()} }

func (h hand) total() int {
	if h.soft() {
		return h.hard + 10
	}
	return h.hard
}
