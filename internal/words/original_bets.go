package words

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// WaitsBust reports whether a hand has bust and is not yet settled, because a dealer's
// blackjack would return some of its stake.
func WaitsBust(hand blackjack.Hand) bool {
	return hand.Total > 21 && hand.Standing && hand.Outcome == 0
}

// Refunded reports whether a dealer's blackjack has returned a hand's whole stake, without a tie.
func Refunded(hand, dealer blackjack.Hand) bool {
	return hand.Outcome == blackjack.OutcomePush && dealer.Blackjack() && !hand.Blackjack()
}

func (h ownHand) waitsBust() Line {
	bust := h.either("Bust.", "%s busts.")
	return Line{
		Full:  bust + " " + lang.Text("Its stake waits: a dealer's blackjack would take only the first bet."),
		Brief: bust + " " + lang.Text("Its stake waits on the dealer's card."),
		Tone:  Loss,
	}
}

// keptToOriginalBet tells what a dealer's blackjack does to a double or a split, where it takes only the first bet.
func (h ownHand) keptToOriginalBet(e blackjack.Event) Line {
	why := lang.Text("the dealer's blackjack takes only the first bet")
	back := e.Change.Short()
	line := h.say(Info, "You get %s back: %s.", "%s gets its %s back: %s.", back, why)
	if e.Net < 0 {
		line = h.say(Loss, "You lose %s, and get %s back: %s.", "%s loses %s, and gets %s back: %s.", (-e.Net).Short(), back, why)
	}
	line.Brief = h.either("You get %s back: original bets only.", "%s gets %s back: original bets only.", back)
	return line
}

func refundSentence(name string, e blackjack.Event) string {
	if e.Net == 0 {
		return lang.Sprintf("%s gets %s back.", name, e.Change.Short())
	}
	return lang.Sprintf("%s loses the first bet, %s, and gets %s back.", name, (-e.Net).Short(), e.Change.Short())
}
