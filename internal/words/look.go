package words

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Look describes the table in full to the player in one seat.
func (w Wording) Look(view blackjack.View, seat int) []string {
	if seat >= len(view.Seats) || len(view.Seats) == 0 {
		return []string{"The table is empty."}
	}
	dealer := fmt.Sprintf("Dealer has %s: %s.", Cards(view.Dealer.Cards...), Total(view.Dealer))
	if view.HoleCard {
		dealer = fmt.Sprintf("Dealer shows %s, with a card face down.", Cards(view.Dealer.Cards...))
	}
	lines := []string{dealer}
	if seat < 0 {
		return lines
	}
	mine := view.Seats[seat]
	for i, hand := range mine.Hands {
		who := "You have"
		if len(mine.Hands) > 1 {
			who = fmt.Sprintf("Hand %d has", i+1)
		}
		lines = append(lines, fmt.Sprintf("%s %s: %s, %s.", who, Cards(hand.Cards...), Total(hand), w.stakeOrResult(hand)))
	}
	if mine.Insurance > 0 && mine.InsuranceOutcome == 0 {
		lines = append(lines, fmt.Sprintf("You are insured for %s.", mine.Insurance.Short()))
	}
	for _, side := range mine.Sides {
		lines = append(lines, fmt.Sprintf("Side bet %s: %s.", text.Safe(side.Name), w.sideStakeOrResult(side)))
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

func (w Wording) stakeOrResult(hand blackjack.Hand) string {
	if hand.Outcome != 0 {
		return w.Result(hand)
	}
	return "with " + hand.Bet.Short() + " on it"
}
