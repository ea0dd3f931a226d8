//go:build unix

package e2e

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestPasswordIsAskedOnATerminal(t *testing.T) {
	t.Parallel()
	c := withAda(t, "1000")
	g := c.Open("account", "password", "Ada")
	g.See("new password:")
	g.Send("sesamx\x7fe" + enter)
	g.See("again:")
	g.Lacks("sesam")
	g.Send("sesame" + enter)
	g.See("Set the password")
	g.Lacks("sesam")
	cmd := c.Command("account", "topup", "Ada", "1")
	cmd.Stdin = strings.NewReader("sesame\r\n")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}

	g = c.Start("--account", "Ada")
	g.See("Password:")
	g.Press("wrong", "*****")
	g.Press(enter, "Wrong password")
	g.Press("sesame"+enter, "Welcome, Ada")
	g.Leave()

	g = c.Start()
	g.See("Who is playing?")
	g.Press(enter, "Password:")

	g = c.Start("--plain", "--account", "Ada")
	g.See("Password for Ada:")
	g.Send("wrong" + enter)
	g.See("goes back. Password for Ada:")
	g.Send("sesame" + enter)
	g.See("Ada sits")
	g.Lacks("sesam")
}

func TestInterruptedPasswordRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	c := withAda(t, "1000")
	g := c.Open("account", "password", "Ada")
	g.WaitFor("new password:")
	g.Send("ses" + termtest.CtrlC)
	if code := g.Wait(); code != 130 || !g.Restored() {
		t.Errorf("exit %d, restored %t", code, g.Restored())
	}
}
