package ui

import (
	"errors"
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// offer returns the action that "yes" would mean now, or 0 if no offer is open.
// The offer may be one that funds block.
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

func (s *sitting) asksAce() bool { return slices.Contains(s.View().Legal, blackjack.AceOne) }

// question words an offer or an ace's choice. An ordinary move has none.
func (s *sitting) question() string {
	hand := s.View().Hand()
	switch offer := s.offer(); {
	case offer == blackjack.Surrender:
		return "Surrender before the dealer peeks, and keep half your bet?"
	case offer == blackjack.EvenMoney:
		return fmt.Sprintf("Even money? It wins %s now, whatever the dealer has.", hand.Bet.Short())
	case offer == blackjack.Insure:
		return fmt.Sprintf("Insurance for %s? It pays 2:1 if the dealer has a blackjack.", s.Cost(offer).Short())
	case s.asksAce():
		return fmt.Sprintf("Does your ace count 1, for %d, or 11, for %d?", hand.Total-10, hand.Total)
	}
	return ""
}

// unfunded returns the actions that only the balance keeps from the player.
func (s *sitting) unfunded() []blackjack.Action {
	return slices.DeleteFunc([]blackjack.Action{blackjack.Double, blackjack.Split, blackjack.Insure}, func(a blackjack.Action) bool {
		return !errors.Is(s.Check(a), blackjack.ErrFunds)
	})
}

// whyNot explains the moves that a player might look for here, and not find.
func (s *sitting) whyNot() []words.Line {
	view := s.View()
	if short := s.unfunded(); len(short) > 0 {
		names := map[blackjack.Action]string{blackjack.Double: "A double", blackjack.Split: "A split", blackjack.Insure: "Insurance"}
		what := names[short[0]]
		if len(short) > 1 {
			what = "A double or a split"
		}
		return []words.Line{words.Say(words.Info, "%s takes %s, and you have %s.", what, s.Cost(short[0]).Short(), view.Balance.Short())}
	}
	hand := view.Hand()
	if len(hand.Cards) != 2 || !slices.Contains(view.Legal, blackjack.Hit) {
		return nil
	}
	var lines []words.Line
	mention := func(action blackjack.Action, tempting bool) {
		if err := s.Check(action); err != nil && tempting && !s.forbidden(action) {
			lines = append(lines, refusal(err))
		}
	}
	mention(blackjack.Double, (hand.Total >= 8 && hand.Total <= 11) || (hand.Soft && hand.Total <= 19))
	mention(blackjack.Split, blackjack.Value(hand.Cards[0]) == blackjack.Value(hand.Cards[1]))
	return lines
}

// forbidden reports whether the table has just said that a house rule forbids an action.
func (s *sitting) forbidden(action blackjack.Action) bool {
	for _, e := range slices.Backward(s.Events()) {
		if e.Kind != blackjack.EventNotOffered {
			break
		}
		if e.Action == action {
			return true
		}
	}
	return false
}
