package words

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Fortune is how a round went for the player, all stakes together. The zero Fortune is a round that is not over.
type Fortune uint8

// The fortunes.
const (
	Blackjack Fortune = iota + 1
	Won
	Pushed
	Lost
)

// Verdict is a finished round in a few words.
type Verdict struct {
	Fortune Fortune
	Net     money.Cents
	// Cancelled is what some stakes won, in a round where the others lost just as much.
	Cancelled money.Cents
	// Headline is for a banner, and Summary for a list of rounds.
	Headline, Summary string
}

const plainLoss lang.Phrase = "{verdict}You lose"

// VerdictOf sums up a round for the player who has those seats. It is zero unless
// the round is over and they were dealt in.
func VerdictOf(round blackjack.View, seats []int) Verdict {
	var v Verdict
	var hands []blackjack.Hand
	var won money.Cents
	for i, seat := range round.Seats {
		if slices.Contains(seats, i) {
			v.Net += seat.Net
			won += winnings(seat)
			hands = append(hands, seat.Hands...)
		}
	}
	if round.Phase != blackjack.PhaseOver || len(hands) == 0 {
		return Verdict{}
	}
	switch {
	case v.Net > 0 && slices.ContainsFunc(hands, func(h blackjack.Hand) bool { return h.Outcome == blackjack.OutcomeBlackjack }):
		v.Fortune, v.Headline = Blackjack, lang.Text("{verdict}Blackjack")
	case v.Net > 0:
		v.Fortune, v.Headline = Won, lang.Text("{verdict}You win")
	case v.Net < 0:
		v.Fortune, v.Headline = Lost, plainLoss.String()
	default:
		v.Fortune, v.Headline = Pushed, lang.Text("{verdict}Break even")
		v.Cancelled = won
	}
	if len(hands) > 1 {
		v.Summary = lang.Plural(len(hands), "{verdict}%d hand", "%d hands", len(hands))
		return v
	}
	hand := hands[0]
	v.Summary = handSummary(hand, round.Dealer)
	// With insurance or a side bet, the amount is not the hand's alone.
	if hand.Net != v.Net || v.Cancelled > 0 {
		v.Summary += ", " + extraStakes(round.Seats[seats[0]])
	} else if headline := handHeadline(hand); headline != "" {
		v.Headline = headline
	}
	return v
}

// Amount is the money as it reads after the headline.
func (v Verdict) Amount() string {
	switch {
	case v.Cancelled > 0:
		return lang.Sprintf("won %[1]s, lost %[1]s", v.Cancelled.Short())
	case v.Net == 0:
		return lang.Text("{verdict}bet returned")
	case v.Net > 0:
		return Net(v.Net)
	case v.Headline == plainLoss.String():
		return (-v.Net).Short()
	}
	return lang.Sprintf("{verdict}lose %s", (-v.Net).Short())
}

// winnings adds up what a seat's winning stakes made.
func winnings(seat blackjack.SeatView) (won money.Cents) {
	// The result of insurance is what the other stakes leave of the seat's.
	insurance := seat.Net
	for _, hand := range seat.Hands {
		won += max(hand.Net, 0)
		insurance -= hand.Net
	}
	for _, side := range seat.Sides {
		won += max(side.Net, 0)
		insurance -= side.Net
	}
	return won + max(insurance, 0)
}

func extraStakes(seat blackjack.SeatView) string {
	if len(seat.Sides) > 0 {
		return lang.Text("{verdict}side bet")
	}
	return lang.Text("{verdict}insured")
}

var handHeadlines = map[blackjack.Outcome]lang.Phrase{
	blackjack.OutcomeEvenMoney: "{verdict}Even money", blackjack.OutcomePush: "{verdict}Push", blackjack.OutcomeBust: "{verdict}Bust",
	blackjack.OutcomeSurrender: "{verdict}Surrender", blackjack.OutcomeVoid: "{verdict}Void",
}

// handHeadline is empty for an ordinary win or loss.
func handHeadline(hand blackjack.Hand) string { return handHeadlines[hand.Outcome].String() }

func handSummary(hand, dealer blackjack.Hand) string {
	won, lost := hand.Outcome == blackjack.OutcomeWin, hand.Outcome == blackjack.OutcomeLose
	switch {
	case hand.Outcome == blackjack.OutcomeBlackjack:
		return lang.Text("{verdict}Blackjack")
	case hand.Outcome == blackjack.OutcomePush:
		return lang.Sprintf("Push on %d", hand.Total)
	case hand.Outcome == blackjack.OutcomeBust:
		return lang.Sprintf("Bust with %d", hand.Total)
	case won && dealer.Total > 21:
		return lang.Text("{verdict}Dealer busts")
	case lost && dealer.Blackjack():
		return lang.Text("{verdict}Dealer blackjack")
	case won && hand.Total > dealer.Total:
		return lang.Sprintf("%d beats %d", hand.Total, dealer.Total)
	case lost && hand.Total < dealer.Total:
		return lang.Sprintf("%d loses to %d", hand.Total, dealer.Total)
	case won || lost:
		return lang.Text("{verdict}House rule")
	}
	return handHeadline(hand)
}
