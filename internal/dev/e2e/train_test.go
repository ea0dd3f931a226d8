//go:build unix

package e2e

import (
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

// standUntilWrong stands, or declines, until that is corrected.
func standUntilWrong(t *testing.T, g gametest.Game) {
	t.Helper()
	score := regexp.MustCompile(`\d+ of \d+ right|0 answered`)
	g.WaitUntil(func(screen string) bool { return score.MatchString(screen) && strings.Contains(screen, "▸") })
	for !strings.Contains(g.Screen(), "Wrong.") {
		before := score.FindString(g.Screen())
		if strings.Contains(g.Screen(), "▸ Hit") {
			g.Press("s")
		} else {
			g.Press("n")
		}
		g.WaitUntil(func(screen string) bool { return score.MatchString(screen) && score.FindString(screen) != before })
	}
}

func TestHandDrillsCorrectWithTheHandShown(t *testing.T) {
	for drill, size := range map[string]termtest.Size{"strategy": gametest.Smallest, "indices": gametest.Standard} {
		t.Run(drill, func(t *testing.T) {
			t.Parallel()
			c := withAda(t, "100")
			c.Size = size
			g := c.Open("train", drill, "--seed", "1", "--account", "Ada")
			standUntilWrong(t, g)
			g.See("▸ Next")
			g.WaitUntil(regexp.MustCompile(`(?s)Dealer (\d+|ace).*▸ (soft )?\d+ +bet €10`).MatchString)
			g.Signal(syscall.SIGTERM)
			g.Wait()
			if !g.Restored() {
				t.Error("the terminal was not restored")
			}
			g.See("You answered")
			out, err := c.Command("train", "progress", "--account", "Ada", "--json").Output()
			if err != nil || !regexp.MustCompile(`"asked": [1-9]`).Match(out) {
				t.Errorf("progress was not saved: %v\n%s", err, out)
			}
		})
	}
}
