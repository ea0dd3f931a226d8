//go:build unix

package screen_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
)

func TestAClickOnAChipSetsTheBetAndDoesNotDeal(t *testing.T) {
	t.Parallel()
	for _, size := range sizes {
		c := gametest.WithAda(t, "1000")
		c.Size = size
		g := c.Sit("10 6 9 10", "--theme", "felt")
		g.Press(g.ClickOn("200"), "Deal €200")
		g.Press(g.ClickOn("100"), "Deal €100")
		g.Leave("Rounds 0", "Balance €1,000.00")
	}
}

func TestARoundIsPlayedByClicks(t *testing.T) {
	t.Parallel()
	for _, size := range sizes {
		c := gametest.WithAda(t, "1000")
		c.Size = size
		g := c.Sit("10 6 2 10 7 8")
		g.Press(g.ClickOn("Deal €10"), "▸ 12")
		g.Press(g.ClickOn("Hit h"), "▸ 19")
		g.Press(g.ClickOn("Stand s"), "€1,010.00")
		g.Press(g.ClickOn("Leave q"))
		g.Ends(0, "Rounds 1")
	}
}

func TestADoubledClickStandsOneSplitHand(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Deal("8 6 8 10 10 9")
	g.Press("p", "▸ 18")
	stand := g.ClickOn("Stand s")
	g.Press(stand + stand)
	g.Leave("Rounds 0", "with 17 against")
}
