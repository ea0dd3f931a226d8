//go:build unix

package e2e

import (
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
)

func TestResizeRedraws(t *testing.T) {
	t.Parallel()
	g := withAda(t, "1000").SplitToFour()
	before := g.Screen()
	g.Resize(gametest.Smallest)
	g.See("€960.00", "Double d", "q leave")
	g.SeeHands("15", "18", "17", "11")
	g.Resize(gametest.Standard)
	g.WaitUntil(func(screen string) bool { return screen == before })
	g.Press("d", "€1,050.00")
}

// roundOutput returns all that is written in a sitting of one round.
func roundOutput(t *testing.T, env ...string) string {
	t.Helper()
	c := withAda(t, "1000")
	c.Env = env
	g := c.Deal("10h 6 9 10 8")
	g.Press("s", "Deal")
	g.Press("?", "Keys")
	g.Leave("1,010.00")
	return g.Raw()
}

func TestARoundInASCII(t *testing.T) {
	t.Parallel()
	for _, env := range []string{"LC_ALL=C", "TWENTYONE_CHARACTERS=ascii", "TWENTYONE_CHARACTERS=wide"} {
		output := roundOutput(t, env)
		if i := strings.IndexFunc(output, isBeyondASCII); i >= 0 {
			t.Errorf("with %s, not ASCII: %.40q", env, output[i:])
		}
	}
}

func isBeyondASCII(r rune) bool { return r > unicode.MaxASCII }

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
