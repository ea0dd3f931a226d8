package blackjack

// playDealer turns or deals the dealer's second card, and draws as the rules say.
func (r *Round) playDealer() {
	switch {
	case r.view.HoleCard:
		r.reveal()
	case r.anyStake():
		r.dealToDealer(ReasonDeal)
	}
	if !r.Over() && !r.view.Dealer.Blackjack() {
		r.settleInsurance()
		r.payBlackjacks()
		r.collectBusts()
	}
	for !r.Over() {
		draws, why := r.dealerDraws()
		if !draws {
			r.emit(&Event{Kind: EventStand, Reason: why, Seat: Dealer, Score: r.view.Dealer.Score})
			break
		}
		r.dealToDealer(why)
	}
	r.enter(PhaseSettle)
}

// dealerDraws reports whether the dealer takes another card, and why or why not.
func (r *Round) dealerDraws() (bool, Reason) {
	dealer := &r.view.Dealer
	switch {
	case dealer.Blackjack():
		return false, ReasonDealerBlackjack
	case !r.anyStake():
		return false, ReasonNothingWaits
	default:
		return r.rules.DealerDraws(dealer.Score), dealerReason(dealer.Score)
	}
}

// dealerReason says what it is about a score that makes the dealer draw or stand.
func dealerReason(score Score) Reason {
	switch {
	case score.Total < 17:
		return ReasonBelow17
	case score.Total == 17 && score.Soft:
		return ReasonSoft17
	case score.Total > 21:
		return ReasonBust
	default:
		return ReasonReached17
	}
}

func (r *Round) reveal() {
	r.emit(&Event{Kind: EventReveal, Seat: Dealer, Card: r.hole, Score: r.view.Dealer.scoreWith(r.hole, AcesAuto)})
}

func (r *Round) dealToDealer(why Reason) {
	if card, ok := r.draw(); ok {
		r.emit(&Event{Kind: EventCard, Reason: why, Seat: Dealer, Card: card, Score: r.view.Dealer.scoreWith(card, AcesAuto)})
	}
}

// anyStake reports whether a hand, an insurance bet or a side bet is still unsettled.
func (r *Round) anyStake() bool {
	for i := range r.view.Seats {
		if r.view.Seats[i].Staked > 0 {
			return true
		}
	}
	return false
}
