package narrate

import (
	"fmt"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// Look describes the table in full to the player in one seat.
func Look(view blackjack.View, seat int) []string {
	if seat >= len(view.Seats) {
		return []string{"The table is empty."}
	}
	dealer := fmt.Sprintf("Dealer has %s: %s.", Cards(view.Dealer.Cards...), Total(view.Dealer))
	if view.HoleCard {
		dealer = fmt.Sprintf("Dealer shows %s, with a card face down.", Cards(view.Dealer.Cards...))
	}
	lines := []string{dealer}
	mine := view.Seats[seat]
	for i, hand := range mine.Hands {
		who := "You have"
		if len(mine.Hands) > 1 {
			who = fmt.Sprintf("Hand %d has", i+1)
		}
		lines = append(lines, fmt.Sprintf("%s %s: %s, %s.", who, Cards(hand.Cards...), Total(hand), standing(hand)))
	}
	if mine.Insurance > 0 && mine.InsuranceOutcome == 0 {
		lines = append(lines, fmt.Sprintf("You are insured for %s.", mine.Insurance.Short()))
	}
	return lines
}

func standing(hand blackjack.Hand) string {
	if hand.Outcome != 0 {
		return Result(hand)
	}
	return "with " + hand.Bet.Short() + " on it"
}

// Result writes a settled hand's outcome and net: "win +€10", "push".
func Result(hand blackjack.Hand) string {
	outcome := strings.ReplaceAll(hand.Outcome.String(), "-", " ")
	switch {
	case hand.Net > 0:
		return outcome + " +" + hand.Net.Short()
	case hand.Net < 0:
		return outcome + " " + hand.Net.Short()
	}
	return outcome
}
