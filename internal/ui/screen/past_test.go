//go:build unix

package ui_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestThePastIsInTheGamesMenu(t *testing.T) {
	t.Parallel()
	g := withAda(t, "1000").deal("10 6 2 10 7 9")
	g.press("h", "You have 19")
	g.press("s", "Bet again")
	g.press("m")
	g.choose("Statistics", "Net winnings +€10.00", "Stacked or seeded")
	g.press(termtest.Esc, "Withdraw")
	g.choose("History", "19 win v bust")
	g.press(enter, "step 1 of 4", "You have 12", "Dealer shows 6")
	g.press(termtest.Right, "step 2 of 4", "You have 19")
	g.press(termtest.Right+termtest.Right, "Dealer busts with 25")
	g.press(termtest.Left, "step 3 of 4", "Dealer shows 6")
	g.leave("€1,010.00")
}
