package game

import (
	"errors"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// offer returns the action that "yes" would mean now, or 0 if no offer is open.
// The offer may be one that the balance does not cover.
func (s *sitting) offer() blackjack.Action {
	switch view := s.View(); {
	case !view.Open():
		return 0
	case view.Round.Phase == blackjack.PhaseEarlySurrender:
		return blackjack.Surrender
	case slices.Contains(view.Legal, blackjack.EvenMoney):
		return blackjack.EvenMoney
	case view.Round.Phase == blackjack.PhaseInsurance:
		return blackjack.Insure
	}
	return 0
}

// mayTakeOffer reports whether yes would take an offer on any spot.
func (s *sitting) mayTakeOffer() bool {
	cover := s.View().Cover()
	return s.Check(s.offer()) == nil || (cover.Spots() > 1 && cover.Short < cover.Spots())
}

// offerQuestion words an offer, or the choice of an ace's value. An ordinary move has no question.
func (s *sitting) offerQuestion() string {
	view := s.View()
	question := s.questionOfHand()
	switch {
	case view.Cover().Spots() > 1:
		return insuranceQuestion(view.Cover())
	case question != "" && len(view.Own()) > 1:
		return lang.Sprintf("%s has %s. %s", handName(view), words.Total(view.Hand()), question)
	}
	return question
}

// questionOfHand is offerQuestion for the hand in turn alone.
func (s *sitting) questionOfHand() string {
	view := s.View()
	hand := view.Hand()
	switch offer := s.offer(); {
	case offer == blackjack.Surrender:
		return lang.Text("Surrender before the dealer peeks, and keep half your bet?")
	case offer == blackjack.EvenMoney && len(view.HouseRules) > 0:
		// A house rule may change what any hand is paid, so no amount is promised.
		return lang.Text("Even money? It settles your hand now, whatever the dealer has.")
	case offer == blackjack.EvenMoney:
		return lang.Sprintf("Even money? It wins %s now, whatever the dealer has.", hand.Bet.Short())
	case offer == blackjack.Insure:
		return lang.Sprintf("Insurance for %s? It pays 2:1 if the dealer has a blackjack.", s.Cost(offer).Short())
	case slices.Contains(view.Legal, blackjack.AceOne):
		return lang.Sprintf("Does your ace count 1, for %d, or 11, for %d?", hand.Total-10, hand.Total)
	}
	return ""
}

// unfunded returns the actions that only the balance keeps from the player.
func (s *sitting) unfunded() []blackjack.Action {
	return slices.DeleteFunc([]blackjack.Action{blackjack.Double, blackjack.Split, blackjack.Insure}, func(a blackjack.Action) bool {
		return !errors.Is(s.Check(a), blackjack.ErrFunds)
	})
}

// worthATopUp is unfunded, without a double or a split that the coach would not make.
// Insurance stays, as its offer has no other way to say yes.
func (s *sitting) worthATopUp() []blackjack.Action {
	return slices.DeleteFunc(s.unfunded(), func(move blackjack.Action) bool {
		// At a trial, to pick among the moves would be a hint.
		return s.trial == nil && move != blackjack.Insure && !s.tutor.think(s.View()).wouldTopUpFor(move)
	})
}

// whyNot explains the moves that a player might look for here, and not find. Of the
// moves that only lack the money, it speaks of those in short.
func (s *sitting) whyNot(short []blackjack.Action) []words.Line {
	view := s.View()
	if len(short) > 0 {
		return []words.Line{lacksMoney(short, s.Cost(short[0]).Short(), view.Balance.Short())}
	}
	hand := view.Hand()
	if (len(hand.Cards) != 2 && !view.Rules.DoubleAnyCards) || !slices.Contains(view.Legal, blackjack.Hit) {
		return nil
	}
	var tempting []blackjack.Action
	if (hand.Total >= 8 && hand.Total <= 11) || (hand.Soft && hand.Total <= 19) {
		tempting = append(tempting, blackjack.Double)
	}
	if len(hand.Cards) == 2 && blackjack.Value(hand.Cards[0]) == blackjack.Value(hand.Cards[1]) {
		tempting = append(tempting, blackjack.Split)
	}
	var lines []words.Line
	for _, move := range tempting {
		if err := s.Check(move); err != nil && !errors.Is(err, blackjack.ErrFunds) && !justForbidden(s.Events(), move) {
			lines = append(lines, prompt.Reason(err))
		}
	}
	return lines
}

// lacksMoney says what some moves cost, beside a balance that does not cover them.
func lacksMoney(moves []blackjack.Action, cost, balance string) words.Line {
	switch {
	case len(moves) > 1:
		return words.Say(words.Info, "A double or a split takes %s, and you have %s.", cost, balance)
	case moves[0] == blackjack.Double:
		return words.Say(words.Info, "A double takes %s, and you have %s.", cost, balance)
	case moves[0] == blackjack.Split:
		return words.Say(words.Info, "A split takes %s, and you have %s.", cost, balance)
	}
	return words.Say(words.Info, "Insurance takes %s, and you have %s.", cost, balance)
}

// justForbidden reports whether the table has just said that a house rule forbids a move.
func justForbidden(events []blackjack.Event, move blackjack.Action) bool {
	for _, e := range slices.Backward(events) {
		if e.Kind != blackjack.EventNotOffered {
			break
		}
		if e.Action == move {
			return true
		}
	}
	return false
}
