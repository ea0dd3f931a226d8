package script

import (
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
)

func TestRulesForbidOffers(t *testing.T) {
	const (
		settles = "def dealt(hand): return push('Settled')"
		unready = "def dealt(hand): return fail('no') if hand.blackjack else None"
	)
	for _, c := range []struct {
		rules []string
		cards string
		want  []blackjack.Action
	}{
		{[]string{"def dealt(hand): return forbid(['insurance', 'double'], 'No')"}, "T A 6 9", []blackjack.Action{blackjack.Hit, blackjack.Stand}},
		{[]string{settles, "def dealt(hand): return forbid('even money', 'No')"}, "A A T 9", nil},
		{[]string{settles}, "T A 6 9", []blackjack.Action{blackjack.Insure, blackjack.Decline}},
		{[]string{unready}, "A A T 9", []blackjack.Action{blackjack.EvenMoney, blackjack.Decline}},
	} {
		if got := stackedRound(t, houseOf(t, c.rules...), false, c.cards, "").Legal(); !slices.Equal(got, c.want) {
			t.Errorf("%q with %s: got %v, want %v", c.rules, c.cards, got, c.want)
		}
	}
}

func TestCheckWarnsOfRulingsThatDoNothing(t *testing.T) {
	for rule, want := range map[string]string{
		"def dealt(hand): return forbid(['surrender', 'insurance', 'even-money', 'split'], 'No')":      "",
		"def drawn(hand): return forbid(['hit', 'insurance'], 'No')":                                   "forbidding insurance in drawn (No) never",
		"def dealt(hand): return forbid(['hit', 'stand'], 'No')":                                       "forbidding stand in dealt (No) never",
		"def dealt(hand): return forbid('split', 'No') if hand.total == 7 else None":                   "forbidding split in dealt (No) never",
		"def dealt(hand): return win(2, 'Natural') if hand.blackjack else forbid('split', 'No')":       `"Natural" of dealt never`,
		"def dealt(hand): return forbid([], 'No')":                                                     "forbids an empty list",
		"def drawn(hand): return stand('Saved') if hand.total > 21 else stand('Enough')":               `"Saved" of drawn never stopped`,
		"def dealt(hand): return forbid('even-mony', 'No') if hand.blackjack else stand('No drawing')": "dealt fails on a blackjack",
	} {
		lines, err := checkHouseRule(houseSource(t, rule))
		got := strings.Join(lines, "\n")
		if err != nil || !strings.Contains(got, want) || strings.Contains(got, "Warning") != (want != "") {
			t.Errorf("%s: got %s, %v, want a warning of %q", rule, got, err, want)
		}
	}
}
