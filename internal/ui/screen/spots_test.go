//go:build unix

package screen_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestGoldenSpots(t *testing.T) {
	t.Parallel()
	for _, size := range sizes {
		t.Run(nameOf(size), func(t *testing.T) {
			t.Parallel()
			matchesGolden(t, "spots_"+nameOf(size), spotScenes(t, size))
		})
	}
}

// spotScenes plays three spots where a dealer's blackjack takes only the first bets, and replays the round.
func spotScenes(t *testing.T, size termtest.Size) string {
	t.Helper()
	c := gametest.WithAda(t, "1000")
	c.Size = size
	g := c.Sit("8 10 6 A 8 9 5 10 5 K 9 K", "--theme", "outline", "--seed", "1", "--decks", "6", "--hole-card", "obo", "--payout", "7:5")
	var album strings.Builder
	keep := func(title string, want ...string) {
		g.See(want...)
		fmt.Fprintf(&album, "-- %s --\n%s\n", title, g.Screen())
	}
	g.Press("*", "Deal 2 × €10")
	g.Press("*", "Deal 3 × €10")
	g.Press(g.ClickOn("Spot 2"), "spot 2 alone")
	g.Press("+")
	keep("bet", "Deal €10 + €20 + €10")
	g.Press(enter)
	keep("insurance", "▸ No")
	g.Press("n", "Split p")
	g.Press("p", "€950.00")
	g.Press("s", "▸ 13")
	g.Press("h")
	keep("bust, and waiting", "▸ 19")
	g.Press("s", "▸ 11")
	g.Press("d", "Deal €10")
	g.Press("m")
	g.Choose("History", "Enter")
	g.Press(enter, "step 1 of")
	for range 20 {
		g.Send(termtest.CtrlL + termtest.Right)
	}
	keep("refunded, in the replay", "Done")
	g.Leave("Net -€40.00")
	return album.String()
}

func TestADoubledKeyStandsOneSpot(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Sit("10 10 10 6 9 8 7 10", "--spots", "3")
	g.Press(enter, "▸ 19")
	g.Press("ss")
	g.Leave("Rounds 0", "€30.00 is still on the table, with 18 on spot 2")
}

func TestTheCirclesComeBackWhenAStakeChanges(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Sit("10 10 9 9 8 8", "--spots", "2")
	g.Press(enter, "▸ 19")
	g.Press("s", "▸ 18")
	g.Press("s", "Y O U W I N", "Deal 2 × €10")
	g.Press("\t", "▸ Spot 1")
	g.Lacks("Y O U W I N")
}

func TestSeveralMistakesAreCountedAndAddedUp(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Sit("10 10 10 2 3 10", "--spots", "2")
	g.Press(enter, "▸ 12")
	g.Press("s", "▸ 13")
	g.Press("s", "That round had 2 mistakes, €", "in all.")
}
