package ruleset

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Phrase says how the option is set in r, in a few words.
func (o Option) Phrase(r blackjack.Rules) string { return phrases[o.Name](r) }

var phrases = map[string]func(rules) string{
	"decks":  func(r rules) string { return text.Count(r.Decks, "deck") },
	"soft17": func(r rules) string { return "dealer " + pick(r.HitSoft17, "hits", "stands on") + " soft 17" },
	"payout": func(r rules) string { return "blackjack pays " + r.Payout.String() },
	"double": func(r rules) string {
		return "double " + pick(r.Double == blackjack.DoubleAny, "any two cards", r.Double.String())
	},
	"das": func(r rules) string { return pick(r.DoubleAfterSplit, "", "no ") + "double after split" },
	"max-hands": func(r rules) string {
		return pick(r.MaxHands == 1, "no splitting", "split to "+text.Count(r.MaxHands, "hand"))
	},
	"resplit-aces":   func(r rules) string { return pick(r.ResplitAces, "", "no ") + "resplit of aces" },
	"hit-split-aces": func(r rules) string { return pick(r.HitSplitAces, "hit split aces", "one card to split aces") },
	"surrender": func(r rules) string {
		return pick(r.Surrender == blackjack.SurrenderNone, "no", r.Surrender.String()) + " surrender"
	},
	"hole-card": func(r rules) string { return pick(r.NoHoleCard, "no hole card", "dealer peeks") },
	"penetration": func(r rules) string {
		return pick(r.Penetration == 0, "shuffled every round", fmt.Sprintf("%d%% dealt", r.Penetration))
	},
}

// Headline returns the few rules that a player looks for first, in short phrases.
func Headline(r blackjack.Rules) []string {
	return []string{phrases["decks"](r), phrases["soft17"](r), r.Payout.String()}
}

// Details returns, in short phrases, the rules beyond the headline that differ
// from the classic ones.
func Details(r blackjack.Rules) (details []string) {
	add := func(differs bool, option string) {
		if differs {
			details = append(details, phrases[option](r))
		}
	}
	add(r.NoHoleCard, "hole-card")
	add(r.Surrender != blackjack.SurrenderNone, "surrender")
	add(r.Double != blackjack.DoubleAny, "double")
	add(!r.DoubleAfterSplit && r.MaxHands > 1, "das")
	add(r.MaxHands != blackjack.Classic().MaxHands, "max-hands")
	add(!r.ResplitAces && r.MaxHands > 2, "resplit-aces")
	add(r.HitSplitAces && r.MaxHands > 1, "hit-split-aces")
	add(r.Penetration != blackjack.Classic().Penetration, "penetration")
	return details
}

// Summary puts the headline, the details and any further phrases on one line.
func Summary(r blackjack.Rules, more ...string) string {
	return strings.Join(slices.Concat(Headline(r), Details(r), more), ", ")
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
