//go:build unix

package screen_test

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestOffers(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, cards, surrender, question, key, result, balance string }{
		{"Enter declines insurance", "10 A 9 K", "none", "Insurance for €5", enter, "lose", "€990.00"},
		{"insurance wins", "10 A 9 K", "none", "Insurance for €5", "y", "Deal €", "€1,000.00"},
		{"insurance loses", "10 A 9 7", "none", "Insurance for €5", "Y", "Stand s", "€985.00"},
		{"even money", "A A K K", "none", "Even money", "y", "+€10", "€1,010.00"},
		{"even money declined", "A A K 7", "none", "Even money", "n", "Blackjack, win €15", "€1,015.00"},
		{"early surrender", "10 K 6 A", "early", "before the dealer peeks", "y", "Deal €", "€995.00"},
		{"early surrender declined", "10 K 6 A", "early", "before the dealer peeks", "n", "lose", "€990.00"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			g := gametest.WithAda(t, "1000").Deal(c.cards, "--surrender", c.surrender)
			g.See(c.question, "▸ No")
			g.Press(c.key, c.result, c.balance)
			g.Leave("Balance " + c.balance)
		})
	}
}

func TestAceChoice(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ key, total, stand, balance string }{
		{"o", "▸ 9", "sy", "€990.00"},
		{"e", "▸ soft 19", "s", "€1,010.00"},
	} {
		t.Run(c.key, func(t *testing.T) {
			t.Parallel()
			g := gametest.WithAda(t, "1000").Deal("A 8 8 10", "--aces", "ask")
			g.See("One o", "▸ Eleven e", "Later l")
			g.Press(c.key, "Stand s", c.total)
			g.Press(c.stand, "Deal €", c.balance)
		})
	}
}

func TestAceValuedLaterIsAskedOnStanding(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Sit("A 8 8 10")
	g.Press("a", "value aces yourself")
	g.Press(enter, "Later l")
	g.Press("l", "Stand s", "9 or 19")
	g.Press("s", "Eleven e")
	g.Lacks("Later l")
	g.Press("e", "Win €10")
}

func TestHitOnHard17IsConfirmed(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Deal("10 9 7 10 3")
	g.See("▸ Stand")
	g.Press("h", "hard 17", "▸ No")
	g.Press(enter, "▸ Stand", "▸ 17")
	g.Press("h", "▸ No")
	g.Press("y", "▸ 20")
}

// Each case types its keys in one write, and the summary shows how many counted.
func TestDoubledKeys(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, cards, keys, rounds, left string }{
		{"Enter bets and does not hit", "10 6 2 10 5", enter + enter, "0", "with 12 against"},
		{"Enter stands and does not bet", "10 6 9 10 8", enter + termtest.CtrlL + enter + enter, "1", "Balance €1,010.00"},
		{"Enter does not answer insurance", "10 A 9 K", enter + enter, "0", "with 19 against"},
		{"s stands one split hand", "8 6 8 10 10 9", enter + "pss", "0", "with 17 against"},
		{"h h hits twice", "2 6 3 10 4 5", enter + "hh", "0", "with 14 against"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			g := gametest.WithAda(t, "1000").Sit(c.cards)
			g.Send(c.keys)
			g.Leave("Rounds "+c.rounds, c.left)
		})
	}
}

func TestAStandOnTenAfterASplitIsConfirmed(t *testing.T) {
	t.Parallel()
	g := gametest.WithAda(t, "1000").Deal("8 6 8 10 10 2")
	g.Press("p", "▸ 18")
	g.Press("s", "▸ 10")
	g.Press("s", "Stand on 10?", "▸ No")
	g.Press(enter, "▸ 10", "Hit h")
}

func TestARoundIsPlayedInATinyWindow(t *testing.T) {
	t.Parallel()
	for width := 1; width <= 3; width++ {
		c := gametest.WithAda(t, "1000")
		c.Size = termtest.Size{Width: width, Height: 24}
		g := c.Start("--account", "Ada", "--cards", "10 6 9 10 8")
		g.WaitUntil(func(string) bool { return strings.Contains(g.Raw(), endOfFrame) })
		g.Press(enter)
		g.Press("s")
		g.Press("q")
		if code := g.Wait(); code != 0 {
			t.Errorf("exit code %d with %d columns", code, width)
		}
		c.Size = gametest.Standard
		c.Sit("2").See("€1,010.00")
	}
}
