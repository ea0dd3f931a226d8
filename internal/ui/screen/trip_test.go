//go:build unix

package screen_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestATripIsPlannedInTheSmallestWindow(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "300")
	c.Size = termtest.Size{Width: 40, Height: 20}
	g := c.Start("--account", "Ada")
	g.See("Deal")
	g.Press("m", "Plan a trip")
	g.Press("p", "You bet €10 a round", "Enter takes €300.")
	g.Press("40\r", "how many hours")
	g.Press(termtest.Esc, "Enter takes €40.")
	g.Press("\r", "how many hours")
	g.Press("0.1\r", "Enter sets no goal.")
	g.Press("80\r", "€40 for 0.1 hours", "Go broke", "Reach €80", "End ahead", "9 in 10 trips", "c change")
	g.Press("c", "Enter takes €40.")
	g.Press(termtest.Esc, "Records")
	g.Leave("€300.00")
}
