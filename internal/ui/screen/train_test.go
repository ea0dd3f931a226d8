//go:build unix

package ui_test

import (
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func (c *casino) train(args ...string) game {
	c.tb.Helper()
	args = append([]string{"train", "--seed", "1"}, args...)
	return game{termtest.Start(c.tb, c.size, []string{"TWENTYONE_DATA=" + c.data}, c.binary, args...), c.tb}
}

// standUntilWrong stands, or declines, until that is corrected.
func (g game) standUntilWrong() {
	g.tb.Helper()
	score := regexp.MustCompile(`\d+ of \d+ right`)
	g.WaitUntil(func(screen string) bool { return score.MatchString(screen) && strings.Contains(screen, "▸") })
	for !strings.Contains(g.Screen(), "Wrong.") {
		before := score.FindString(g.Screen())
		if strings.Contains(g.Screen(), "▸ Hit") {
			g.press("s")
		} else {
			g.press("n")
		}
		g.WaitUntil(func(screen string) bool { return score.MatchString(screen) && score.FindString(screen) != before })
	}
}

func TestHandDrillsCorrectWithTheHandShown(t *testing.T) {
	for drill, size := range map[string]termtest.Size{"strategy": smallest, "indices": standard} {
		t.Run(drill, func(t *testing.T) {
			t.Parallel()
			c := withAda(t, "100")
			c.size = size
			g := c.train(drill, "--account", "Ada")
			g.standUntilWrong()
			g.see("Dealer shows", "You have", "▸ Next")
			g.Signal(syscall.SIGTERM)
			if g.Wait(); !g.Restored() {
				t.Error("the terminal was not restored")
			}
			g.see("You answered")
			out, err := c.command("train", "progress", "--account", "Ada", "--json").Output()
			if err != nil || !regexp.MustCompile(`"asked": [1-9]`).Match(out) {
				t.Errorf("progress was not saved: %v\n%s", err, out)
			}
		})
	}
}

func TestTrainFromTheGame(t *testing.T) {
	t.Parallel()
	g := withAda(t, "100").sit("2")
	g.press("m")
	g.choose("Strategy chart", "Basic strategy")
	g.press(termtest.Esc)
	g.choose("Train")
	g.choose("Test mode: off", "Test mode: on")
	g.choose("Strategy", "Which hands?")
	g.choose("Soft", "0 answered", "▸ Hit")
	g.press("s", "1 answered")
	g.lacks("✓")
	g.lacks("Wrong.")
	g.press(termtest.Esc, "of 1 right")
	g.press(enter)
	g.choose("Progress", "Hard")
	g.leave()
}

func TestEnterAnswersAHandOnlyAfterAnArrow(t *testing.T) {
	t.Parallel()
	c := withAda(t, "100")
	c.size = smallest
	g := c.train("strategy", "--test", "--soft17", "hit")
	g.see("▸ Hit", "H17", "Nothing is saved")
	g.press(enter, "an arrow first", "0 answered")
	g.press("?", "Missed hands")
	g.press(termtest.Esc, "0 answered")
	g.press(termtest.Down, "▸ Stand")
	g.press(enter, "1 answered")
}

func TestCountdownShowsItsClock(t *testing.T) {
	t.Parallel()
	g := withAda(t, "100").train("count", "--deal", "countdown")
	g.see("▸ Start")
	g.press(enter, "Space next")
	g.WaitUntil(regexp.MustCompile(`Running count +\d+\.[1-9]s`).MatchString)
}
