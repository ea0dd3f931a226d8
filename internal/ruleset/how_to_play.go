package ruleset

import (
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Topic is one paragraph of how to play.
type Topic struct {
	// Key is the title in English, by which code finds a paragraph in any language.
	Key   string `json:"-"`
	Title string `json:"title"`
	Text  string `json:"text"`
}

func topic(title lang.Phrase, sentences ...string) Topic {
	return Topic{Key: title.English(), Title: title.String(), Text: strings.TrimSpace(strings.Join(sentences, " "))}
}

// HowToPlay explains the game as it is played at t.
func HowToPlay(t Table) []Topic {
	r := t.Rules
	topics := []Topic{
		topic("{topic}Goal", lang.Text("Finish closer to 21 than the dealer, without going over."),
			say(r.OriginalBetsOnly, "Going over is a bust, and loses even if the dealer busts too.", "Going over is a bust, and loses whatever the dealer does."),
			lang.Text("A win pays 1:1, and a tie (a push) returns the bet.")),
		topic("{topic}Cards", lang.Text("Pictures count 10. An ace counts 11 while that fits (a soft total), and otherwise 1.")),
		topic("{topic}Bets", lang.Sprintf("%s to %s, in steps of %s. It is play money.", t.Limits.Min.Short(), t.Limits.Max.Short(), blackjack.BetStep)),
		topic("{topic}Blackjack", lang.Sprintf("An ace and a ten-value as your first two cards, not after a split. It pays %s.", r.Payout)),
		topic("{topic}Hit", lang.Text("Take a card. Any 21 stands by itself.")),
		topic("{topic}Stand", lang.Text("Keep the cards you have.")),
		topic("{topic}Double", lang.Text("Add one more bet and take exactly one card."), whenToDouble(r)),
		topic("{topic}Split", aboutSplit(r)),
		topic("{topic}Surrender", aboutSurrender(r)),
		topic("{topic}Insurance", lang.Text("Against an ace, a side bet of half your bet that the dealer has a blackjack. It pays 2:1."),
			say(r.Payout == blackjack.Pays3to2, "With a blackjack you are offered even money instead: 1:1 at once.", "")),
		topic("{topic}Dealer", say(r.HitSoft17, "Draws to 17, and hits soft 17.", "Draws to 17, and stands on soft 17."), aboutHoleCard(r)),
		topic("{topic}Shoe", aboutShoe(r)),
	}
	var unexplained []Option
	for _, o := range Options {
		if !o.explained && o.matters(r) {
			unexplained = append(unexplained, o)
		}
	}
	if len(unexplained) > 0 {
		topics = append(topics, topic("{topic}Also", text.Sentence(Phrases(unexplained, r))))
	}
	return topics
}

func whenToDouble(r blackjack.Rules) string {
	var hands string
	switch {
	case r.Double == blackjack.DoubleAny:
		hands = say(r.DoubleAnyCards, "any number of cards", "any first two cards")
	case r.DoubleAnyCards:
		hands = lang.Sprintf("any number of cards that make hard %s", r.Double)
	default:
		hands = lang.Sprintf("two cards that make hard %s", r.Double)
	}
	switch {
	case r.MaxHands == 1:
		return lang.Sprintf("{double}On %s.", hands)
	case r.DoubleAfterSplit:
		return lang.Sprintf("On %s, also after a split.", hands)
	}
	return lang.Sprintf("On %s, but not after a split.", hands)
}

func aboutSplit(r blackjack.Rules) string {
	if r.MaxHands == 1 {
		return lang.Text("Not at this table.")
	}
	how := lang.Sprintf("Play two cards of equal value as two hands, for one more bet, up to %d hands.", r.MaxHands)
	again := r.ResplitAces && r.MaxHands > 2
	if r.HitSplitAces {
		return how + " " + say(again, "Split aces play like other hands, and can be split again.", "Split aces play like other hands, and cannot be split again.")
	}
	return how + " " + say(again, "Split aces take one card each, and can be split again.", "Split aces take one card each, and cannot be split again.")
}

func aboutSurrender(r blackjack.Rules) string {
	how := say(r.Surrender == blackjack.SurrenderLate,
		"As your first decision, give up the hand and get half the bet back, once the dealer has checked for a blackjack.",
		"As your first decision, give up the hand and get half the bet back, even if the dealer turns out to have a blackjack.")
	switch r.Surrender {
	case blackjack.SurrenderLate, blackjack.SurrenderEarly:
		return how
	case blackjack.SurrenderEarlyTen:
		return how + " " + lang.Text("Not against an ace.")
	default:
		return lang.Text("Not at this table.")
	}
}

func aboutHoleCard(r blackjack.Rules) string {
	switch {
	case r.OriginalBetsOnly:
		return lang.Text("Takes a second card only after you have played. A blackjack then takes only your first bet: " +
			"what you added to double or split comes back, even from a hand that has bust.")
	case r.NoHoleCard:
		return lang.Text("Takes a second card only after you have played: a blackjack then takes doubles and splits too.")
	}
	return lang.Text("Under an ace or a ten-value, peeks at the hole card first: a blackjack ends the round.")
}

func aboutShoe(r blackjack.Rules) string {
	if r.Penetration == 0 {
		return lang.Plural(r.Decks, "%d deck, shuffled every round.", "%d decks, shuffled every round.", r.Decks)
	}
	return lang.Plural(r.Decks, "%d deck, shuffled after the round in which %d%% has been dealt.",
		"%d decks, shuffled after the round in which %d%% has been dealt.", r.Decks, r.Penetration)
}

// say translates one of two phrases.
func say(which bool, yes, no lang.Phrase) string { return pick(which, yes.String(), no.String()) }

func pick(which bool, yes, no string) string {
	if which {
		return yes
	}
	return no
}
