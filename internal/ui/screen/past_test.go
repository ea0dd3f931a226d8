//go:build unix

package screen_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestThePastIsInTheGamesMenu(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Deal("10 6 2 10 7 9")
	g.Press("h", "You have 19")
	g.Press("s", "Deal €")
	g.Press("m")
	g.Choose("Statistics", "Net +€10.00", "Known cards: 1 round", "2 right")
	g.Press(termtest.Esc, "Withdraw")
	g.Choose("History", "Win €10 19 v bust")
	g.Press(enter, "step 1 of 4", "You have 12", "Dealer shows 6")
	g.Press(termtest.Right, "step 2 of 4", "You have 19")
	g.Press(termtest.Right+termtest.Right, "Dealer busts with 25")
	g.Press(termtest.Left, "step 3 of 4", "Dealer shows 6")
	g.Leave("€1,010.00")
}
