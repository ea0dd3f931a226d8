//go:build unix

package ui_test

import (
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

func TestPasswordIsAskedOnATerminal(t *testing.T) {
	t.Parallel()
	c := withAda(t, "1000")
	g := game{termtest.Start(t, c.size, []string{"TWENTYONE_DATA=" + c.data}, c.binary, "account", "password", "Ada"), t}
	g.see("new password:")
	g.Send("sesamx\x7fe" + enter)
	g.see("again:")
	g.lacks("sesam")
	g.Send("sesame" + enter)
	g.see("Set the password")
	g.lacks("sesam")
	cmd := c.command("account", "topup", "Ada", "1")
	cmd.Stdin = strings.NewReader("sesame\r\n")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}

	g = c.start("--account", "Ada")
	g.see("Password:")
	g.press("wrong", "*****")
	g.press(enter, "Wrong password")
	g.press("sesame"+enter, "Welcome, Ada")
	g.leave()

	g = c.start()
	g.see("Who is playing?")
	g.press(enter, "Password:")

	g = c.start("--plain", "--account", "Ada")
	g.see("Password for Ada:")
	g.Send("wrong" + enter)
	g.see("spaces count. Password for Ada:")
	g.Send("sesame" + enter)
	g.see("Ada sits")
	g.lacks("sesam")
}

func TestInterruptedPasswordRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	c := withAda(t, "1000")
	g := termtest.Start(t, c.size, []string{"TWENTYONE_DATA=" + c.data}, c.binary, "account", "password", "Ada")
	g.WaitFor("new password:")
	g.Send("ses" + termtest.CtrlC)
	if code := g.Wait(); code != 130 || !g.Restored() {
		t.Errorf("exit %d, restored %t", code, g.Restored())
	}
}
