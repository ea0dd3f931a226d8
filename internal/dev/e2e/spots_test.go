//go:build unix

package e2e

import (
	"syscall"
	"testing"
)

func TestAKilledRoundOfThreeSpotsResumes(t *testing.T) {
	t.Parallel()
	c := withAda(t, "1000")
	g := c.Sit("10 8 10 6 9 8 7 10 10 9 10", "--spots", "3", "--decks", "6")
	g.Press(enter, "▸ 19")
	g.Press("s", "Split p")
	g.Press("p", "▸ 18", "€960.00")
	g.Signal(syscall.SIGKILL)
	g.Wait()

	g = c.Start("--account", "Ada")
	g.See("18 on spot 2", "€40 on the table", "Stand s")
	g.Press("s", "Hand 2 of spot 2")
	g.Press("s", "Hand 2 of spot 2 stands")
	g.Press("s", "Deal €10")
	g.Leave("Net +€40.00", "Balance €1,040.00")
}
