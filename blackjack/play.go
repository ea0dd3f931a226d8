package blackjack

// playHand takes the current hand one step on, unless its player must decide.
func (r *Round) playHand() (waits bool) {
	hand := r.current()
	switch {
	case !hand.live() || hand.Blackjack():
		r.nextHand()
	case len(hand.Cards) == 1:
		r.cardsWhenAsked = 0
		r.dealTo(r.seat, r.hand, ReasonSplit)
	case r.hook != nil && r.cardsWhenAsked == 0:
		r.consult(WhenDealt)
	case r.hook != nil && r.cardsWhenAsked < len(hand.Cards):
		r.consult(WhenDrawn)
	case hand.Total > 21 && r.mayBeRefunded():
		r.autoStand(ReasonBust)
		r.nextHand()
	case hand.Total > 21:
		r.settle(r.seat, r.hand, OutcomeBust, ReasonBust)
	case hand.Standing && hand.asksAce():
		return true
	case hand.Standing:
		if r.hook != nil {
			r.consult(WhenFinished)
		}
		r.nextHand()
	case hand.Doubled:
		r.autoStand(ReasonDouble)
	case r.takesOneCard(hand) && !r.offersSplit(hand):
		r.autoStand(ReasonSplitAce)
	case hand.Total == 21:
		r.autoStand(ReasonTwentyOne)
	default:
		return true
	}
	return false
}

func (r *Round) offersSplit(hand *Hand) bool {
	return r.refuseSplit(hand) == allowed && !r.forbids(Split) && r.canAfford(Split)
}

// takesOneCard reports whether a hand is a split ace that may not hit or double.
func (r *Round) takesOneCard(hand *Hand) bool { return hand.splitAce() && !r.rules.HitSplitAces }

// autoStand makes the current hand stand, though its player has not said so.
func (r *Round) autoStand(why Reason) {
	r.emit(&Event{Kind: EventStand, Reason: why, Seat: r.seat, Hand: r.hand, Score: r.current().Score})
}

func (r *Round) nextHand() {
	r.cardsWhenAsked = 0
	r.ruling.Forbid = nil
	r.hand++
	if r.hand == len(r.view.Seats[r.seat].Hands) {
		r.seat++
		r.hand = 0
	}
	if r.seat == len(r.seats) {
		r.enter(PhaseDealer)
	}
}

// perform carries out a legal action.
func (r *Round) perform(action Action) {
	hand := r.current()
	e := Event{Kind: EventAction, Reason: ReasonChoice, Action: action, Seat: r.seat, Hand: r.hand, Score: hand.Score}
	e.Change = -r.Cost(action)
	switch action {
	case Split:
		e.Score = new(Hand).scoreWith(hand.Cards[0], AcesAuto)
	case AceOne, AceEleven, AceLater:
		e.Score = hand.scoreAfter(action)
	}
	r.emit(&e)

	switch action {
	case Hit:
		r.dealTo(r.seat, r.hand, ReasonChoice)
	case Double:
		r.dealTo(r.seat, r.hand, ReasonDouble)
	case Surrender:
		r.settle(r.seat, r.hand, OutcomeSurrender, ReasonChoice)
	case EvenMoney:
		r.settle(r.seat, r.hand, OutcomeEvenMoney, ReasonChoice)
	}
	if r.view.Phase < PhasePeek { // An offer is made once to each seat.
		r.seat++
	}
}
