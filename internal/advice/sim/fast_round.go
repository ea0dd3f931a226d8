package sim

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// round plays any round, card by card. It is a copy of the rules in package
// blackjack, and is tested against them. The player has the last seat.
type round struct {
	*plan
	dice *dice
	shoe *shoe

	start          int   // where the discards end
	running, carry int32 // the running count, and what the discards add to it
	void           bool
	up, hole       int
	live           int // hands that wait on the dealer's total
	spots          [blackjack.MaxSeats]spot
}

// spot is one seat's part of a round.
type spot struct {
	first, second int
	natural       bool // and not yet paid
	done, insured bool
	net           int // settled so far
	paid          int // of that, the winnings that a void round leaves alone
	hands         int
	standing      int
	totals        [4]struct{ total, stake int }
}

// play returns what the player wins on a first bet.
func (r *round) play(s *shoe) int {
	r.shoe, r.start, r.void, r.live, r.hole = s, s.dealt, false, 0, 0
	r.running = s.keys[s.dealt] - r.rows[s.dealt]
	r.carry = r.running - r.counting.start
	spots := r.spots[:r.seats]
	for i := range spots {
		spots[i] = spot{first: r.see(r.draw()), hands: 1}
	}
	r.up = r.see(r.draw())
	for i := range spots {
		spots[i].second = r.see(r.draw())
	}
	if !r.rules.NoHoleCard {
		r.hole = r.draw()
	}
	for i := range spots {
		r.answerOffers(&spots[i])
	}
	if !isNatural(r.up, r.hole) {
		for i := range spots {
			r.playSpot(&spots[i])
		}
	}
	me := &spots[len(spots)-1]
	if net := r.settle(me, r.playDealer(spots)); !r.void {
		return net
	}
	return me.paid
}

func isNatural(a, b int) bool { return a+b == 11 && a*b == 10 }

func (r *round) draw() int {
	s := r.shoe
	if s.dealt == s.shuffled && !r.findCard() {
		return 10 // any card will do to bring a void round to its end
	}
	s.dealt++
	return int(s.cards[(s.dealt-1)&roomMask])
}

func (r *round) findCard() bool {
	s := r.shoe
	if s.dealt == s.size {
		if r.void = r.start == 0; r.void {
			return false
		}
		s.refill(r.start)
		r.start, r.running = 0, r.running-r.carry
	}
	r.dice.shuffle(s, s.dealt+1)
	return true
}

func (r *round) see(card int) int {
	if !r.void {
		r.running += r.tags[card&15]
	}
	return card
}

func (r *round) mine(s *spot) bool { return s == &r.spots[r.seats-1] }

func (r *round) levelNow() uint8 { return r.level[r.rows[r.shoe.dealt]+r.running] }

func (r *round) chart(s *spot) *strategy.Chart {
	if r.mine(s) {
		return r.charts[r.levelNow()%levels]
	}
	return r.others
}

func (r *round) answerOffers(s *spot) {
	s.natural = isNatural(s.first, s.second)
	switch {
	case r.rules.surrendersEarly(r.up) && r.rules.takesEarlySurrender(r.chart(s), s.first, s.second, r.up):
		s.net, s.done = -bet/2, true
	case r.up != 1 || !r.mine(s) || !r.insures[r.levelNow()%levels]:
	case s.natural && r.rules.Payout == blackjack.Pays3to2:
		s.net, s.paid, s.natural, s.done = bet, bet, false, true
	default:
		s.insured = true
	}
}

func (r *round) playSpot(s *spot) {
	switch {
	case s.natural && (!r.rules.NoHoleCard || (r.up != 1 && r.up != 10)):
		s.net, s.paid, s.natural, s.done = r.rules.blackjackWins, r.rules.blackjackWins, false, true
	case !s.natural && !s.done:
		s.done = true
		for waiting := r.playHand(s, s.second); waiting > 0; waiting-- {
			waiting += r.playHand(s, r.see(r.draw()))
		}
	}
}

// playHand plays the seat's first card with a second. If it splits them it
// returns 2, for the hands that then wait for a card.
func (r *round) playHand(s *spot, second int) (waiting int) {
	h, stake, move := hand(0).with(s.first).with(second), bet, blackjack.Stand
	if h.total() < 21 {
		move = r.rules.firstMove(r.chart(s), s.first, second, r.up, s.hands)
	}
	switch move {
	case blackjack.Split:
		s.hands++
		return 2
	case blackjack.Surrender:
		s.net -= bet / 2
		return 0
	case blackjack.Double:
		h, stake = h.with(r.see(r.draw())), 2*bet
	}
	for move == blackjack.Hit {
		if h = h.with(r.see(r.draw())); h.total() >= 21 {
			break
		}
		move = choose(r.chart(s), h, 0, r.up, mayHit|mayStand)
	}
	if h.total() > 21 {
		s.net -= stake
		return 0
	}
	s.totals[s.standing&3].total, s.totals[s.standing&3].stake = h.total(), stake
	s.standing++
	r.live++
	return 0
}

// dealerNatural stands for the dealer's total when it is a blackjack.
const dealerNatural = -1

func (r *round) playDealer(spots []spot) (total int) {
	if r.rules.NoHoleCard {
		waits := r.live > 0
		for i := range spots {
			waits = waits || spots[i].natural || spots[i].insured
		}
		if !waits {
			return 0
		}
		r.hole = r.draw()
	}
	if isNatural(r.up, r.hole) {
		return dealerNatural
	}
	h := hand(0).with(r.up).with(r.hole)
	for r.live > 0 && r.rules.dealerDraws(h) {
		h = h.with(r.draw())
	}
	return h.total()
}

func (r *round) settle(s *spot, dealer int) int {
	net := s.net
	for _, h := range s.totals[:s.standing] {
		if dealer == dealerNatural {
			net -= h.stake
		} else {
			net += h.stake * r.rules.versus(h.total, dealer)
		}
	}
	switch {
	case s.natural && dealer != dealerNatural:
		net += r.rules.blackjackWins
	case !s.natural && !s.done: // the peek ended the round
		net -= bet
	}
	switch {
	case s.insured && dealer == dealerNatural:
		net += bet
	case s.insured:
		net -= bet / 2
	}
	return net
}
