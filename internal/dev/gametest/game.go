//go:build unix

package ui_test

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	_ "github.com/twentyone-cli/twentyone/internal/cli" // so that a change to the binary reruns cached tests
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
)

const enter = termtest.Enter

var (
	standard = termtest.Size{Width: 80, Height: 24}
	smallest = termtest.Size{Width: 40, Height: 20}
)

// casino is a data folder, and the terminal from which it is visited.
type casino struct {
	tb     testing.TB
	binary string
	data   string
	size   termtest.Size
	env    []string
}

func newCasino(tb testing.TB) *casino {
	tb.Helper()
	return &casino{tb: tb, binary: termtest.Build(tb, "../.."), data: tb.TempDir(), size: standard}
}

// withAda returns a casino whose one account is Ada's.
func withAda(tb testing.TB, deposit string) *casino {
	tb.Helper()
	c := newCasino(tb)
	c.run("account", "create", "Ada", "--deposit", deposit)
	return c
}

func (c *casino) command(args ...string) *exec.Cmd {
	cmd := exec.Command(c.binary, args...)
	cmd.Env = append(termtest.Env(), "HOME="+c.data, "TWENTYONE_DATA="+c.data)
	return cmd
}

// run runs a command that needs no terminal.
func (c *casino) run(args ...string) {
	c.tb.Helper()
	if out, err := c.command(args...).CombinedOutput(); err != nil {
		c.tb.Fatalf("%v: %v\n%s", args, err, out)
	}
}

// start opens the screen, at instant pace unless flags say otherwise.
func (c *casino) start(flags ...string) game {
	c.tb.Helper()
	env := append([]string{"TWENTYONE_DATA=" + c.data, "TWENTYONE_PACE=instant"}, c.env...)
	return game{termtest.Start(c.tb, c.size, env, c.binary, append([]string{"play"}, flags...)...), c.tb}
}

// sit seats Ada at the bet, with cards on top of the shoe. They are dealt to
// her, the dealer, her, the hole, and then as drawn.
func (c *casino) sit(cards string, flags ...string) game {
	c.tb.Helper()
	g := c.start(append([]string{"--account", "Ada", "--cards", cards}, flags...)...)
	g.see("Change bet")
	return g
}

// deal is sit and a bet of €10.
func (c *casino) deal(cards string, flags ...string) game {
	c.tb.Helper()
	g := c.sit(cards, flags...)
	g.press(enter, "Dealer")
	return g
}

// game is the program on a screen.
type game struct {
	*termtest.Session
	tb testing.TB
}

// press types keys on purpose, so that they never count as a slip, and sees want.
func (g game) press(keys string, want ...string) {
	g.tb.Helper()
	g.Send(termtest.CtrlL + keys)
	g.see(want...)
}

// see waits for each phrase, however it is spaced or wrapped.
func (g game) see(want ...string) {
	g.tb.Helper()
	for _, phrase := range want {
		g.waitFor(phrase)
	}
}

func (g game) waitFor(phrase string) {
	g.tb.Helper()
	seen := false
	defer func() {
		if !seen {
			g.tb.Logf("wanted %q", phrase)
		}
	}()
	g.WaitUntil(func(screen string) bool { return strings.Contains(oneLine(screen), phrase) })
	seen = true
}

func oneLine(screen string) string { return strings.Join(strings.Fields(screen), " ") }

// lacks checks the screen as it is, so it belongs after a wait.
func (g game) lacks(phrase string) {
	g.tb.Helper()
	if screen := g.Screen(); strings.Contains(oneLine(screen), phrase) {
		g.tb.Errorf("%q is on the screen:\n%s", phrase, screen)
	}
}

// choose presses the number of the item that is labelled so.
func (g game) choose(label string, want ...string) {
	g.tb.Helper()
	item := regexp.MustCompile(regexp.QuoteMeta(label) + ` {2,}(\d)\b`)
	g.WaitUntil(item.MatchString)
	g.press(item.FindStringSubmatch(g.Screen())[1], want...)
}

// topUp adds an amount from any question of the table.
func (g game) topUp(amount, newBalance string) {
	g.tb.Helper()
	g.press("t", "Amount")
	g.press(amount+enter, "▸ Yes", newBalance)
	g.press("y", "Topped up", newBalance)
}

// leave quits, and looks for want in the summary.
func (g game) leave(want ...string) {
	g.tb.Helper()
	g.press("q")
	g.ends(0, want...)
}

func (g game) ends(code int, want ...string) {
	g.tb.Helper()
	if got := g.Wait(); got != code {
		g.tb.Errorf("exit code %d, want %d", got, code)
	}
	if !g.Restored() {
		g.tb.Error("the terminal was not restored")
	}
	g.see(slices.Concat(want, []string{"Balance"})...)
}
