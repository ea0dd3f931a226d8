//go:build unix

package gametest

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

// reactionTime is how long a player looks at a question before pressing a key. It
// is longer than the time for which the game drops keys after the table has moved.
const reactionTime = 200 * time.Millisecond

// Game is the program on a screen.
type Game struct {
	*termtest.Session
	tb testing.TB
	// clock is nil if the game runs on the real one.
	clock *clockwork.FakeClock
}

// Play is the way into the game that a test chooses: the screen, or plain lines.
type Play func(ctx context.Context, in, out *os.File, o game.Options) error

// Launch plays on a terminal with options that no command line can give, such as a
// fake clock. The exit code is 1 after any error.
func Launch(tb testing.TB, size termtest.Size, play Play, o game.Options) Game {
	tb.Helper()
	session := termtest.Run(tb, size, func(terminal *os.File) int {
		if err := play(tb.Context(), terminal, terminal, o); err != nil {
			fmt.Fprintln(terminal, "error:", err)
			return 1
		}
		return 0
	})
	clock, _ := o.Clock.(*clockwork.FakeClock)
	return Game{Session: session, tb: tb, clock: clock}
}

// Press types keys on purpose, so that they never count as a slip, and sees want.
func (g Game) Press(keys string, want ...string) {
	g.tb.Helper()
	if g.clock != nil {
		g.clock.Advance(reactionTime)
	}
	g.Send(termtest.CtrlL + keys)
	g.See(want...)
}

// See waits for each phrase, however it is spaced or wrapped.
func (g Game) See(want ...string) {
	g.tb.Helper()
	for _, phrase := range want {
		g.waitFor(phrase)
	}
}

func (g Game) waitFor(phrase string) {
	g.tb.Helper()
	seen := false
	defer func() {
		if !seen {
			g.tb.Logf("wanted %q", phrase)
		}
	}()
	g.WaitUntil(func(screen string) bool { return strings.Contains(OneLine(screen), phrase) })
	seen = true
}

// OneLine returns the words on a screen, one space apart.
func OneLine(screen string) string { return strings.Join(strings.Fields(screen), " ") }

// Lacks checks the screen as it is, so it belongs after a wait.
func (g Game) Lacks(phrase string) {
	g.tb.Helper()
	if screen := g.Screen(); strings.Contains(OneLine(screen), phrase) {
		g.tb.Errorf("%q is on the screen:\n%s", phrase, screen)
	}
}

// Choose presses the number of the item that is labelled so.
func (g Game) Choose(label string, want ...string) {
	g.tb.Helper()
	item := regexp.MustCompile(regexp.QuoteMeta(label) + ` {2,}(\d)\b`)
	g.WaitUntil(item.MatchString)
	g.Press(item.FindStringSubmatch(g.Screen())[1], want...)
}

// TopUp adds an amount from any question of the table.
func (g Game) TopUp(amount, newBalance string) {
	g.tb.Helper()
	g.Press("t", "Amount")
	g.Press(amount+termtest.Enter, "▸ Yes", newBalance)
	g.Press("y", "Topped up", newBalance)
}

// Leave quits, and looks for want in the summary.
func (g Game) Leave(want ...string) {
	g.tb.Helper()
	g.Press("q")
	g.Ends(0, want...)
}

// Ends waits for the exit code and a restored terminal, and looks for want in the summary.
func (g Game) Ends(code int, want ...string) {
	g.tb.Helper()
	if got := g.Wait(); got != code {
		g.tb.Errorf("exit code %d, want %d", got, code)
	}
	if !g.Restored() {
		g.tb.Error("the terminal was not restored")
	}
	g.See(slices.Concat(want, []string{"Balance"})...)
}

// SeeHands waits for every hand's total and its money: side by side under the cards, or as the rows of a list.
func (g Game) SeeHands(totals ...string) {
	g.tb.Helper()
	const money = ` +([(╏]\d|[+-]€|Win|Lose|Push|Bust)`
	var labels, rows []string
	for i, total := range totals {
		hand := `[ ▸]` + total + money
		labels = append(labels, hand)
		rows = append(rows, fmt.Sprintf(`[ ▸]%d:.*%s`, i+1, hand))
	}
	g.WaitUntil(regexp.MustCompile(strings.Join(labels, `.*`) + "|" + strings.Join(rows, `.*\n.*`)).MatchString)
}
