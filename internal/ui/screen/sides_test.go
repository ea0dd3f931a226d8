//go:build unix

package screen_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestSideBetIsStakedShownAndRepeated(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Sit("KS 6H KS 10D 9C 10H 6S 9D 10C 5H", "--table", "vegas-strip")
	g.See("x sides")
	g.Press("x", "Perfect Pairs: off", "Lucky Ladies: off", "house", "25:1")
	g.Press("1", "Stake")
	g.Press("5"+enter, "▸ Deal €10 + €5 side")
	g.Press(enter, "▸ 20", "Perfect Pairs Win €125")
	g.Press("s", "▸ Deal €10 + €5 side", "€1,135.00")
	g.Press("x", "Perfect Pairs: €5")
	g.Press("1", "Stake")
	g.Press("0"+enter, "Perfect Pairs is off", "▸ Deal €10")
	g.Lacks("€5 side")
}

func TestIgnoredSideBetsAddNothingToARound(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Deal("K 6 K 10 9", "--table", "vegas-strip")
	g.See("▸ 20", "€990.00")
	g.Lacks("side")
	g.Lacks("pairs")
	g.Press("s", "▸ Deal €10", "€1,010.00")
}

func TestSideBetsThatTheBalanceCannotCoverBlockTheBet(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "12").Sit("K 6 K 10", "--table", "vegas-strip")
	g.Press("x", "21+3: off")
	g.Press("2", "Stake")
	g.Press("5"+enter, "too little", "▸ Side bets")
	g.Lacks("Deal €")
	g.Leave("Rounds 0", "Balance €12.00")
}

func TestSixBotsFit(t *testing.T) {
	t.Parallel()
	const cards = "10 10 10 10 10 10 10 6 9 10 10 10 10 10 10 10 2"
	for name, size := range map[string]termtest.Size{"standard": gametest.Standard, "smallest": gametest.Smallest} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := gametest.WithAda(t, "1000")
			c.Size = size
			g := c.Deal(cards, "--decks", "6", "--bots", strings.Repeat("basic,", 5)+"basic")
			g.See("Dealer 6", "▸ 19", "Stand", "q leave")
			lastBot := regexp.MustCompile(`Ba(sic |…)6`)
			g.WaitUntil(lastBot.MatchString)
			g.Press("s", "▸ Deal €", "+€10", "€1,010.00", "q leave")
			g.WaitUntil(lastBot.MatchString)
		})
	}
}

func TestCoachOwnsUpToHouseRules(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Deal("2 10 2 10 2 3 3", "--house-rule", "five-card-charlie", "--coach", "review")
	g.Press("c", "leave the house rules out")
	g.Press("sy", "▸ Deal €")
	g.Lacks("Coach:")
	g.Leave("they count as luck")
}

func TestNoPayoutIsPromisedUnderAHouseRule(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	rule := filepath.Join(t.TempDir(), "double.star")
	if err := os.WriteFile(rule, []byte("def settling(hand, dealer):\n    return win(2, \"Double pay\")\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	g := c.Deal("10 10 10 9 A A K 7", "--house-rule", rule)
	g.See("▸ 20", "bet €10")
	g.Lacks("to win")
	g.Press("s", "Win €20", "Deal €")
	g.Press(enter, "Even money? It settles your hand now", "▸ No")
	g.Lacks("wins €")
	g.Lacks("to win")
	if question := regexp.MustCompile(`(?m)^.*even money.*€.*$`).FindString(strings.ToLower(g.Screen())); question != "" {
		t.Errorf("even money names an amount: %s", question)
	}
}
