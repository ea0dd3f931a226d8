//go:build unix

package screen_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestReturningPlayerIsDealtInTwoKeys(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	c.Run("account", "create", "Zoe", "--deposit", "300")
	g := c.Start("--account", "Zoe", "--cards", "A 6 K 10")
	g.See("Deal €")
	g.Press("20"+enter, "▸ Deal €20")
	g.Press(enter, "Blackjack, win €30")
	g.Leave()

	g = c.Start("--cards", "10 6 9 10")
	g.See("Ada €1,000.00", "▸ Zoe €330.00", "New account")
	g.Press(enter, "▸ Deal €20")
	g.Press(enter, "▸ 19", "€310.00")
}

func TestSwitchingKeepsTheSeatUntilAnotherSits(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	c.Run("account", "create", "Zoe", "--deposit", "300")
	g := c.Start("--account", "Ada", "--cards", "A 6 K 10")
	g.See("Deal €")
	g.Press("20"+enter, "▸ Deal €20")
	g.Press(enter, "Blackjack, win €30", "More")
	g.Press("m", "Account")
	g.Choose("Account")
	g.Choose("Switch account", "Who is playing?")
	g.Press(termtest.Esc, "Switch account")
	g.Press(termtest.Esc, "Other players")
	g.Press(termtest.Esc, "Deal €20", "Blackjack, win €30")
	g.Press("w", "Who is playing?")
	g.Press("2", "Welcome, Zoe")
	g.Leave("Ada leaves the table.", "Rounds 1", "Zoe leaves the table.")
}

func TestTableIsRemembered(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	g := c.Start("--account", "Ada")
	g.See("Classic", "More")
	g.Press("m")
	g.Choose("Table")
	g.Choose("Change table")
	g.Choose("Six Five", "P A Y S 6 T O 5")
	g.Leave()

	g = c.Start("--account", "Ada", "--table", "european")
	g.See("European", "P A Y S 3 T O 2")
	g.Leave()

	c.Start("--account", "Ada").See("Six Five", "P A Y S 6 T O 5")
}

func TestOpenRoundResumes(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	g := c.Deal("10 6 4 10 5 8")
	g.Leave("Rounds 0", "Balance €990.00", "€10.00 is still on the table", "resume")

	g = c.Start()
	g.See("round in play")
	g.Press(enter, "▸ 14", "Dealer 6", "€990.00")
	g.Press("h", "▸ 19")
	g.Press("s", "busts 24", "€1,010.00")
}
