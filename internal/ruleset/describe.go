package ruleset

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Headline returns the few rules that a player looks for first, in short phrases.
func Headline(r blackjack.Rules) []string {
	return []string{text.Count(r.Decks, "deck"), "dealer " + pick(r.HitSoft17, "hits", "stands on") + " soft 17", r.Payout.String()}
}

// Details returns, in short phrases, the rules beyond the headline that differ
// from the classic ones.
func Details(r blackjack.Rules) []string {
	var phrases []string
	add := func(differs bool, phrase string) {
		if differs {
			phrases = append(phrases, phrase)
		}
	}
	add(r.NoHoleCard, "no hole card")
	add(r.Surrender != blackjack.SurrenderNone, r.Surrender.String()+" surrender")
	add(r.Double != blackjack.DoubleAny, "double "+r.Double.String())
	add(!r.DoubleAfterSplit && r.MaxHands > 1, "no double after split")
	add(r.MaxHands == 1, "no splitting")
	add(r.MaxHands == 2 || r.MaxHands == 3, "split to "+text.Count(r.MaxHands, "hand"))
	add(!r.ResplitAces && r.MaxHands > 2, "no resplit of aces")
	add(r.HitSplitAces && r.MaxHands > 1, "hit split aces")
	add(r.Penetration == 0, "shuffled every round")
	add(r.Penetration != 0 && r.Penetration != blackjack.Classic().Penetration, fmt.Sprintf("%d%% dealt", r.Penetration))
	return phrases
}

// Topic is one paragraph of how to play.
type Topic struct {
	Title string `json:"title"`
	Text  string `json:"text"`
}

// HowToPlay explains the game as it is played at t.
func HowToPlay(t Table) []Topic {
	r := t.Rules
	return []Topic{
		{"Goal", "Finish closer to 21 than the dealer, without going over. Going over is a bust, and loses whatever the dealer does. A win pays 1:1, and a tie (a push) returns the bet."},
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
}

func aboutDouble(r blackjack.Rules) string {
	on := pick(r.Double == blackjack.DoubleAny, "any first two cards", "two cards that make hard "+r.Double.String())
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
	default:
		return "Not at this table."
	}
}

func aboutDealer(r blackjack.Rules) string {
	draws := "Draws to 17, and " + pick(r.HitSoft17, "hits", "stands on") + " soft 17. "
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
