package ruleset

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Topic is one paragraph of how to play.
type Topic struct {
	Title string `json:"title"`
	Text  string `json:"text"`
}

// HowToPlay explains the game as it is played at t.
func HowToPlay(t Table) []Topic {
	r := t.Rules
	topics := []Topic{
		{"Goal", "Finish closer to 21 than the dealer, without going over. Going over is a bust, and loses " +
			pick(r.OriginalBetsOnly, "even if the dealer busts too", "whatever the dealer does") + ". A win pays 1:1, and a tie (a push) returns the bet."},
		{"Cards", "Pictures count 10. An ace counts 11 while that fits (a soft total), and otherwise 1."},
		{"Bets", fmt.Sprintf("%s to %s, in steps of %s. It is play money.", t.Limits.Min.Short(), t.Limits.Max.Short(), blackjack.BetStep)},
		{"Blackjack", fmt.Sprintf("An ace and a ten-value as your first two cards, not after a split. It pays %s.", r.Payout)},
		{"Hit", "Take a card. Any 21 stands by itself."},
		{"Stand", "Keep the cards you have."},
		{"Double", aboutDouble(r)},
		{"Split", aboutSplit(r)},
		{"Surrender", aboutSurrender(r)},
		{"Insurance", "Against an ace, a side bet of half your bet that the dealer has a blackjack. It pays 2:1." +
			pick(r.Payout == blackjack.Pays3to2, " With a blackjack you are offered even money instead: 1:1 at once.", "")},
		{"Dealer", aboutDealer(r)},
		{"Shoe", text.Count(r.Decks, "deck") + ", shuffled " +
			pick(r.Penetration == 0, "every round.", fmt.Sprintf("after the round in which %d%% has been dealt.", r.Penetration))},
	}
	var unexplained []Option
	for _, o := range Options {
		if !o.explained && o.matters(r) {
			unexplained = append(unexplained, o)
		}
	}
	if len(unexplained) > 0 {
		topics = append(topics, Topic{"Also", text.Sentence(Phrases(unexplained, r))})
	}
	return topics
}

func aboutDouble(r blackjack.Rules) string {
	on := pick(r.Double == blackjack.DoubleAny, "any first two cards", "two cards that make hard "+r.Double.String())
	if r.DoubleAnyCards {
		on = pick(r.Double == blackjack.DoubleAny, "any number of cards", "any number of cards that make hard "+r.Double.String())
	}
	if r.MaxHands > 1 {
		on += pick(r.DoubleAfterSplit, ", also", ", but not") + " after a split"
	}
	return "Add one more bet and take exactly one card. On " + on + "."
}

func aboutSplit(r blackjack.Rules) string {
	if r.MaxHands == 1 {
		return "Not at this table."
	}
	return fmt.Sprintf("Play two cards of equal value as two hands, for one more bet, up to %d hands. Split aces %s, and %s be split again.",
		r.MaxHands, pick(r.HitSplitAces, "play like other hands", "take one card each"), pick(r.ResplitAces && r.MaxHands > 2, "can", "cannot"))
}

func aboutSurrender(r blackjack.Rules) string {
	const how = "As your first decision, give up the hand and get half the bet back, "
	switch r.Surrender {
	case blackjack.SurrenderLate:
		return how + "once the dealer has checked for a blackjack."
	case blackjack.SurrenderEarly:
		return how + "even if the dealer turns out to have a blackjack."
	case blackjack.SurrenderEarlyTen:
		return how + "even if the dealer turns out to have a blackjack. Not against an ace."
	default:
		return "Not at this table."
	}
}

func aboutDealer(r blackjack.Rules) string {
	draws := "Draws to 17, and " + pick(r.HitSoft17, "hits", "stands on") + " soft 17. "
	if r.OriginalBetsOnly {
		return draws + "Takes a second card only after you have played. A blackjack then takes only your first bet: " +
			"what you added to double or split comes back, even from a hand that has bust."
	}
	if r.NoHoleCard {
		return draws + "Takes a second card only after you have played: a blackjack then takes doubles and splits too."
	}
	return draws + "Under an ace or a ten-value, peeks at the hole card first: a blackjack ends the round."
}

func pick(which bool, yes, no string) string {
	if which {
		return yes
	}
	return no
}
