package words

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Name returns who has a seat. Namesakes after the first are numbered.
func Name(names []string, seat int) string {
	if seat >= len(names) || names[seat] == "" {
		return lang.Sprintf("Seat %d", seat+1)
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

// otherActions are the sentences for another seat's actions. The rest show in what follows them.
var otherActions = map[blackjack.Action]lang.Phrase{
	blackjack.Stand: "%s stands.", blackjack.Double: "%s doubles.", blackjack.Split: "%s splits.", blackjack.Insure: "%s insures.",
}

// otherSeatLine tells an event of another seat. The table shows all that the seat does,
// so only a surrender has a brief form: half a bet lost would look like a wrong payout.
func (w Wording) otherSeatLine(e blackjack.Event, name string, hand blackjack.Hand) Line {
	line := Line{Full: w.otherSeatSentence(e, name, hand)}
	if e.Kind == blackjack.EventSettled && e.Outcome == blackjack.OutcomeSurrender {
		line.Brief = text.Sentence(lang.Sprintf("%s surrenders, and loses %s: half the bet", cmp.Or(levelTitle(name), name), (-e.Net).Short()))
	}
	return line
}

// otherSeatSentence tells an event of another seat, whose hand already shows it.
func (w Wording) otherSeatSentence(e blackjack.Event, name string, hand blackjack.Hand) string {
	switch {
	case e.Kind == blackjack.EventBet:
		return lang.Sprintf("%s bets %s.", name, hand.Bet.Short())
	case e.Kind == blackjack.EventCard && e.Reason != blackjack.ReasonDeal:
		return lang.Sprintf("%s draws %s: %s.", name, Cards(e.Card), Total(hand))
	case e.Kind == blackjack.EventCard && len(hand.Cards) == 2:
		return lang.Sprintf("%s has %s: %s.", name, Cards(hand.Cards...), Total(hand))
	case e.Kind == blackjack.EventAction && otherActions[e.Action] != "":
		return lang.Sprintf(string(otherActions[e.Action]), name)
	case e.Kind == blackjack.EventStand && e.Reason == blackjack.ReasonBust:
		return lang.Sprintf("%s busts.", name)
	case e.Kind == blackjack.EventSettled && e.Reason == blackjack.ReasonOriginalBet:
		return refundSentence(name, e)
	case e.Kind == blackjack.EventSettled:
		return w.settledSentence(name, hand)
	}
	return ""
}

// settledSentence offers a language two forms of the result: in this wording, and as it is spoken.
func (w Wording) settledSentence(name string, hand blackjack.Hand) string {
	format := lang.Phrase("%s is settled: %s.%.0s")
	if hand.Net != 0 && (hand.Outcome == blackjack.OutcomeWin || hand.Outcome == blackjack.OutcomeLose) {
		format = "{wins or loses}%s is settled: %s.%.0s"
	}
	return lang.Sprintf(string(format), name, w.Result(hand), Spoken.Result(hand))
}

// LookAround describes the seats that are not in own.
func (w Wording) LookAround(view blackjack.View, own []int, names []string) (lines []string) {
	for i, other := range view.Seats {
		for _, hand := range other.Hands {
			if !slices.Contains(own, i) {
				lines = append(lines, lang.Sprintf("%s has %s: %s, %s.", Name(names, i), Cards(hand.Cards...), Total(hand), w.stakeOrResult(hand, view.Dealer)))
			}
		}
	}
	return lines
}
