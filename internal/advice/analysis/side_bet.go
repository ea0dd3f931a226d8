package analysis

import (
	"fmt"
	"math"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// SideBetLines says a side bet's edge in words, and lists what it pays.
func SideBetLines(edge script.SideEdge, rules blackjack.Rules, width int) []string {
	heading := []string{"Side bet " + text.Safe(edge.Name), "from a full shoe of " + text.Count(rules.Decks, "deck")}
	if edge.FollowsDealer {
		soft17, _ := ruleset.Find("soft17")
		heading = append(heading, soft17.Phrase(rules))
	}
	lines := append(text.WrapList(heading, width), "")
	whose, verb := sideOf(edge.EVPercent)
	size := math.Abs(edge.EVPercent)
	lines = append(lines, text.Wrap(fmt.Sprintf("%s edge: %.4f%%", whose, size), width)...)
	lines = append(lines, text.Wrap(fmt.Sprintf("It %s €%.2f per €1,000 staked on it, on average.", verb, 10*size), width)...)
	rows := [][]string{{"Hand", "Pays", "Chance", "One in"}}
	rest := 1.0
	add := func(name, odds string, chance float64) {
		rows = append(rows, []string{name, odds, fmt.Sprintf("%.4f%%", 100*chance), fmt.Sprintf("%.1f", 1/chance)})
	}
	for _, p := range edge.Payouts {
		add(p.Name, p.Odds, p.Chance)
		rest -= p.Chance
	}
	if rest > 1e-12 {
		add("Anything else", "lose", rest)
	}
	return append(append(lines, ""), text.FitColumns(rows, width)...)
}
