//go:build unix

package ui_test

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestTableCountsAHoleCardOnlyOnceShown(t *testing.T) {
	c := withAda(t, "1000")
	g := c.deal("5 6 4 10 10", "--count-mode", "show")
	g.see("running +3 · true +3")
	g.leave()
	c.size = smallest
	g = c.start("--account", "Ada", "--count-mode", "show", "--seed", "1")
	g.see("RC +3 TC +3")
}

func TestTableCountFollowsTheRevealAndRestartsAtAShuffle(t *testing.T) {
	g := withAda(t, "1000").deal("5 10 4 10", "--count-mode", "show")
	g.see("running +1")
	g.press("s", "Bet again", "running 0")
	g = withAda(t, "1000").deal("5 10 4 9", "--count-mode", "show", "--penetration", "0")
	g.see("running +1")
	g.press("s", "The dealer shuffles", "running 0")
}

func TestTableCountFollowsTheCardsAsTheyAreDealt(t *testing.T) {
	g := withAda(t, "1000").deal("5 6 4 10", "--count-mode", "show", "--pace", "casino")
	g.see("running +2")
	g.lacks("▸ Hit")
}

func TestTableCountSurvivesLeavingBetweenRounds(t *testing.T) {
	c := withAda(t, "1000")
	lastCount := func(input string) string {
		cmd := c.command("play", "--account", "Ada", "--decks", "6", "--count-mode", "show")
		cmd.Stdin = strings.NewReader(input)
		out, err := cmd.Output()
		at := strings.LastIndex(string(out), "The running count is")
		if err != nil || at < 0 {
			t.Fatalf("%v\n%s", err, out)
		}
		line, _, _ := strings.Cut(string(out[at:]), "\n")
		return line
	}
	for range 4 {
		if before, after := lastCount("bet 10\nno\nstand\ncount\n"), lastCount(""); before != after {
			t.Fatalf("%q became %q", before, after)
		}
	}
}

func TestTableAsksForTheCount(t *testing.T) {
	for keys, want := range map[string]string{"−2" + enter: "Right.", "5" + enter: "No. The running count is -2", "\x1b": "Bet again"} {
		g := withAda(t, "1000").deal("10 9 10 9 8 9 8 9", "--count-mode", "ask")
		g.press("s", "Bet again")
		g.lacks("running")
		g.press(enter, "▸ Hit")
		g.press("s", "What is the running count?")
		g.press(keys, want)
	}
}

func TestCountModeIsRemembered(t *testing.T) {
	c := withAda(t, "1000")
	g := c.sit("5 10 4 10")
	g.press("m")
	g.choose("Settings")
	g.choose("Count mode: off")
	g.choose("Show", "Count mode: show")
	g.leave()
	c.deal("5 10 4 10").see("running +1")
}

func TestCountDrillsOnTheScreen(t *testing.T) {
	for _, size := range []termtest.Size{standard, smallest} {
		c := newCasino(t)
		start := func(args ...string) game {
			g := game{termtest.Start(t, size, []string{"TWENTYONE_DATA=" + c.data}, c.binary, append([]string{"train"}, args...)...), t}
			g.see("▸ Start")
			return g
		}
		g := start("true-count", "--decks", "8", "--seed", "1")
		g.press(enter, "8 decks", "1 deck", "discards", "How many decks")
		g.press("0.5"+enter, "No.", "cards left make")
		g.press(enter, "with 4 decks left")
		g.press("9"+enter, "No.")
		g.press(enter, "of +3?")
		g.press("4"+enter, "Right.", "1 of 3 right")
	}
}
