package analysis

import (
	"fmt"
	"math"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// describe names the rules that bear on the odds, and the cards that are gone.
func describe(rules blackjack.Rules, seen int) []string {
	phrases := ruleset.GameOffTheTop(rules)
	if seen > 0 {
		phrases = append(phrases, text.Count(seen, "card")+" seen")
	}
	return phrases
}

// BeforePeek names the up cards against which surrender is asked before the peek:
// "a 10 or an ace". It is empty at a table that has none.
func BeforePeek(rules blackjack.Rules) string {
	var ups []string
	if rules.SurrendersBeforePeek(10) {
		ups = append(ups, lang.Text("{up card}a 10"))
	}
	if rules.SurrendersBeforePeek(1) {
		ups = append(ups, lang.Text("{up card}an ace"))
	}
	return text.List(ups, "or")
}

// LateDoubles is a chart's sentence for a table where a hand may double after a hit.
// At any other it is empty.
func LateDoubles(rules blackjack.Rules) string {
	if !rules.DoubleAnyCards {
		return ""
	}
	return lang.Text("A double holds for any number of cards.")
}

func rankName(card deck.Card) string {
	if card.Rank > deck.Ten {
		return card.Rank.String()
	}
	return strategy.ValueName(blackjack.Value(card))
}

func percent(chance float64) string { return fmt.Sprintf("%.1f%%", 100*chance) }

// sideOf says whose an edge is, and whether the player wins or loses by it.
func sideOf(evPercent float64) (whose, playerVerb string) {
	if evPercent > 0 {
		return "Player's", "wins"
	}
	return "House", "loses"
}

// Favours says whose edge an expected gain is, and how large: "house 0.43%".
func Favours(evPercent float64) string {
	if evPercent > 0 {
		return lang.Sprintf("player %.2f%%", evPercent)
	}
	return lang.Sprintf("house %.2f%%", math.Abs(evPercent))
}
