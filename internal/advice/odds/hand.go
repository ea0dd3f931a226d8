package odds

import "github.com/twentyone-cli/twentyone/blackjack"

// cards is a set of cards by value, packed five bits to a value. Sets add with +.
type cards uint64

const bitsPerValue = 5

// one returns the set of a single card.
func one(value int) cards { return 1 << (bitsPerValue * (value - 1)) }

func (c cards) count(value int) int { return int(c>>(bitsPerValue*(value-1))) & (1<<bitsPerValue - 1) }

// hand is a hand's cards, with what they add up to.
type hand struct {
	cards cards
	// hard is the total with aces as 1.
	hard int
	// ace is set if the hand has one that may count 11.
	ace bool
}

func (h hand) with(value int) hand {
	return hand{h.cards + one(value), h.hard + value, h.ace || value == ace}
}

func (h hand) soft() bool { return h.ace && h.hard <= 11 }

func (h hand) total() int {
	if h.soft() {
		return h.hard + 10
	}
	return h.hard
}

func (h hand) score() blackjack.Score { return blackjack.Score{Total: h.total(), Soft: h.soft()} }

// pairOf returns the value of a pair's cards, or 0 for any other hand.
func pairOf(h hand) int {
	if value := h.hard / 2; value >= ace && value <= ten && h.cards == 2*one(value) {
		return value
	}
	return 0
}
