//go:build unix

package ui_test

import (
	"os"
	"syscall"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestFirstRunEndsAtTheBet(t *testing.T) {
	t.Parallel()
	g := newCasino(t).start("--cards", "10 6 9 10 8")
	g.see("Name:", "Data folder")
	g.press("Åsa 李"+enter, "Deposit")
	g.press(enter, "Åsa 李", "€1,000.00", "▸ Bet €10")
	g.press(enter, "You have 19", "Dealer shows 6", "€990.00")
	g.press("s", "win +€10", "€1,010.00", "▸ Bet again")
	g.leave("Rounds 1", "Net +€10.00", "Balance €1,010.00")
}

func TestReturningPlayerIsDealtInTwoKeys(t *testing.T) {
	t.Parallel()
	c := withAda(t, "1000")
	c.run("account", "create", "Zoe", "--deposit", "300")
	g := c.start("--account", "Zoe", "--cards", "A 6 K 10")
	g.see("Change bet")
	g.press("20"+enter, "blackjack +€30")
	g.leave()

	g = c.start("--cards", "10 6 9 10")
	g.see("Ada €1,000.00", "▸ Zoe €330.00", "New account")
	g.press(enter, "▸ Bet again, €20")
	g.press(enter, "You have 19", "€310.00")
}

func TestSwitchingKeepsTheSeatUntilAnotherSits(t *testing.T) {
	t.Parallel()
	c := withAda(t, "1000")
	c.run("account", "create", "Zoe", "--deposit", "300")
	g := c.start("--account", "Ada", "--cards", "A 6 K 10")
	g.see("Change bet")
	g.press("20"+enter, "blackjack +€30", "More")
	g.press("m", "Switch account")
	g.press("9", "Who is playing?")
	g.press(termtest.Esc, "Switch account")
	g.press(termtest.Esc, "Bet again, €20", "blackjack +€30")
	g.press("m", "Switch account")
	g.press("9", "Who is playing?")
	g.press("2", "Welcome, Zoe")
	g.leave("Ada leaves the table.", "Rounds 1", "Zoe leaves the table.")
}

func TestTableIsRemembered(t *testing.T) {
	t.Parallel()
	c := withAda(t, "1000")
	g := c.start("--account", "Ada")
	g.see("classic", "More")
	g.press("m")
	g.choose("Table")
	g.choose("six-five", "PAYS 6 TO 5")
	g.leave()

	g = c.start("--account", "Ada", "--table", "european")
	g.see("european", "PAYS 3 TO 2")
	g.leave()

	c.start("--account", "Ada").see("six-five", "PAYS 6 TO 5")
}

func TestOpenRoundResumes(t *testing.T) {
	t.Parallel()
	c := withAda(t, "1000")
	g := c.deal("10 6 4 10 5 8")
	g.leave("Rounds 0", "Balance €990.00", "€10.00 is still on the table", "resume")

	g = c.start()
	g.see("round in play")
	g.press(enter, "You have 14", "Dealer shows 6", "€990.00")
	g.press("h", "You have 19")
	g.press("s", "busts with 24", "€1,010.00")
}

func TestEveryWayOutSavesAndRestores(t *testing.T) {
	t.Parallel()
	for _, way := range waysOut {
		t.Run(way.name, func(t *testing.T) {
			t.Parallel()
			c := withAda(t, "1000")
			g := c.deal("10 6 9 10 8 10 5 4 9")
			g.press("s", "Bet again")
			g.press(enter, "You have 14")
			if way.signal != nil {
				g.Signal(way.signal)
			} else {
				g.Send(way.key)
			}
			g.ends(way.code, "Rounds 1", "Net +€10.00", "Balance €1,000.00", "still on the table")
			c.start("--account", "Ada").see("You have 14", "Dealer shows 5")
		})
	}
}

var waysOut = []struct {
	name, key string
	signal    os.Signal
	code      int
}{
	{name: "q", key: "q"},
	{name: "Ctrl-C", key: termtest.CtrlC, code: 130},
	{name: "Ctrl-D", key: termtest.CtrlD},
	{name: "SIGTERM", signal: syscall.SIGTERM, code: 143},
	{name: "SIGHUP", signal: syscall.SIGHUP, code: 129},
}
