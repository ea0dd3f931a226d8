//go:build unix

package screen_test

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestSideBetsSayWhatTheyPayInWholeWords(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	c.Size = gametest.Smallest
	g := c.Sit("10 6 9 10")
	g.Press("x", "21+3: off", "Flush 9:1")
	g.Press("1", "Stake", "Flush 9:1")
	g.Press(termtest.Esc, "Perfect Pairs: off")
	g.See("1 edge 13.30%")
	g.Lacks("…")
}

func TestTheOfferOfReviewsNamesTheMistake(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Deal("6 6 5 10 10")
	g.Press("sy", "Press c for reviews")
	g.Press("c", "a line after a mistake", "standing on hard 11 v 6")
}

func TestADeletedAccountIsSaidToBeInTheTrash(t *testing.T) {
	t.Parallel()
	for _, size := range []termtest.Size{gametest.Standard, gametest.Smallest} {
		c := gametest.WithAda(t, "1000")
		c.Run("account", "create", "Zoe", "--deposit", "300")
		c.Size = size
		g := c.Sit("10 6 9 10")
		deleteAccount := func(then ...string) {
			g.Press("m", "More")
			g.Choose("Account", "Delete account")
			g.Choose("Delete account", "trash?", "restore")
			g.Press("y", then...)
		}
		deleteAccount("Who is playing?", "Moved Ada to the trash", "restore")
		g.Press("1", "Deal €")
		deleteAccount("What is your name?", "Moved Zoe to the trash", "restore")
	}
}

func TestANewTableStartsCleared(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	c.Size = gametest.Smallest
	g := c.Deal("10 10 10 9")
	g.Press("s", "Deal €", "Dealer 19")
	g.Press("m", "More")
	g.Choose("Table", "Change table")
	g.Choose("Change table", "Vegas Strip", "edge 0.26%")
	g.WaitUntil(func(screen string) bool { return !strings.Contains(screen, "working") })
	g.Lacks("…")
	g.Lacks("ouse edge")
	g.Choose("Vegas Strip", "You move to", "Deal €")
	g.Lacks("Dealer 19")
	g.See("bets €10 to €5,000") // Only an empty felt has the placard.
}

func TestABetOutOfRangeNamesOneLimit(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Sit("10 6 9 10", "--table", "vegas-strip")
	g.Press("9999"+enter, "€9,999 is more than your balance covers")
	g.Lacks("maximum")
	g.Lacks("Bet €10 to")
	g = gametest.WithAda(t, "1000").Sit("10 6 9 10")
	g.Press("501"+enter, "€501 is above the table's maximum.")
}
