package sim

import "github.com/twentyone-cli/twentyone/blackjack"

// A hand is a total with aces as 1, and whether there is an ace, in one small number.
// The fast path knows a card only by its value, from 1 to 10.
type hand uint8

const (
	aceBit hand = 32
	// handCount is more than any hand, and a power of two.
	handCount = 64
)

// valueMask leaves a card's value as it is, and spares an array of 16 its bounds check.
const valueMask = 15

func handOf(first, second int) hand { return hand(0).with(first).with(second) }

// isBlackjack reports whether two cards are an ace and a ten, in either order.
func isBlackjack(a, b int) bool { return a+b == 11 && a*b == 10 }

func (h hand) with(card int) hand {
	if card == 1 {
		h |= aceBit
	}
	return h + hand(card)
}

func (h hand) hard() int { return int(h &^ aceBit) }

func (h hand) soft() bool { return h >= aceBit && h <= aceBit+11 }

func (h hand) total() int {
	if h.soft() {
		return h.hard() + 10
	}
	return h.hard()
}

func (h hand) score() blackjack.Score { return blackjack.Score{Total: h.total(), Soft: h.soft()} }
