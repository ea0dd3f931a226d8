//go:build unix

package ui_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

// splitToFour leaves hands of 15, 18 and 17, and a fourth of 11 to play.
func splitToFour(c *casino) game {
	c.tb.Helper()
	g := c.deal("8 6 8 10 8 8 2 2 3 10 9 3 9 10")
	g.press("p", "€980.00")
	g.press("p", "€970.00")
	g.press("p", "€960.00")
	g.press("hhs" + termtest.CtrlL + "s" + termtest.CtrlL + "s")
	g.seeHands("15", "18", "17", "11")
	return g
}

// seeHands waits for every hand's total, as a label over cards or a row of the list.
func (g game) seeHands(totals ...string) {
	g.tb.Helper()
	for i, total := range totals {
		hand := regexp.MustCompile(fmt.Sprintf(`(?m)Hand %[1]d: %[2]s\b|^[ ▸]*%[1]d: .* %[2]s .*€`, i+1, total))
		g.WaitUntil(hand.MatchString)
	}
}

func TestFourHandsFit(t *testing.T) {
	t.Parallel()
	for _, size := range []termtest.Size{standard, smallest} {
		t.Run(fmt.Sprintf("%dx%d", size.Width, size.Height), func(t *testing.T) {
			t.Parallel()
			c := withAda(t, "1000")
			c.size = size
			g := splitToFour(c)
			g.see("Dealer shows 6", "€960.00", "Hit h", "Stand s", "Double d", "q leave")
			g.press("d", "€1,050.00", "Dealer busts with 26", "win +€20", "In all, you win €50")
			g.seeHands("15", "18", "17", "20")
			g.see("Bet again", "Change bet b", "Top up t", "More m", "Leave q")
		})
	}
}

func TestResizeRedraws(t *testing.T) {
	t.Parallel()
	g := splitToFour(withAda(t, "1000"))
	before := g.Screen()
	g.Resize(smallest)
	g.see("€960.00", "Double d", "q leave")
	g.seeHands("15", "18", "17", "11")
	g.Resize(standard)
	g.WaitUntil(func(screen string) bool { return screen == before })
	g.press("d", "€1,050.00")
}

// roundOutput returns all that is written in a sitting of one round.
func roundOutput(t *testing.T, env ...string) string {
	t.Helper()
	c := withAda(t, "1000")
	c.env = env
	g := c.deal("10h 6 9 10 8")
	g.press("s", "Bet again")
	g.press("?", "Keys")
	g.leave("1,010.00")
	return g.Raw()
}

func TestASCIILocale(t *testing.T) {
	t.Parallel()
	output := roundOutput(t, "LC_ALL=C")
	if i := strings.IndexFunc(output, func(r rune) bool { return r > unicode.MaxASCII }); i >= 0 {
		t.Errorf("not ASCII: %.40q", output[i:])
	}
}

func TestNoColor(t *testing.T) {
	t.Parallel()
	style := regexp.MustCompile(`\x1b\[[0-9;]*[1-9][0-9;]*m`)
	if !style.MatchString(roundOutput(t)) {
		t.Error("no colour by default")
	}
	if code := style.FindString(roundOutput(t, "NO_COLOR=1")); code != "" {
		t.Errorf("wrote %q under NO_COLOR", code)
	}
}

func TestTheResultHasARowOfItsOwn(t *testing.T) {
	t.Parallel()
	g := withAda(t, "1000").deal("10 A 6 6 J")
	g.press("y", "▸ Hit")
	g.press("s", "Bet again")
	if screen := g.Screen(); !strings.Contains(screen, "\n  You lose €10") || regexp.MustCompile(`\n +17\.`).MatchString(screen) {
		t.Errorf("the screen:\n%s", screen)
	}
}
