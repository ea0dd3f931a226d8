package words

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Look describes the table in full to the player who has the seats in own.
func (w Wording) Look(view blackjack.View, own []int) []string {
	if len(view.Seats) == 0 {
		return []string{lang.Text("The table is empty.")}
	}
	dealer := lang.Sprintf("Dealer has %s: %s.", Cards(view.Dealer.Cards...), Total(view.Dealer))
	if view.HoleCard {
		dealer = lang.Sprintf("Dealer shows %s, with a card face down.", Cards(view.Dealer.Cards...))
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
	spot := ownHandAt(view, own, seat, 0)
	if mine.Insurance > 0 && mine.InsuranceOutcome == 0 {
		lines = append(lines, spot.headed(lang.Sprintf("You are insured for %s.", mine.Insurance.Short())))
	}
	for _, side := range mine.Sides {
		lines = append(lines, spot.headed(lang.Sprintf("Side bet %s: %s.", text.Safe(side.Name), w.sideStakeOrResult(side))))
	}
	return lines
}

func (w Wording) sideStakeOrResult(side blackjack.SideView) string {
	if side.Outcome == 0 {
		return lang.Sprintf("%s on it", side.Stake.Short())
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
	return lang.Text("{net}push")
}

func (w Wording) stakeOrResult(hand, dealer blackjack.Hand) string {
	switch {
	case Refunded(hand, dealer):
		return lang.Text("stake returned")
	case hand.Outcome != 0:
		return w.Result(hand)
	case WaitsBust(hand):
		return lang.Sprintf("bust, with %s waiting on the dealer's card", hand.Bet.Short())
	}
	return lang.Sprintf("with %s on it", hand.Bet.Short())
}
