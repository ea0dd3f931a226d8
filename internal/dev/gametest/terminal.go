//go:build unix

package gametest

import (
	"os"

	"github.com/twentyone-cli/twentyone/internal/cli"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

// Open runs a command on the casino's terminal.
func (c *Casino) Open(args ...string) Game {
	c.tb.Helper()
	if c.Binary != "" {
		env := append([]string{"TWENTYONE_DATA=" + c.Data}, c.Env...)
		return Game{Session: termtest.Start(c.tb, c.Size, env, c.Binary, args...), tb: c.tb}
	}
	session := termtest.Run(c.tb, c.Size, func(terminal *os.File) int {
		return cli.Main(c.withData(args), terminal, terminal, terminal)
	})
	return Game{Session: session, tb: c.tb}
}

// Start opens the game at instant pace.
func (c *Casino) Start(flags ...string) Game {
	c.tb.Helper()
	return c.Open(append([]string{"play", "--pace", "instant"}, flags...)...)
}

// Sit seats Ada at the bet, with cards on top of the shoe. They are dealt to
// her, the dealer, her, the hole, and then as drawn.
func (c *Casino) Sit(cards string, flags ...string) Game {
	c.tb.Helper()
	g := c.Start(append([]string{"--account", "Ada", "--cards", cards}, flags...)...)
	g.See("Top up")
	return g
}

// Deal is [Casino.Sit] and a bet of €10.
func (c *Casino) Deal(cards string, flags ...string) Game {
	c.tb.Helper()
	g := c.Sit(cards, flags...)
	g.Press(termtest.Enter, "Dealer")
	return g
}

// SplitToFour leaves Ada, who had €1,000, with hands of 15, 18 and 17, and a fourth of 11 to play.
func (c *Casino) SplitToFour() Game {
	c.tb.Helper()
	g := c.Deal("8 6 8 10 8 8 2 2 3 10 9 3 9 10")
	g.Press("p", "€980.00")
	g.Press("p", "€970.00")
	g.Press("p", "€960.00")
	g.Press("hhs" + termtest.CtrlL + "s" + termtest.CtrlL + "s")
	g.SeeHands("15", "18", "17", "11")
	return g
}
