//go:build unix

package e2e

import (
	"syscall"
	"testing"
)

func TestAKilledChallengeResumes(t *testing.T) {
	t.Parallel()
	c := withAda(t, "77")
	args := []string{"challenge", "a", "--account", "Ada", "--pace", "instant"}
	g := c.Open(args...)
	g.See("Play Enter")
	g.Press(enter, "Deal €10")
	g.Press(enter, "Stand s")
	g.Press("s", "round 2 of 21", "€990.00")
	g.Press(enter, "▸ 18", "€980.00")
	g.Signal(syscall.SIGKILL)
	g.Wait()

	g = c.Open(args...)
	g.See("round 2 of 21", "18 against 4♠", "€980.00", "L○")
	g.Press("s", "round 3 of 21")
	g.Leave("Challenge a waits for you at round 3 of 21")
	c.Start("--account", "Ada").See("€77.00")
}
