package odds

import "github.com/twentyone-cli/twentyone/blackjack"

// dealerCanEmpty reports whether the dealer, in some order, could draw every
// card of shoe and still want another.
func dealerCanEmpty(shoe Shoe, up int, dealer dealerRule) bool {
	var draw func(h hand) bool
	draw = func(h hand) bool {
		if !dealer.draws(h) {
			return false
		}
		return shoe.Size() < 1 || anyCard(&shoe, func(value int) bool { return draw(h.with(value)) })
	}
	return float64(up)+shoe.pips() < 17 && draw(hand{}.with(up))
}

// anyCard reports whether try succeeds with some card taken from shoe.
func anyCard(shoe *Shoe, try func(value int) bool) bool {
	for value := ace; value <= ten; value++ {
		if shoe[value] >= 1 {
			shoe[value]--
			found := try(value)
			shoe[value]++
			if found {
				return true
			}
		}
	}
	return false
}

// checkDepth notices a shoe that a split's hands could empty between them, which
// the values of single hands cannot show.
func (s *splitting) checkDepth(waiting, spare int) {
	d := depthSearch{splitting: s, left: s.base, seen: map[depthState]bool{}}
	d.left[s.pair]--
	if d.startHand(waiting, spare) {
		s.runOut()
	}
}

// A depthSearch goes through the ways to play a split for one that runs out of cards.
type depthSearch struct {
	*splitting
	left Shoe
	seen map[depthState]bool
}

type depthState struct {
	left           Shoe
	hand           cards
	waiting, spare int
}

func (d *depthSearch) startHand(waiting, spare int) bool {
	if waiting == 0 {
		return dealerCanEmpty(d.left, d.up, d.dealerRule)
	}
	return d.deal(hand{}.with(d.pair), waiting, spare, func(h hand) bool {
		if spare > 0 && h.cards.count(d.pair) == 2 {
			return d.startHand(waiting+1, spare-1)
		}
		return d.playHand(h, d.firstMove(h), waiting, spare)
	})
}

func (d *depthSearch) playHand(h hand, move blackjack.Action, waiting, spare int) bool {
	if move == blackjack.Stand {
		return d.startHand(waiting-1, spare)
	}
	return d.deal(h, waiting, spare, func(h hand) bool {
		if move == blackjack.Double || h.hard > 21 {
			return d.startHand(waiting-1, spare)
		}
		return d.playHand(h, d.laterMove(h), waiting, spare)
	})
}

// deal tries each next card for h, unless the shoe has more pips than the hands
// and the dealer could ever take.
func (d *depthSearch) deal(h hand, waiting, spare int, next func(hand) bool) bool {
	const handPips, dealerPips = 30, 16
	hands := waiting + min(spare, int(d.left[d.pair]))
	state := depthState{d.left, h.cards, waiting, spare}
	if d.left.pips() > float64(hands*handPips+dealerPips-h.hard-(waiting-1)*d.pair-d.up) || d.seen[state] || d.err != nil {
		return false
	}
	d.seen[state] = true
	return d.left.Size() < 1 || anyCard(&d.left, func(value int) bool { return next(h.with(value)) })
}
