package blackjack

// Under OriginalBetsOnly, a dealer's blackjack returns what a seat has staked on
// doubles and splits. The first bet lies on the seat's first hand. So that each hand
// is still settled once, a bust hand that may be refunded stands, with ReasonBust,
// and waits for the dealer's second card.

// raised reports whether the hand with this index holds more than its seat's first bet.
func raised(hand *Hand, index int) bool { return index > 0 || hand.Doubled }

// mayBeRefunded reports whether the dealer's second card could return any of the
// current hand's stake.
func (r *Round) mayBeRefunded() bool {
	return r.rules.OriginalBetsOnly && r.dealerMayHaveBlackjack() && raised(r.current(), r.hand)
}

// collectBusts settles the bust hands that have waited. The dealer must be known to
// have no blackjack.
func (r *Round) collectBusts() {
	for seat := 0; r.rules.OriginalBetsOnly && seat < len(r.seats); seat++ {
		hands := r.view.Seats[seat].Hands
		for i := range hands {
			if hands[i].live() && hands[i].Total > 21 {
				r.settle(seat, i, OutcomeBust, ReasonBust)
			}
		}
	}
}

// takeOriginalBet settles a raised hand against a dealer's blackjack. The first hand
// loses the first bet, and any other is a push.
func (r *Round) takeOriginalBet(seat, index int) {
	e := Event{Reason: ReasonOriginalBet, Outcome: OutcomePush, Seat: seat, Hand: index}
	if index == 0 {
		e.Outcome = OutcomeLose
		e.Net = -r.seats[seat].Bet
	}
	r.pay(e)
}
