package sim

import "github.com/twentyone-cli/twentyone/blackjack"

// hand is a total with aces as 1, and whether there is an ace, in one small number.
type hand uint8

const (
	aceBit hand = 32
	// handCount is more than any hand, and a power of two.
	handCount = 64
)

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
