package script

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// checkSideBet tries every deal of six decks. It takes no quote, so that what the
// script prints is shown each time.
func checkSideBet(src Source) (lines []string, err error) {
	rules := blackjack.Classic()
	rules.Decks = 6
	edge, err := price(context.Background(), src, rules)
	if err != nil {
		return nil, err
	}
	for _, p := range edge.Payouts {
		lines = append(lines, fmt.Sprintf("%s: %s, %.4f%% of deals", p.Name, p.Odds, 100*p.Chance))
	}
	whose := "house"
	if edge.EVPercent > 0 {
		whose = "player's"
	}
	lines = append(lines, fmt.Sprintf("With %s, the %s edge is %.4f%%.", text.Count(rules.Decks, "deck"), whose, math.Abs(edge.EVPercent)),
		"For another shoe: twentyone edge --side-bet FILE --decks N")
	if !slices.ContainsFunc(edge.Payouts, func(p Payout) bool { return p.Gain > 0 }) {
		lines = append([]string{neverWins}, lines...)
	}
	return lines, nil
}

const neverWins = `Warning: this bet can never win. Look for a win(...) with no return before it, or a test that is never true: ` +
	`a ten's .rank is "T", an ace's .value is 1, and the up of pay is a card, not a number.`
