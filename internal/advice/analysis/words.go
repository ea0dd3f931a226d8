package analysis

import (
	"fmt"
	"math"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// describe names the rules that bear on the odds, and the cards that are gone.
func describe(rules blackjack.Rules, seen int) string {
	rules.Penetration = blackjack.Classic().Penetration
	if seen > 0 {
		return ruleset.Summary(rules, text.Count(seen, "card")+" seen")
	}
	return ruleset.Summary(rules)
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
		return fmt.Sprintf("player %.2f%%", evPercent)
	}
	return fmt.Sprintf("house %.2f%%", math.Abs(evPercent))
}
