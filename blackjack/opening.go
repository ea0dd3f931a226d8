package blackjack

import "github.com/twentyone-cli/twentyone/deck"

func (r *Round) dealOpening() {
	for seat := range r.seats {
		r.dealTo(seat, 0, ReasonDeal)
	}
	r.dealToDealer(ReasonDeal)
	for seat := range r.seats {
		r.dealTo(seat, 0, ReasonDeal)
	}
	if !r.rules.NoHoleCard {
		if card, ok := r.draw(); ok {
			r.hole = card
			r.emit(&Event{Kind: EventHoleCard, Reason: ReasonDeal, Seat: Dealer, Score: r.view.Dealer.Score})
		}
	}
	r.settleSideBets(WhenSideDealt)
	r.enter(PhaseEarlySurrender)
}

// dealerMayHaveBlackjack reports whether the up card is an ace or a ten-value.
func (r *Round) dealerMayHaveBlackjack() bool {
	up := r.upValue()
	return up == 1 || up == 10
}

func (r *Round) upValue() int { return Value(r.view.Dealer.Cards[0]) }

func (r *Round) surrendersBeforePeek() bool {
	return r.rules.Surrender != SurrenderNone && r.rules.SurrendersBeforePeek(r.upValue())
}

// offerSurrender waits at each seat that may surrender early, and then moves on to
// insurance.
func (r *Round) offerSurrender() (waits bool) {
	for ; r.surrendersBeforePeek() && r.seat < len(r.seats); r.seat++ {
		if !r.current().Blackjack() && !r.withholds(Surrender) {
			return true
		}
	}
	r.enter(PhaseInsurance)
	return false
}

// offerInsurance waits at each seat that may take insurance or even money, and then
// moves on to the peek.
func (r *Round) offerInsurance() (waits bool) {
	for ; r.view.Dealer.Cards[0].Rank == deck.Ace && r.seat < len(r.seats); r.seat++ {
		// The hook comes before the funds, so that it is asked the same whatever they are.
		if !r.current().live() || r.withholds(r.insuranceOffer()) {
			continue
		}
		if r.offersEvenMoney() || r.canAfford(Insure) {
			return true
		}
		r.emit(&Event{Kind: EventNotOffered, Reason: ReasonFunds, Action: Insure, Seat: r.seat, Score: r.current().Score})
	}
	r.enter(PhasePeek)
	return false
}

func (r *Round) insuranceOffer() Action {
	if r.offersEvenMoney() {
		return EvenMoney
	}
	return Insure
}

func (r *Round) offersEvenMoney() bool { return r.rules.Payout == Pays3to2 && r.current().Blackjack() }

// peek ends the players' part if the dealer has a blackjack. Otherwise it settles what
// no longer waits on the hole card.
func (r *Round) peek() {
	if !r.rules.NoHoleCard && r.dealerMayHaveBlackjack() && r.anyStake() {
		peek := Event{Kind: EventPeek, Reason: ReasonNoBlackjack, Seat: Dealer, Score: r.view.Dealer.Score}
		if r.view.Dealer.scoreWith(r.hole, AcesAuto).Total == 21 {
			peek.Reason = ReasonDealerBlackjack
			r.emit(&peek)
			r.enter(PhaseDealer)
			return
		}
		r.emit(&peek)
		r.settleInsurance()
	}
	r.enter(PhasePlay)
	if !r.rules.NoHoleCard || !r.dealerMayHaveBlackjack() {
		r.payBlackjacks()
	}
}
