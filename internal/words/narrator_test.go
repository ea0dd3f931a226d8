package words_test

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
)

func TestTheTableExplainsItself(t *testing.T) {
	for _, c := range []struct{ cards, actions, says string }{
		{"A 9 K 7", "", "Blackjack! It pays 3:2: you win €15."},
		{"A K Q A", "", "Two blackjacks push: you keep your €10."},
		{"6 J 5 A", "", "Dealer peeks, and has a blackjack."},
		{"T A 9 K", "insurance", "Insurance pays 2:1, and wins €10."},
		{"T A 9 K", "insurance", "In all, with the insurance, you break even."},
		{"A A K 9", "even-money", "You take even money, and win €10."},
		{"T 6 8 A 3c", "s", "Dealer must hit soft 17 here, and draws the three of clubs: soft 20."},
		{"T 5 6 4 K", "h", "No hand is left to draw against."},
		{"T 9 9 T", "s", "A push at 19: you keep the €10 bet."},
		{"A 9 A T K 5", "p", "A split ace takes one card. After a split, 21 is no blackjack."},
		{"A 9 A T K 5", "p", "Hand 2 loses €10: the dealer's 19 beats 16."},
		{"A 9 A T K 8", "p", "A push at 19: hand 2 keeps the €10 bet."},
		{"6 6 5 T 9 K", "d", "You win €20: the dealer busts."},
	} {
		round := table.SingleRound{Table: ruleset.Classic(), Bet: 10 * money.Euro, Balance: 100 * money.Euro}
		round.Practice.Cards, _ = deck.ParseList(c.cards)
		for word := range strings.FieldsSeq(c.actions) {
			action, _ := notation.ParseMove(word)
			round.Actions = append(round.Actions, action)
		}
		played, err := table.Single(round)
		if story := strings.Join(played.Text(), "\n"); err != nil || !strings.Contains(story, c.says) {
			t.Errorf("%s: %v; want %q in\n%s", c.cards, err, c.says, story)
		}
	}
}
