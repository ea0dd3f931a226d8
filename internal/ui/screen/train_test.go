//go:build unix

package screen_test

import (
	"regexp"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestTrainFromTheGame(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "100").Sit("2")
	g.Press("m")
	g.Choose("Strategy chart", "Basic strategy")
	g.Press(termtest.Esc)
	g.Choose("Train", "The course", "Next: The rules.")
	g.Press("d", "Free drills", "Test mode")
	g.Choose("Test mode: off", "Test mode: on")
	g.Choose("Strategy", "Which hands?")
	g.Choose("Soft", "0 answered", "▸ Hit")
	g.Press("s", "1 answered")
	g.Lacks("✓")
	g.Lacks("Wrong.")
	g.Press(termtest.Esc, "Strategy drill: your score", "of 1 right", "▸ Again")
	g.Press("a", "0 answered")
	g.Press("s", "1 answered")
	g.Press(termtest.Esc, "of 1 right")
	g.Press("b")
	g.Choose("Progress", "Hard")
	g.Leave()
}

func TestEnterAnswersAHandOnlyAfterAnArrow(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "100")
	c.Size = gametest.Smallest
	g := c.Open("train", "strategy", "--seed", "1", "--test", "--soft17", "hit")
	g.See("▸ Hit", "H17", "Nothing is saved")
	g.Press(enter, "an arrow first", "0 answered")
	g.Press("?", "Missed hands")
	g.Press(termtest.Esc, "0 answered")
	g.Press(termtest.Down, "▸ Stand")
	g.Press(enter, "1 answered")
}

func TestCountdownShowsItsClock(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "100").Open("train", "count", "--seed", "1", "--deal", "countdown")
	g.See("▸ Start")
	g.Press(enter, "Space next")
	g.WaitUntil(regexp.MustCompile(`Running count +\d+\.[1-9]s`).MatchString)
}

func TestCountDrillsOnTheScreen(t *testing.T) {
	for _, size := range []termtest.Size{gametest.Standard, gametest.Smallest} {
		c := gametest.NewCasino(t)
		c.Size = size
		g := c.Open("train", "true-count", "--decks", "8", "--seed", "1")
		g.See("▸ Start")
		g.Press(enter, "8 decks", "1 deck", "discards", "How many decks")
		g.Press("0.5"+enter, "No.", "cards left make")
		g.Press(enter, "with 4 decks left")
		g.Press("9"+enter, "No.")
		g.Press(enter, "of +3?")
		g.Press("4"+enter, "Right.", "1 of 3 right")
	}
}

func TestLeavingFromADrillPrintsItsScore(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "100").Sit("2")
	g.Press("m")
	g.Choose("Train", "The course", "Next: The rules.")
	g.Press("d", "Free drills", "Test mode")
	g.Choose("Test mode: off", "Test mode: on")
	g.Choose("Strategy", "Which hands?")
	g.Choose("Soft", "0 answered", "▸ Hit")
	g.Press("s", "1 answered")
	g.Leave("You answered", "Ada leaves the table.")
}
