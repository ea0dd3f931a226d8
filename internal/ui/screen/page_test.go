//go:build unix

package screen_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestFourHandsFit(t *testing.T) {
	t.Parallel()
	for _, size := range []termtest.Size{gametest.Standard, gametest.Smallest} {
		t.Run(fmt.Sprintf("%dx%d", size.Width, size.Height), func(t *testing.T) {
			t.Parallel()
			c := gametest.WithAda(t, "1000")
			c.Size = size
			g := c.SplitToFour()
			g.See("Dealer 6", "€960.00", "Hit h", "Stand s", "Double d", "q leave")
			g.Press("d", "€1,050.00", "busts 26", "Win €20", "In all, you win €50")
			g.SeeHands("15", "18", "17", "20")
			g.See("Deal €", "Bet b", "Top up t", "More m", "Leave q")
		})
	}
}

func TestTheResultHasARowOfItsOwn(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Deal("10 A 6 6 J")
	g.Press("y", "▸ Hit")
	g.Press("s", "Deal €")
	g.See("You lose €10")
	banner, orphan := regexp.MustCompile(`\n[ │]+Y O U   L O S E +€15[ │]*\n`), regexp.MustCompile(`\n +17\.`)
	if screen := g.Screen(); !banner.MatchString(screen) || orphan.MatchString(screen) {
		t.Errorf("the screen:\n%s", screen)
	}
}

func TestACrampedWindowStillSaysTheHand(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	c.Size = termtest.Size{Width: 20, Height: 8}
	g := c.Start("--account", "Ada", "--cards", "10 6 9 10 8")
	g.See("Deal €10", "Enlarge to 40x20.")
	g.Press(enter, "19 v 6", "Hit h", "Stand s", "Double d")
	g.Press("s", "You win. Balance €1,010.00")
}
