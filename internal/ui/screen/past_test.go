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
	g.Press("h", "▸ 19")
	g.Press("s", "Deal €")
	g.Press("m")
	g.Choose("Statistics", "Net +€10.00", "Known cards: 1 round", "1 right · 1 wrong")
	g.Press(termtest.Esc, "Account")
	g.Choose("History", "Win €10 ! 19 v bust", "Hitting hard 12 v 6 cost €0.37")
	g.Press(enter, "step 1 of 4", "▸ 12", "Dealer 6")
	g.Press(termtest.Right, "step 2 of 4", "▸ 19")
	g.Press(termtest.Right+termtest.Right, "busts 25")
	g.Press(termtest.Left, "step 3 of 4", "Dealer 6")
	g.Leave("€1,010.00")
}

func TestTheChartFollowsTheHandInTurn(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Deal("8 A 8 7 2 6 10")
	for _, step := range []struct{ chart, back, key, next string }{
		{"Insurance? DECLINE", "No, decline", "n", "Split"},
		{"Pair of 8s against an ace: SPLIT", "Split", "p", "Double"},
		{"Hard 10 against an ace: HIT", "Double", "h", "16"},
	} {
		g.Press("g", step.chart)
		g.Press(termtest.Esc, step.back)
		g.Press(step.key, step.next)
	}
	g.Press("g", "Hard 16 against an ace: HIT", "▸16")
}

func TestTheChartMarksTheHandAtASharedTable(t *testing.T) {
	t.Parallel()
	ada := join(t, gametest.Serve(t), "Ada", gametest.Smallest)
	ada.Press(enter, "Stand")
	ada.Press("g", "Basic strategy", " against ", "▾")
	ada.Press(termtest.Esc, "Stand")
}
