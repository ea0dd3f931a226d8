package words

import (
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// playerLine tells an event of one of the player's own seats. View already shows it.
func playerLine(e blackjack.Event, view blackjack.View, own []int, rules blackjack.Rules) Line {
	hand := ownHandAt(view, own, e.Seat, e.Hand)
	switch e.Kind {
	case blackjack.EventBet:
		if hand.spot > 0 {
			return Line{Full: lang.Sprintf("You bet %s on spot %d.", hand.Bet.Short(), hand.spot), Tone: Player}
		}
		return Line{Full: lang.Sprintf("You bet %s.", hand.Bet.Short()), Tone: Player}
	case blackjack.EventCard:
		return hand.card(e)
	case blackjack.EventAction:
		return hand.action(e)
	case blackjack.EventSideBet, blackjack.EventSideSettled:
		return hand.sideBetOnSpot(sideBetLine(e, view.Seats[e.Seat].Sides[e.Side-1]))
	case blackjack.EventNotOffered:
		if e.Reason == blackjack.ReasonHouseRule {
			return hand.onSpot(Say(Info, "House rule: no %s. %s", strings.ReplaceAll(Move(e.Action), "-", " "), scriptWords(e)))
		}
		return hand.onSpot(Say(Info, "Insurance is not offered: your balance does not cover it."))
	case blackjack.EventStand:
		if e.Reason == blackjack.ReasonBust {
			return hand.waitsBust()
		}
		return hand.onSpot(hand.forcedStand(e))
	case blackjack.EventSettled:
		line := hand.settled(e, view.Dealer.Total, rules)
		if hand.name() != "" && e.Phase == blackjack.PhaseSettle && e.Why == "" && e.Reason != blackjack.ReasonOriginalBet {
			line.Brief = "" // The table shows each hand's own result.
		}
		return line
	case blackjack.EventInsuranceSettled:
		return hand.onSpot(insuranceLine(e))
	}
	return Line{}
}

func (h ownHand) card(e blackjack.Event) Line {
	total := Total(h.Hand)
	if e.Reason == blackjack.ReasonDeal {
		if len(h.Cards) == 2 {
			return Line{Full: h.either("You have %s: %s.", "%s has %s: %s.", Cards(h.Cards...), total), Tone: Player}
		}
		return Line{}
	}
	const drawOne, drawSplit = "You draw %s: %s.", "%s draws %s: %s."
	line := Line{
		Full:  h.either(drawOne, drawSplit, Cards(e.Card), total),
		Brief: h.either(drawOne, drawSplit, Face(e.Card), total),
		Tone:  Player,
	}
	if e.Reason == blackjack.ReasonDouble {
		line.Brief = h.either("You double for one card, %s: %s.", "%s doubles for one card, %s: %s.", Face(e.Card), total)
	}
	return line
}

func (h ownHand) action(e blackjack.Event) Line {
	stake := (-e.Change).Short()
	switch e.Action {
	case blackjack.Stand:
		line := h.say(Player, "You stand on %s.", "%s stands on %s.", scoreWords(e.Score))
		if h.name() == "" {
			line.Brief = ""
		}
		return line
	case blackjack.Double:
		return Line{Full: h.either("You double to %s, for one card.", "%s doubles to %s, for one card.", h.Bet.Short()), Tone: Player}
	case blackjack.Split:
		return h.onSpot(Say(Player, "You split, for another %s.", stake))
	case blackjack.Insure:
		return h.onSpot(Say(Player, "You insure for %s.", stake))
	case blackjack.Decline:
		return h.onSpot(Line{Full: lang.Text("You decline."), Tone: Player})
	case blackjack.AceOne:
		return h.onSpot(Say(Player, "Your ace counts 1: %s.", scoreWords(e.Score)))
	case blackjack.AceEleven:
		return h.onSpot(Say(Player, "Your ace counts 11: %s.", scoreWords(e.Score)))
	case blackjack.AceLater:
		return h.onSpot(Say(Player, "You will value the ace when you stand."))
	}
	return Line{}
}

// forcedStand says why a hand stands without the player's asking.
func (h ownHand) forcedStand(e blackjack.Event) Line {
	var line Line
	switch e.Reason {
	case blackjack.ReasonSplitAce:
		line = Say(Info, "A split ace takes one card.")
	case blackjack.ReasonHouseRule:
		return Say(Info, "House rule: the hand stands. %s", scriptWords(e))
	case blackjack.ReasonTwentyOne:
		line = Say(Info, "Any 21 stands by itself.")
	default:
		return Line{}
	}
	if e.Total == 21 && len(h.Cards) == 2 {
		return Say(Info, "%s After a split, 21 is no blackjack.", line.Full)
	}
	return line
}

func (h ownHand) settled(e blackjack.Event, dealerTotal int, rules blackjack.Rules) Line {
	won, lost := e.Net.Short(), (-e.Net).Short()
	switch {
	case e.Reason == blackjack.ReasonHouseRule && e.Outcome != blackjack.OutcomeVoid:
		line := h.settledByHouseRule(e)
		return Say(line.Tone, "%s %s", scriptWords(e), line.Full)
	case e.Reason == blackjack.ReasonOriginalBet:
		return h.keptToOriginalBet(e)
	case e.Outcome == blackjack.OutcomeBlackjack:
		return h.onSpot(Say(Win, "Blackjack! It pays %s: you win %s.", rules.Payout, won))
	case e.Outcome == blackjack.OutcomeEvenMoney:
		return h.onSpot(Say(Win, "You take even money, and win %s.", won))
	case e.Outcome == blackjack.OutcomeSurrender:
		return h.onSpot(Say(Loss, "You surrender, and lose %s: half your bet.", lost))
	case e.Outcome == blackjack.OutcomeBust:
		return h.say(Loss, "Bust. You lose %s.", "Bust. %s loses %s.", lost)
	case e.Outcome == blackjack.OutcomeVoid:
		return h.say(Info, "You get %s back.", "%s gets %s back.", e.Change.Short())
	case e.Outcome == blackjack.OutcomePush && e.Reason == blackjack.ReasonDealerBlackjack:
		return h.onSpot(Say(Info, "Two blackjacks push: you keep your %s.", h.Bet.Short()))
	case e.Outcome == blackjack.OutcomePush && h.name() == "":
		return Say(Info, "A push at %d: you keep the %s bet.", dealerTotal, h.Bet.Short())
	case e.Outcome == blackjack.OutcomePush:
		return Say(Info, "A push at %d: %s keeps the %s bet.", dealerTotal, strings.ToLower(h.name()), h.Bet.Short())
	case e.Reason == blackjack.ReasonDealerBlackjack:
		return h.say(Loss, "You lose %s to the dealer's blackjack.", "%s loses %s to the dealer's blackjack.", lost)
	case e.Reason == blackjack.ReasonDealerBust:
		return h.say(Win, "You win %s: the dealer busts.", "%s wins %s: the dealer busts.", won)
	case e.Outcome == blackjack.OutcomeWin:
		return h.say(Win, "You win %s: %d beats %d.", "%s wins %s: %d beats %d.", won, h.Total, dealerTotal)
	}
	return h.say(Loss, "You lose %s: the dealer's %d beats %d.", "%s loses %s: the dealer's %d beats %d.", lost, dealerTotal, h.Total)
}

func (h ownHand) settledByHouseRule(e blackjack.Event) Line {
	switch {
	case e.Net > 0:
		return h.say(Win, "You win %s.", "%s wins %s.", e.Net.Short())
	case e.Net < 0:
		return h.say(Loss, "You lose %s.", "%s loses %s.", (-e.Net).Short())
	}
	return h.say(Info, "You keep the %s bet.", "%s keeps the %s bet.", h.Bet.Short())
}

// scriptWords is a script's own reason for an event, as a sentence that is safe to show.
func scriptWords(e blackjack.Event) string { return text.Sentence(ScriptReason(e.Why)) }
