//go:build unix

package ui_test

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestSideBetIsStakedShownAndRepeated(t *testing.T) {
	t.Parallel()
	g := withAda(t, "1000").sit("KS 6H KS 10D 9C 10H 6S 9D 10C 5H", "--table", "vegas-strip")
	g.see("x sides")
	g.press("x", "perfect-pairs: off", "lucky-ladies: off", "house", "25:1")
	g.press("1", "Stake")
	g.press("5"+enter, "▸ Bet €10 + €5 side")
	g.press(enter, "You have 20", "perfect-pairs +€125")
	g.press("s", "▸ Bet again, €10 + €5 side", "€1,135.00")
	g.press("x", "perfect-pairs: €5")
	g.press("1", "Stake")
	g.press("0"+enter, "perfect-pairs is off", "▸ Bet again, €10")
	g.lacks("€5 side")
}

func TestIgnoredSideBetsAddNothingToARound(t *testing.T) {
	t.Parallel()
	g := withAda(t, "1000").deal("K 6 K 10 9", "--table", "vegas-strip")
	g.see("You have 20", "€990.00")
	g.lacks("side")
	g.lacks("pairs")
	g.press("s", "▸ Bet again, €10", "€1,010.00")
}

func TestSideBetsThatTheBalanceCannotCoverBlockTheBet(t *testing.T) {
	t.Parallel()
	g := withAda(t, "12").sit("K 6 K 10", "--table", "vegas-strip")
	g.press("x", "21+3: off")
	g.press("2", "Stake")
	g.press("5"+enter, "too little", "▸ Side bets")
	g.lacks("Change bet")
	g.leave("Rounds 0", "Balance €12.00")
}

func TestSixBotsFit(t *testing.T) {
	t.Parallel()
	const cards = "10 10 10 10 10 10 10 6 9 10 10 10 10 10 10 10 2"
	for name, size := range map[string]termtest.Size{"standard": standard, "smallest": smallest} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := withAda(t, "1000")
			c.size = size
			g := c.deal(cards, "--decks", "6", "--bots", strings.Repeat("basic,", 5)+"basic")
			g.see("Dealer shows 6", "19", "basic 6", "Stand", "q leave")
			g.press("s", "▸ Bet again", "+€10", "€1,010.00", "basic 6", "q leave")
		})
	}
}

func TestCoachOwnsUpToHouseRules(t *testing.T) {
	t.Parallel()
	g := withAda(t, "1000").deal("2 10 2 10 2 3 3", "--house-rule", "five-card-charlie", "--coach", "review")
	g.press("c", "leave the house rules out")
	g.press("s", "▸ Bet again")
	g.lacks("Coach:")
	g.leave("they count as luck")
}
