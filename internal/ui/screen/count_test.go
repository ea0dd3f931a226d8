//go:build unix

package screen_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
)

func TestTableCountsAHoleCardOnlyOnceShown(t *testing.T) {
	c := gametest.WithAda(t, "1000")
	g := c.Deal("5 6 4 10 10", "--count-mode", "show")
	g.See("running +3 · true +3")
	g.Leave()
	c.Size = gametest.Smallest
	g = c.Start("--account", "Ada", "--count-mode", "show", "--seed", "1")
	g.See("running +3 · true +3")
}

func TestTableCountFollowsTheRevealAndRestartsAtAShuffle(t *testing.T) {
	g := gametest.WithAda(t, "1000").Deal("5 10 4 10", "--count-mode", "show")
	g.See("running +1")
	g.Press("sy", "Deal €", "running 0")
	g = gametest.WithAda(t, "1000").Deal("5 10 4 9", "--count-mode", "show", "--penetration", "0")
	g.See("running +1")
	g.Press("sy", "The dealer shuffles", "running 0")
}

func TestTableAsksForTheCount(t *testing.T) {
	for keys, want := range map[string]string{"−2" + enter: "Right.", "5" + enter: "No. The running count is -2", "\x1b": "Deal €"} {
		g := gametest.WithAda(t, "1000").Deal("10 9 10 9 8 9 8 9", "--count-mode", "ask")
		g.Press("s", "Deal €")
		g.Lacks("running")
		g.Press(enter, "▸ Hit")
		g.Press("s", "What is the running count?")
		g.Press(keys, want)
	}
}

func TestCountModeIsRemembered(t *testing.T) {
	c := gametest.WithAda(t, "1000")
	g := c.Sit("5 10 4 10")
	g.Press("m")
	g.Choose("Settings")
	g.Choose("Count mode: off")
	g.Choose("Show", "Count mode: show")
	g.Leave()
	c.Deal("5 10 4 10").See("running +1")
}
