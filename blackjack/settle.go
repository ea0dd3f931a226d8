package blackjack

func (r *Round) settleHands() {
	r.settleInsurance()
	for seat := range r.view.Seats {
		for i := range r.view.Seats[seat].Hands {
			switch hand := &r.view.Seats[seat].Hands[i]; {
			case !hand.live():
			case r.rules.OriginalBetsOnly && r.view.Dealer.Blackjack() && raised(hand, i):
				r.takeOriginalBet(seat, i)
			default:
				outcome, why := r.compare(hand)
				r.settle(seat, i, outcome, why)
			}
		}
	}
	r.settleSideBets(WhenSideDealer)
	r.finish()
}

// compare decides a standing hand against the dealer's.
func (r *Round) compare(hand *Hand) (Outcome, Reason) {
	dealer := &r.view.Dealer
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

// payBlackjacks pays each seat that has one. The dealer must be known to have none.
func (r *Round) payBlackjacks() {
	for seat := range r.view.Seats {
		if hand := &r.view.Seats[seat].Hands[0]; hand.live() && hand.Blackjack() {
			r.settle(seat, 0, OutcomeBlackjack, ReasonBlackjack)
		}
	}
}

func (r *Round) settle(seat, index int, outcome Outcome, why Reason) {
	net := r.winnings(outcome, r.view.Seats[seat].Hands[index].Bet)
	r.pay(Event{Reason: why, Outcome: outcome, Seat: seat, Hand: index, Net: net})
}

// pay settles a hand as e says, unless a house rule says otherwise.
func (r *Round) pay(e Event) {
	if r.hook != nil {
		if ruling := r.ask(e.Seat, e.Hand, Moment{When: WhenSettling, Outcome: e.Outcome, Net: e.Net}); ruling.Settle {
			e.Reason = ReasonHouseRule
			e.Why = ruling.Why
			e.Outcome = ruling.outcome(e.Outcome)
			e.Net = ruling.Net
		}
	}
	hand := &r.view.Seats[e.Seat].Hands[e.Hand]
	e.Kind = EventSettled
	e.Score = hand.final()
	e.Change = hand.Bet + e.Net
	r.emit(&e)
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

// settleInsurance settles each insurance bet that is open. It must be known whether
// the dealer has a blackjack.
func (r *Round) settleInsurance() {
	for i := range r.view.Seats {
		seat := &r.view.Seats[i]
		if seat.Insurance == 0 || seat.InsuranceOutcome != 0 {
			continue
		}
		e := Event{Kind: EventInsuranceSettled, Seat: i, Reason: ReasonNoBlackjack, Outcome: OutcomeLose, Net: -seat.Insurance}
		if r.view.Dealer.Blackjack() {
			e.Reason = ReasonDealerBlackjack
			e.Outcome = OutcomeWin
			e.Net = 2 * seat.Insurance
		}
		e.Change = seat.Insurance + e.Net
		r.emit(&e)
	}
}

// void calls the round off and returns every stake, even one already lost.
// Winnings already paid are never taken back. The events' Net undoes such a loss.
func (r *Round) void(why Reason) {
	r.view.Phase = PhaseSettle
	r.emit(&Event{Kind: EventVoid, Reason: why, Seat: Dealer})
	if r.view.HoleCard {
		r.reveal()
	}
	for i := range r.view.Seats {
		seat := &r.view.Seats[i]
		giveBack := func(e Event, stake Cents, outcome Outcome, net Cents) {
			e.Reason = why
			e.Outcome = OutcomeVoid
			e.Seat = i
			e.Change = stake
			if outcome != 0 { // It was settled already, so only a loss comes back.
				e.Change, e.Net = -net, -net
			}
			if e.Change > 0 {
				r.emit(&e)
			}
		}
		if seat.InsuranceOutcome != OutcomeWin {
			giveBack(Event{Kind: EventInsuranceSettled}, seat.Insurance, seat.InsuranceOutcome, -seat.Insurance)
		}
		for j, hand := range seat.Hands {
			giveBack(Event{Kind: EventSettled, Hand: j, Score: hand.final()}, hand.Bet, hand.Outcome, hand.Net)
		}
		for j, side := range seat.Sides {
			giveBack(Event{Kind: EventSideSettled, Side: uint8(j + 1)}, side.Stake, side.Outcome, side.Net)
		}
	}
	r.finish()
}

func (r *Round) finish() {
	if !r.Over() {
		r.view.Phase = PhaseOver
		r.emit(&Event{Kind: EventOver, Seat: Dealer})
	}
}
