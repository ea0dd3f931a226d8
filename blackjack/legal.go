package blackjack

import (
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// ErrIllegal is in the error for every action that a round refuses.
var ErrIllegal = lang.NewError("not legal")

// A refusal is why an action is not legal, in words that follow its name.
const (
	forbidden     lang.Phrase = "a house rule forbids it"
	allowed       lang.Phrase = ""
	noFunds       lang.Phrase = "the balance does not cover it"
	declinedEarly lang.Phrase = "it was offered before the peek, and declined"
)

// Legal returns the actions that the round would take now. It is empty once the
// round is over, and never before.
func (r *Round) Legal() []Action {
	// Small enough to inline, so that the slice can stay on the caller's stack.
	return r.appendLegal(make([]Action, 0, 5))
}

func (r *Round) appendLegal(legal []Action) []Action {
	last := AceLater
	if r.view.Phase == PhasePlay && !r.current().asksAce() {
		last = Surrender // The later actions answer offers and aces.
	}
	for action := Hit; action <= last; action++ {
		if r.refuse(action) == allowed {
			legal = append(legal, action)
		}
	}
	return legal
}

// Check returns nil if action is legal now, and otherwise the reason, which
// wraps [ErrIllegal]. It also wraps [ErrFunds] if money is all that is lacking.
func (r *Round) Check(action Action) error {
	why := r.refuse(action)
	if why == allowed {
		return nil
	}
	name := action.shown()
	switch {
	case why == forbidden:
		return fault.Input("%s is %w: %s: %s", name, ErrIllegal, why, r.ruling.Why).WithHint("choose %s", r.choices())
	case why == noFunds:
		return fault.Input("%s is %w: it takes %s, and %w", name, ErrIllegal, r.Cost(action).Short(), ErrFunds).
			WithHint("top up, or choose %s", r.choices())
	case r.closed():
		return fault.Input("%s is %w: %s", name, ErrIllegal, why)
	default:
		return fault.Input("%s is %w: %s", name, ErrIllegal, why).WithHint("choose %s", r.choices())
	}
}

func (r *Round) choices() string {
	var names []string
	for _, action := range r.Legal() {
		names = append(names, action.shown())
	}
	return text.List(names, "or")
}

// canAfford reports whether the current seat has the money for an offer, or may top
// up.
func (r *Round) canAfford(offer Action) bool { return r.covers(offer) || r.seats[r.seat].MayTopUp }

func (r *Round) covers(action Action) bool {
	cost := r.Cost(action)
	return cost == 0 || cost <= *r.purse(r.seat)
}

// refuse is the one judge of what is legal. Funds come last, so that a player
// who is told to top up can then make the move.
func (r *Round) refuse(action Action) (why lang.Phrase) {
	switch {
	case r.closed():
		return "the round is over"
	case r.view.Phase == PhaseEarlySurrender:
		why = unless(action == Surrender || action == Decline, "early surrender is on offer, and needs an answer first")
	case r.view.Phase == PhaseInsurance:
		why = r.refuseAtInsurance(action)
	case r.current().asksAce():
		why = r.refuseAtAce(action)
	default:
		why = r.refuseMove(action)
		if (why == allowed || why == declinedEarly) && r.forbids(action) {
			why = forbidden
		}
	}
	if why == allowed && !r.covers(action) {
		return noFunds
	}
	return why
}

// unless refuses with why, unless ok.
func unless(ok bool, why lang.Phrase) lang.Phrase {
	if ok {
		return allowed
	}
	return why
}

func (r *Round) refuseAtInsurance(action Action) lang.Phrase {
	switch {
	case action == Decline:
		return allowed
	case r.offersEvenMoney():
		return unless(action == EvenMoney, "even money is on offer, and needs an answer first")
	case action == EvenMoney:
		return "it is only for a blackjack at a 3:2 table"
	default:
		return unless(action == Insure, "insurance is on offer, and needs an answer first")
	}
}

func (r *Round) refuseAtAce(action Action) lang.Phrase {
	if action == AceLater {
		return unless(!r.current().Standing, "this hand has no decision left, so its ace counts 1 or 11 now")
	}
	return unless(action == AceOne || action == AceEleven, "the ace needs a value first")
}

func (r *Round) refuseMove(action Action) lang.Phrase {
	hand := r.current()
	switch action {
	case Stand:
		return allowed
	case Hit:
		return unless(!r.takesOneCard(hand), "a split ace takes only one card")
	case Double:
		return r.refuseDouble(hand)
	case Split:
		return r.refuseSplit(hand)
	case Surrender:
		return r.refuseSurrender(hand)
	case Insure, EvenMoney, Decline:
		return "no offer is open"
	case AceOne, AceEleven, AceLater:
		return "no ace waits for a value"
	default:
		return "there is no such action"
	}
}

func (r *Round) refuseDouble(hand *Hand) lang.Phrase {
	switch {
	case len(hand.Cards) != 2 && !r.rules.DoubleAnyCards:
		return "only a hand's first two cards can be doubled"
	case r.takesOneCard(hand):
		return "a split ace takes only one card"
	case r.rules.MayDouble(hand.Score, hand.Split):
		return allowed
	case hand.Split && !r.rules.DoubleAfterSplit:
		return "this table has no double after a split"
	case r.rules.Double == Double9to11:
		return "this table doubles only hard 9, 10 and 11"
	case r.rules.Double == Double10to11:
		return "this table doubles only hard 10 and 11"
	default:
		return "this table does not double such a hand"
	}
}

func (r *Round) refuseSplit(hand *Hand) lang.Phrase {
	if len(hand.Cards) != 2 || Value(hand.Cards[0]) != Value(hand.Cards[1]) {
		return "only two cards of equal value can be split"
	}
	switch hands := len(r.view.Seats[r.seat].Hands); {
	case hands < r.rules.MostHands(Value(hand.Cards[0])):
		return allowed
	case r.rules.MaxHands == 1:
		return "this table has no splitting"
	case hands < r.rules.MaxHands && hand.splitAce():
		return "this table splits aces only once"
	default:
		return "this table allows no more hands"
	}
}

func (r *Round) refuseSurrender(hand *Hand) lang.Phrase {
	switch {
	case r.rules.Surrender == SurrenderNone:
		return "this table has no surrender"
	case len(hand.Cards) != 2 || hand.Split:
		return "it is only the first decision of an unsplit hand"
	case !r.rules.MaySurrender(r.upValue()):
		return "this table has no surrender against an ace"
	case r.surrendersBeforePeek():
		return declinedEarly
	}
	return allowed
}
