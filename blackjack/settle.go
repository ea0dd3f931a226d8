package blackjack

func (r *Round) settleHands() {
	r.settleInsurance()
	for seat := range r.view.Seats {
		for i := range r.view.Seats[seat].Hands {
			if hand := &r.view.Seats[seat].Hands[i]; hand.live() {
				outcome, why := compare(hand, &r.view.Dealer)
				r.settle(seat, i, outcome, why)
			}
		}
	}
	r.finish()
}

func compare(hand, dealer *Hand) (Outcome, Reason) {
	switch {
	case dealer.Blackjack() && hand.Blackjack():
		return OutcomePush, ReasonDealerBlackjack
	case dealer.Blackjack():
		return OutcomeLose, ReasonDealerBlackjack
	case dealer.Total > 21:
		return OutcomeWin, ReasonDealerBust
	case hand.Total > dealer.Total:
		return OutcomeWin, ReasonTotals
	case hand.Total < dealer.Total:
		return OutcomeLose, ReasonTotals
	default:
		return OutcomePush, ReasonTotals
	}
}

// payBlackjacks is for when the dealer is known to have none.
func (r *Round) payBlackjacks() {
	for seat := range r.view.Seats {
		if hand := &r.view.Seats[seat].Hands[0]; hand.live() && hand.Blackjack() {
			r.settle(seat, 0, OutcomeBlackjack, ReasonBlackjack)
		}
	}
}

func (r *Round) settle(seat, index int, outcome Outcome, why Reason) {
	hand := &r.view.Seats[seat].Hands[index]
	net := r.winnings(outcome, hand.Bet)
	r.emit(&Event{
		Kind: EventSettled, Reason: why, Outcome: outcome, Seat: seat, Hand: index, Score: hand.final(),
		Change: hand.Bet + net, Net: net,
	})
}

func (r *Round) winnings(outcome Outcome, bet Cents) Cents {
	switch outcome {
	case OutcomeBlackjack:
		return r.rules.Payout.On(bet)
	case OutcomeWin, OutcomeEvenMoney:
		return bet
	case OutcomeSurrender:
		return -bet / 2
	case OutcomeLose, OutcomeBust:
		return -bet
	default:
		return 0
	}
}

// settleInsurance is for when it is known whether the dealer has a blackjack.
func (r *Round) settleInsurance() {
	for i := range r.view.Seats {
		seat := &r.view.Seats[i]
		if seat.Insurance == 0 || seat.InsuranceOutcome != 0 {
			continue
		}
		e := Event{Kind: EventInsuranceSettled, Seat: i, Reason: ReasonNoBlackjack, Outcome: OutcomeLose, Net: -seat.Insurance}
		if r.view.Dealer.Blackjack() {
			e.Reason, e.Outcome, e.Net = ReasonDealerBlackjack, OutcomeWin, 2*seat.Insurance
		}
		e.Change = seat.Insurance + e.Net
		r.emit(&e)
	}
}

// void calls the round off and returns every stake, even one already lost.
// Winnings already paid are never taken back. The events' Net undoes such a loss.
func (r *Round) void() {
	r.view.Phase = PhaseSettle
	r.emit(&Event{Kind: EventVoid, Reason: ReasonNoCards, Seat: Dealer})
	if r.view.HoleCard {
		r.reveal()
	}
	for i := range r.view.Seats {
		seat := &r.view.Seats[i]
		if seat.Insurance > 0 {
			e := Event{Kind: EventInsuranceSettled, Reason: ReasonNoCards, Outcome: OutcomeVoid, Seat: i, Change: seat.Insurance}
			if seat.InsuranceOutcome == OutcomeLose {
				e.Net = seat.Insurance
			}
			r.emit(&e)
		}
		for j := range seat.Hands {
			r.returnStake(i, j)
		}
	}
	r.finish()
}

func (r *Round) returnStake(seat, index int) {
	hand := &r.view.Seats[seat].Hands[index]
	e := Event{Kind: EventSettled, Reason: ReasonNoCards, Outcome: OutcomeVoid, Seat: seat, Hand: index, Score: hand.final()}
	switch {
	case hand.live():
		e.Change = hand.Bet
	case hand.Net < 0:
		e.Change, e.Net = -hand.Net, -hand.Net
	default:
		return
	}
	r.emit(&e)
}

func (r *Round) finish() {
	r.view.Phase = PhaseOver
	r.emit(&Event{Kind: EventOver, Seat: Dealer})
}
