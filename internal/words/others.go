package words

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Name returns who has a seat. Namesakes after the first are numbered.
func Name(names []string, seat int) string {
	if seat >= len(names) || names[seat] == "" {
		return fmt.Sprint("Seat ", seat+1)
	}
	nth := 1
	for _, earlier := range names[:seat] {
		if earlier == names[seat] {
			nth++
		}
	}
	if nth > 1 {
		return fmt.Sprint(text.Safe(names[seat]), " ", nth)
	}
	return text.Safe(names[seat])
}

var verbs = map[blackjack.Action]string{
	blackjack.Stand: "stands", blackjack.Double: "doubles", blackjack.Split: "splits", blackjack.Insure: "insures",
}

// other tells of another seat. The table shows all that it does, so no line has a brief form.
func (n *Narrator) other(e blackjack.Event) Line {
	hand, did := n.View.Seats[e.Seat].Hands[e.Hand], ""
	switch {
	case e.Kind == blackjack.EventBet:
		did = "bets " + hand.Bet.Short()
	case e.Kind == blackjack.EventCard && e.Reason != blackjack.ReasonDeal:
		did = fmt.Sprintf("draws %s: %s", Cards(e.Card), Total(hand))
	case e.Kind == blackjack.EventCard && len(hand.Cards) == 2:
		did = fmt.Sprintf("has %s: %s", Cards(hand.Cards...), Total(hand))
	case e.Kind == blackjack.EventAction && verbs[e.Action] != "":
		did = verbs[e.Action]
	case e.Kind == blackjack.EventSettled:
		did = "is settled: " + Result(hand)
	default:
		return Line{}
	}
	return Line{Full: Name(n.Names, e.Seat) + " " + did + "."}
}

// LookAround describes the seats other than one.
func LookAround(view blackjack.View, seat int, names []string) (lines []string) {
	for i, other := range view.Seats {
		for _, hand := range other.Hands {
			if i != seat {
				lines = append(lines, fmt.Sprintf("%s has %s: %s, %s.", Name(names, i), Cards(hand.Cards...), Total(hand), standing(hand)))
			}
		}
	}
	return lines
}
