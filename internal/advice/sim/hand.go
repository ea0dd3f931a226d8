package sim

import (
	"github.com/twentyone-cli/twentyone/blackjack"
)

// hand is a total with aces as 1, and whether there is an ace, in one small number.
type hand uint8

const aceBit hand = 32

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

func (p *plan) dealerDraws(h hand) bool {
	total := h.total()
	return total < 17 || (total == 17 && h.soft() && p.rules.HitSoft17)
}

func (p *plan) mayDouble(h hand) bool {
	least := [...]int{blackjack.Double9to11: 9, blackjack.Double10to11: 10}[p.rules.Double]
	return least == 0 || (!h.soft() && h.hard() >= least && h.hard() <= 11)
}

// surrendersEarly reports whether surrender is offered before the peek.
func (p *plan) surrendersEarly(up int) bool {
	return p.rules.Surrender == blackjack.SurrenderEarly && !p.rules.NoHoleCard && (up == 1 || up == 10)
}

// versus is what a standing total wins from the dealer's, per stake.
func versus(total, dealer int) int {
	switch {
	case dealer > 21 || total > dealer:
		return 1
	case total < dealer:
		return -1
	}
	return 0
}
