package words

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Look describes the table in full to the player who has the seats in own.
func (w Wording) Look(view blackjack.View, own []int) []string {
	if len(view.Seats) == 0 {
		return []string{"The table is empty."}
	}
	dealer := fmt.Sprintf("Dealer has %s: %s.", Cards(view.Dealer.Cards...), Total(view.Dealer))
	if view.HoleCard {
		dealer = fmt.Sprintf("Dealer shows %s, with a card face down.", Cards(view.Dealer.Cards...))
	}
	lines := []string{dealer}
	for _, seat := range own {
		lines = append(lines, w.lookAtSpot(view, own, seat)...)
	}
	return lines
}

func (w Wording) lookAtSpot(view blackjack.View, own []int, seat int) (lines []string) {
	mine := view.Seats[seat]
	for i, hand := range mine.Hands {
		lines = append(lines, ownHandAt(view, own, seat, i).either("You have %s: %s, %s.", "%s has %s: %s, %s.",
			Cards(hand.Cards...), Total(hand), w.stakeOrResult(hand, view.Dealer)))
	}
	heading := ownHandAt(view, own, seat, 0).spotHeading()
	if mine.Insurance > 0 && mine.InsuranceOutcome == 0 {
		lines = append(lines, fmt.Sprintf("%sYou are insured for %s.", heading, mine.Insurance.Short()))
	}
	for _, side := range mine.Sides {
		lines = append(lines, fmt.Sprintf("%sSide bet %s: %s.", heading, text.Safe(side.Name), w.sideStakeOrResult(side)))
	}
	return lines
}

func (w Wording) sideStakeOrResult(side blackjack.SideView) string {
	if side.Outcome == 0 {
		return side.Stake.Short() + " on it"
	}
	return w.Result(blackjack.Hand{Outcome: side.Outcome, Net: side.Net})
}

// Net writes a result in brief: "+€10", "-€5", "push".
func Net(net money.Cents) string {
	switch {
	case net > 0:
		return "+" + net.Short()
	case net < 0:
		return net.Short()
	}
	return "push"
}

func (w Wording) stakeOrResult(hand, dealer blackjack.Hand) string {
	switch {
	case Refunded(hand, dealer):
		return "stake returned"
	case hand.Outcome != 0:
		return w.Result(hand)
	case WaitsBust(hand):
		return "bust, with " + hand.Bet.Short() + " waiting on the dealer's card"
	}
	return "with " + hand.Bet.Short() + " on it"
}
