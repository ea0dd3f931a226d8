package words

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// dealerLine tells an event of the dealer's, whose hand already shows it.
func dealerLine(e blackjack.Event, hand blackjack.Hand) Line {
	switch e.Kind {
	case blackjack.EventCard:
		return dealerCard(e, hand)
	case blackjack.EventPeek:
		if e.Reason == blackjack.ReasonDealerBlackjack {
			return Line{Full: lang.Text("Dealer peeks, and has a blackjack."), Brief: lang.Text("Dealer peeks: blackjack."), Tone: Dealer}
		}
		return Say(Dealer, "Dealer peeks: no blackjack.")
	case blackjack.EventReveal:
		return dealerDrew("Dealer turns over %s: %s.", e, Total(hand))
	case blackjack.EventStand:
		return dealerStands(e)
	case blackjack.EventVoid:
		// The brief line comes with the end of the round, where it stays in view.
		return Line{Full: lang.Text("The round cannot go on, so it is void and every stake is returned."), Tone: Info}
	}
	return Line{}
}

func dealerCard(e blackjack.Event, hand blackjack.Hand) Line {
	total := Total(hand)
	switch {
	case len(hand.Cards) == 1:
		return Line{Full: lang.Sprintf("Dealer shows %s.", Cards(e.Card)), Tone: Dealer}
	case e.Reason == blackjack.ReasonDeal:
		return dealerDrew("Dealer's second card is %s: %s.", e, total)
	case e.Reason == blackjack.ReasonSoft17:
		return dealerDrew("Dealer must hit soft 17 here, and draws %s: %s.", e, total)
	}
	line := dealerDrew("Dealer must hit below 17, and draws %s: %s.", e, total)
	line.Brief = lang.Sprintf("Dealer must hit below 17, draws %s: %s.", Face(e.Card), total)
	return line
}

func dealerStands(e blackjack.Event) Line {
	switch e.Reason {
	case blackjack.ReasonBust:
		return Line{Full: lang.Text("Dealer busts."), Tone: Dealer}
	case blackjack.ReasonSoft17:
		return Say(Dealer, "Dealer stands on soft 17 at this table.")
	case blackjack.ReasonReached17:
		return Line{Full: lang.Sprintf("Dealer stands on %d.", e.Total), Tone: Dealer}
	case blackjack.ReasonNothingWaits:
		if e.Total < 17 {
			return Say(Dealer, "No hand is left to draw against.")
		}
	}
	return Line{}
}

func dealerDrew(format string, e blackjack.Event, total string) Line {
	return Line{
		Full:  lang.Sprintf(format, Cards(e.Card), total),
		Brief: lang.Sprintf(format, Face(e.Card), total),
		Tone:  Dealer,
	}
}
