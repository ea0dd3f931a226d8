//go:build unix

package ui_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestHintStaysUpAndMovesTheMarker(t *testing.T) {
	for _, size := range []termtest.Size{standard, smallest} {
		c := withAda(t, "1000")
		c.size = size
		g := c.deal("8 10 8 7 3 10 10", "--surrender", "late")
		g.see("c hint")
		g.press("\x1b[B", "▸ Stand")
		g.press("c", "Split: €", "better than surrender", "surrender loses 50%.", "▸ Split", "Surrender r", "Dealer")
		g.press("?", "Keys")
		g.press("?", "surrender loses 50%.")
		g.press("p", "▸ Hit")
		g.press("c", "Double: €")
		g.lacks("surrender loses")
	}
}

func TestAlwaysShowsValuesAndSumsUp(t *testing.T) {
	g := withAda(t, "1000").deal("6 6 5 10 10", "--coach", "always")
	g.see("Double d +€7.", "best", "Stand s -€")
	g.press("s", "Coach: standing on hard 11 v 6 cost €", "double was best")
	g.leave("Mistakes", "Luck", "Standing on hard 11 v 6, once")
}

func TestReviewIsOfferedOnceAndRemembered(t *testing.T) {
	c := withAda(t, "1000")
	g := c.deal("6 6 5 10 10")
	g.press("s", "Press c for reviews")
	g.press("c", "a line after a mistake")
	g.choose("Review", "Bet again", "You win €10", "Coach: standing on hard 11 v 6")
	g.lacks("Press c for reviews")
	g.leave("Mistakes")
	g = c.deal("6 6 5 10 10")
	g.press("s", "double was best")
	g.lacks("Press c for reviews")
}

func TestPlainCoach(t *testing.T) {
	const hint, values, review, sum = "Double: €", "Values: double +€7.", "Coach: standing on hard 11 v 6", "Luck"
	for mode, heard := range map[string][]string{"off": {hint}, "review": {hint, review, sum}, "always": {hint, values, review, sum}} {
		cmd := withAda(t, "1000").command("play", "--account", "Ada", "--cards", "6 6 5 10 10")
		cmd.Env = append(cmd.Env, "TWENTYONE_COACH="+mode)
		cmd.Stdin = strings.NewReader("bet 10\nc\nstand\n")
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", mode, err, out)
		}
		for _, phrase := range []string{hint, values, review, sum} {
			if want := slices.Contains(heard, phrase); strings.Contains(string(out), phrase) != want {
				t.Errorf("%s: %q said: want %t\n%s", mode, phrase, want, out)
			}
		}
	}
}

func TestAHintMentionsATopUp(t *testing.T) {
	g := withAda(t, "10").deal("6 6 5 10 10 10", "--coach", "always")
	g.press("c", "Hit: €", "A top-up would allow a double")
}

func TestTheResultOutlastsTheReview(t *testing.T) {
	c := withAda(t, "1000")
	c.size = smallest
	g := c.deal("8 A 8 6 8 3 10 10 10", "--coach", "always", "--table", "vegas-strip")
	g.see("€10 in play", "c hint")
	for _, key := range "yppsss" {
		g.press(string(key))
	}
	g.see("Coach, on the worst of", "was best", "with the insurance, you win €5.")
	g.leave("Luck", "Costliest habits")
	if screen := g.Screen(); strings.Count(screen, "Net ") != 1 || !strings.Contains(screen, "\n  Standing on") {
		t.Errorf("want one net, and indented habits:\n%s", screen)
	}
}
