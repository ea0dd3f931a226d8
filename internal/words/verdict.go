package words

import (
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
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

const plainLoss = "You lose"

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
		v.Fortune, v.Headline = Blackjack, "Blackjack"
	case v.Net > 0:
		v.Fortune, v.Headline = Won, "You win"
	case v.Net < 0:
		v.Fortune, v.Headline = Lost, plainLoss
	default:
		v.Fortune, v.Headline = Pushed, "Break even"
		v.Cancelled = won
	}
	if len(hands) > 1 {
		v.Summary = fmt.Sprintf("%d hands", len(hands))
		return v
	}
	hand := hands[0]
	v.Summary = handSummary(hand, round.Dealer)
	// With insurance or a side bet, the amount is not the hand's alone.
	if hand.Net != v.Net || v.Cancelled > 0 {
		v.Summary += extraStakes(round.Seats[seats[0]])
	} else if headline := handHeadline(hand); headline != "" {
		v.Headline = headline
	}
	return v
}

// Amount is the money as it reads after the headline.
func (v Verdict) Amount() string {
	switch {
	case v.Cancelled > 0:
		return fmt.Sprintf("won %[1]s, lost %[1]s", v.Cancelled.Short())
	case v.Net == 0:
		return "bet returned"
	case v.Net > 0:
		return Net(v.Net)
	case v.Headline == plainLoss:
		return (-v.Net).Short()
	}
	return "lose " + (-v.Net).Short()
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
		return ", side bet"
	}
	return ", insured"
}

// handHeadline is empty for an ordinary win or loss.
func handHeadline(hand blackjack.Hand) string {
	return map[blackjack.Outcome]string{
		blackjack.OutcomeEvenMoney: "Even money", blackjack.OutcomePush: "Push", blackjack.OutcomeBust: "Bust",
		blackjack.OutcomeSurrender: "Surrender", blackjack.OutcomeVoid: "Void",
	}[hand.Outcome]
}

func handSummary(hand, dealer blackjack.Hand) string {
	won, lost := hand.Outcome == blackjack.OutcomeWin, hand.Outcome == blackjack.OutcomeLose
	switch {
	case hand.Outcome == blackjack.OutcomeBlackjack:
		return "Blackjack"
	case hand.Outcome == blackjack.OutcomePush:
		return fmt.Sprintf("Push on %d", hand.Total)
	case hand.Outcome == blackjack.OutcomeBust:
		return fmt.Sprintf("Bust with %d", hand.Total)
	case won && dealer.Total > 21:
		return "Dealer busts"
	case lost && dealer.Blackjack():
		return "Dealer blackjack"
	case won && hand.Total > dealer.Total:
		return fmt.Sprintf("%d beats %d", hand.Total, dealer.Total)
	case lost && hand.Total < dealer.Total:
		return fmt.Sprintf("%d loses to %d", hand.Total, dealer.Total)
	case won || lost:
		return "House rule"
	}
	return handHeadline(hand)
}
