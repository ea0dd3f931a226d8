package words

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
)

func (n *Narrator) player(e blackjack.Event) Line {
	hand := n.View.Seats[e.Seat].Hands[e.Hand]
	switch e.Kind {
	case blackjack.EventBet:
		return Line{Full: fmt.Sprintf("You bet %s.", hand.Bet.Short()), Tone: Player}
	case blackjack.EventCard:
		return n.playerCard(e, hand)
	case blackjack.EventAction:
		return n.action(e, hand)
	case blackjack.EventSideBet, blackjack.EventSideSettled:
		return side(e, n.View.Seats[e.Seat].Sides[e.Side-1])
	case blackjack.EventNotOffered:
		if e.Reason == blackjack.ReasonHouseRule {
			return Say(Info, "House rule: no %s. %s", e.Action, why(e))
		}
		return Say(Info, "Insurance is not offered: your balance does not cover it.")
	case blackjack.EventStand:
		return stands(e, hand)
	case blackjack.EventSettled:
		line := n.settled(e, hand)
		if n.split(e) && e.Phase == blackjack.PhaseSettle && e.Why == "" {
			line.Brief = "" // each hand shows its own result
		}
		return line
	case blackjack.EventInsuranceSettled:
		return insuranceSettled(e)
	}
	return Line{}
}

func (n *Narrator) split(e blackjack.Event) bool { return len(n.View.Seats[e.Seat].Hands) > 1 }

// does returns a subject and its verb: "You win", "Hand 2 wins".
func (n *Narrator) does(e blackjack.Event, verb string) string {
	if n.split(e) {
		return fmt.Sprintf("Hand %d %ss", e.Hand+1, verb)
	}
	return "You " + verb
}

func (n *Narrator) playerCard(e blackjack.Event, hand blackjack.Hand) Line {
	switch {
	case e.Reason == blackjack.ReasonDouble:
		line := drew(Player, n.does(e, "draw"), e, Total(hand))
		line.Brief = drew(Player, n.does(e, "double")+" for one card,", e, Total(hand)).Brief
		return line
	case e.Reason != blackjack.ReasonDeal:
		return drew(Player, n.does(e, "draw"), e, Total(hand))
	case len(hand.Cards) == 2:
		return Line{Full: fmt.Sprintf("You have %s: %s.", Cards(hand.Cards...), Total(hand)), Tone: Player}
	}
	return Line{}
}

func (n *Narrator) action(e blackjack.Event, hand blackjack.Hand) Line {
	stake := (-e.Change).Short()
	switch e.Action {
	case blackjack.Stand:
		line := Say(Player, "%s on %s.", n.does(e, "stand"), scoreWords(e.Score))
		if !n.split(e) {
			line.Brief = ""
		}
		return line
	case blackjack.Double:
		return Line{Full: fmt.Sprintf("%s to %s, for one card.", n.does(e, "double"), hand.Bet.Short()), Tone: Player}
	case blackjack.Split:
		return Say(Player, "You split, for another %s.", stake)
	case blackjack.Insure:
		return Say(Player, "You insure for %s.", stake)
	case blackjack.Decline:
		return Line{Full: "You decline.", Tone: Player}
	case blackjack.AceOne:
		return Say(Player, "Your ace counts 1: %s.", scoreWords(e.Score))
	case blackjack.AceEleven:
		return Say(Player, "Your ace counts 11: %s.", scoreWords(e.Score))
	case blackjack.AceLater:
		return Say(Player, "You will value the ace when you stand.")
	}
	return Line{}
}

func stands(e blackjack.Event, hand blackjack.Hand) Line {
	var line Line
	switch e.Reason {
	case blackjack.ReasonSplitAce:
		line = Say(Info, "A split ace takes one card.")
	case blackjack.ReasonHouseRule:
		return Say(Info, "House rule: the hand stands. %s", why(e))
	case blackjack.ReasonTwentyOne:
		line = Say(Info, "Any 21 stands by itself.")
	default:
		return Line{}
	}
	if e.Total == 21 && len(hand.Cards) == 2 {
		return Say(Info, "%s After a split, 21 is no blackjack.", line.Full)
	}
	return line
}

func (n *Narrator) settled(e blackjack.Event, hand blackjack.Hand) Line {
	won, lost, dealer := e.Net.Short(), (-e.Net).Short(), n.View.Dealer.Total
	switch {
	case e.Reason == blackjack.ReasonHouseRule && e.Outcome != blackjack.OutcomeVoid:
		return n.ruled(e, hand)
	case e.Outcome == blackjack.OutcomeBlackjack:
		return Say(Win, "Blackjack! It pays %s: you win %s.", n.Rules.Payout, won)
	case e.Outcome == blackjack.OutcomeEvenMoney:
		return Say(Win, "You take even money, and win %s.", won)
	case e.Outcome == blackjack.OutcomeSurrender:
		return Say(Loss, "You surrender, and lose %s: half your bet.", lost)
	case e.Outcome == blackjack.OutcomeBust:
		return Say(Loss, "Bust. %s %s.", n.does(e, "lose"), lost)
	case e.Outcome == blackjack.OutcomeVoid:
		return Say(Info, "%s %s back.", n.does(e, "get"), e.Change.Short())
	case e.Outcome == blackjack.OutcomePush && e.Reason == blackjack.ReasonDealerBlackjack:
		return Say(Info, "Two blackjacks push: you keep your %s.", hand.Bet.Short())
	case e.Outcome == blackjack.OutcomePush:
		return Say(Info, "A push at %d: %s", dealer, lower(n.does(e, "keep"))+" the "+hand.Bet.Short()+" bet.")
	case e.Reason == blackjack.ReasonDealerBlackjack:
		return Say(Loss, "%s %s to the dealer's blackjack.", n.does(e, "lose"), lost)
	case e.Reason == blackjack.ReasonDealerBust:
		return Say(Win, "%s %s: the dealer busts.", n.does(e, "win"), won)
	case e.Outcome == blackjack.OutcomeWin:
		return Say(Win, "%s %s: %d beats %d.", n.does(e, "win"), won, hand.Total, dealer)
	}
	return Say(Loss, "%s %s: the dealer's %d beats %d.", n.does(e, "lose"), lost, dealer, hand.Total)
}

func lower(s string) string { return string(s[0]-'A'+'a') + s[1:] }

func insuranceSettled(e blackjack.Event) Line {
	switch e.Outcome {
	case blackjack.OutcomeWin:
		return Say(Win, "Insurance pays 2:1, and wins %s.", e.Net.Short())
	case blackjack.OutcomeLose:
		return Say(Loss, "Insurance loses %s.", (-e.Net).Short())
	}
	return Say(Info, "Your %s of insurance is returned.", e.Change.Short())
}
