package words

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// dealerLine tells an event of the dealer's, whose hand already shows it.
func dealerLine(e blackjack.Event, hand blackjack.Hand) Line {
	switch e.Kind {
	case blackjack.EventCard:
		return dealerCard(e, hand)
	case blackjack.EventPeek:
		if e.Reason == blackjack.ReasonDealerBlackjack {
			return Line{Full: "Dealer peeks, and has a blackjack.", Brief: "Dealer peeks: blackjack.", Tone: Dealer}
		}
		return Say(Dealer, "Dealer peeks: no blackjack.")
	case blackjack.EventReveal:
		return dealerDrew("Dealer turns over", e, Total(hand))
	case blackjack.EventStand:
		return dealerStands(e)
	case blackjack.EventVoid:
		// The brief line comes with the end of the round, where it stays in view.
		return Line{Full: "The round cannot go on, so it is void and every stake is returned.", Tone: Info}
	}
	return Line{}
}

func dealerCard(e blackjack.Event, hand blackjack.Hand) Line {
	total := Total(hand)
	switch {
	case len(hand.Cards) == 1:
		return Line{Full: fmt.Sprintf("Dealer shows %s.", Cards(e.Card)), Tone: Dealer}
	case e.Reason == blackjack.ReasonDeal:
		return dealerDrew("Dealer's second card is", e, total)
	case e.Reason == blackjack.ReasonSoft17:
		return dealerDrew("Dealer must hit soft 17 here, and draws", e, total)
	}
	line := dealerDrew("Dealer must hit below 17, and draws", e, total)
	line.Brief = fmt.Sprintf("Dealer must hit below 17, draws %s: %s.", Face(e.Card), total)
	return line
}

func dealerStands(e blackjack.Event) Line {
	switch e.Reason {
	case blackjack.ReasonBust:
		return Line{Full: "Dealer busts.", Tone: Dealer}
	case blackjack.ReasonSoft17:
		return Say(Dealer, "Dealer stands on soft 17 at this table.")
	case blackjack.ReasonReached17:
		return Line{Full: fmt.Sprintf("Dealer stands on %d.", e.Total), Tone: Dealer}
	case blackjack.ReasonNothingWaits:
		if e.Total < 17 {
			return Say(Dealer, "No hand is left to draw against.")
		}
	}
	return Line{}
}

func dealerDrew(lead string, e blackjack.Event, total string) Line {
	return Line{
		Full:  fmt.Sprintf("%s %s: %s.", lead, Cards(e.Card), total),
		Brief: fmt.Sprintf("%s %s: %s.", lead, Face(e.Card), total),
		Tone:  Dealer,
	}
}
