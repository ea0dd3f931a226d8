package script

import "github.com/twentyone-cli/twentyone/blackjack"

// finalHand is all that a side bet may know of how the dealer ended. It is so
// little that every case can be tried.
type finalHand struct {
	opaque
	up, total, count int
}

func finalOf(dealer blackjack.Hand) finalHand {
	return finalHand{up: blackjack.Value(dealer.Cards[0]), total: dealer.Total, count: len(dealer.Cards)}
}

// dealerWalk follows every way that the dealer's hand can go. The cards that
// players draw in between change none of the chances, as they are unknown.
type dealerWalk struct {
	left   [11]int // cards by value
	size   int
	rules  blackjack.Rules
	chance [27][18]float64 // by total and count
}

// dealerEnds returns the chance of each final hand, by total and count, once
// cards of these values are gone. The first is the up card.
func dealerEnds(rules blackjack.Rules, gone [3]int) *[27][18]float64 {
	w := &dealerWalk{size: 52*rules.Decks - len(gone), rules: rules}
	for value := 1; value <= 10; value++ {
		w.left[value] = 4 * rules.Decks
	}
	w.left[10] *= 4
	for _, value := range gone {
		w.left[value]--
	}
	w.from(gone[0], gone[0] == 1, 1, 1)
	return &w.chance
}

func (w *dealerWalk) from(hard int, ace bool, count int, chance float64) {
	total := hard
	if ace && hard <= 11 {
		total += 10
	}
	if !w.rules.DealerDraws(blackjack.Score{Total: total, Soft: total != hard}) {
		w.chance[total][count] += chance
		return
	}
	for value := 1; value <= 10; value++ {
		if left := w.left[value]; left > 0 {
			w.left[value]--
			w.from(hard+value, ace || value == 1, count+1, chance*float64(left)/float64(w.size-count+1))
			w.left[value]++
		}
	}
}
