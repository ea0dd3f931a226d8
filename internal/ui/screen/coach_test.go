//go:build unix

package screen_test

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestHintStaysUpAndMovesTheMarker(t *testing.T) {
	for _, size := range []termtest.Size{gametest.Standard, gametest.Smallest} {
		c := gametest.WithAda(t, "1000")
		c.Size = size
		g := c.Deal("8 10 8 7 3 10 10", "--surrender", "late")
		g.See("c hint")
		g.Press("\x1b[B", "▸ Stand")
		g.Press("c", "Split: €", "better than surrender", "surrender loses 50%.", "▸ Split", "Surrender r", "Dealer")
		g.Press("?", "Keys")
		g.Press("?", "surrender loses 50%.")
		g.Press("p", "▸ Hit")
		g.Press("c", "Double: €")
		g.Lacks("surrender loses")
	}
}

func TestAlwaysShowsValuesAndSumsUp(t *testing.T) {
	g := gametest.WithAda(t, "1000").Deal("6 6 5 10 10", "--coach", "always")
	g.See("Double d +€7.", "best", "Stand s -€")
	g.Press("sy", "Coach: standing on hard 11 v 6 cost €", "double was best")
	g.Leave("Mistakes", "Luck", "Standing on hard 11 v 6, once")
}

func TestReviewIsOfferedOnceAndRemembered(t *testing.T) {
	c := gametest.WithAda(t, "1000")
	g := c.Deal("6 6 5 10 10")
	g.Press("sy", "Press c for reviews")
	g.Press("c", "a line after a mistake")
	g.Choose("Review", "Deal €", "You win €10", "Coach: standing on hard 11 v 6")
	g.Lacks("Press c for reviews")
	g.Leave("Mistakes")
	g = c.Deal("6 6 5 10 10")
	g.Press("sy", "double was best")
	g.Lacks("Press c for reviews")
}

func TestAHintMentionsATopUp(t *testing.T) {
	g := gametest.WithAda(t, "10").Deal("6 6 5 10 10 10", "--coach", "always")
	g.Press("c", "Hit: €", "A top-up would allow a double")
}

func TestTheResultOutlastsTheReview(t *testing.T) {
	c := gametest.WithAda(t, "1000")
	c.Size = gametest.Smallest
	g := c.Deal("8 A 8 6 8 3 10 10 10", "--coach", "always", "--table", "vegas-strip")
	g.See("c hint")
	for _, key := range "yppsyss" {
		g.Press(string(key))
	}
	g.See("Coach, on the worst of", "was best", "with the insurance, you win €5.")
	g.Leave("Luck", "Costliest habits")
	if screen := g.Screen(); strings.Count(screen, "Net ") != 1 || !strings.Contains(screen, "\n  Standing on") {
		t.Errorf("want one net, and indented habits:\n%s", screen)
	}
}
