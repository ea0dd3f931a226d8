// Package gametest lets a test play the game as a player does. Start at [Casino]
// for a table of one's own, and at [Server] for a shared one. A [Game] on a
// terminal works on Unix only.
package gametest

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/cli"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/dev/langtest"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/dev/termtest"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

// The usual terminal, and the smallest that the game promises to fit.
var (
	Standard = termtest.Size{Width: 80, Height: 24}
	Smallest = termtest.Size{Width: 40, Height: 20}
)

// Main runs a package's tests without the settings of the shell that started
// them, which a game in this process would otherwise obey. Call it from TestMain.
func Main(m *testing.M) {
	ofTheTerminal := []string{"NO_COLOR", "TERM", "COLORTERM", "TERM_PROGRAM", "WT_SESSION", "TMUX", "LC_ALL", "LC_CTYPE", "LANG"}
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		ofTheGame := strings.HasPrefix(name, "TWENTYONE_") && name != longtest.Variable
		if ofTheGame || slices.Contains(ofTheTerminal, name) {
			_ = os.Unsetenv(name) // The name is valid, as it came from the environment.
		}
	}
	langtest.Main(m)
}

// Casino is a data folder, and the terminal from which it is visited.
type Casino struct {
	Data string
	Size termtest.Size
	// Binary, if it is not empty, is what a terminal runs, with Env added to its
	// environment. Otherwise the game runs in the test's own process.
	Binary string
	Env    []string

	tb testing.TB
}

// NewCasino returns a casino without accounts.
func NewCasino(tb testing.TB) *Casino {
	tb.Helper()
	return &Casino{tb: tb, Data: tb.TempDir(), Size: Standard}
}

// WithAda returns a casino whose one account is Ada's.
func WithAda(tb testing.TB, deposit string) *Casino {
	tb.Helper()
	c := NewCasino(tb)
	c.Run("account", "create", "Ada", "--deposit", deposit)
	return c
}

// Pipe runs a command in this process, and returns both its outputs together.
func (c *Casino) Pipe(input string, args ...string) (output string, exitCode int) {
	var out strings.Builder
	exitCode = cli.Main(c.withData(args), strings.NewReader(input), &out, &out)
	return out.String(), exitCode
}

// Run runs a command that needs no input, and must succeed.
func (c *Casino) Run(args ...string) {
	c.tb.Helper()
	if output, code := c.Pipe("", args...); code != 0 {
		c.tb.Fatalf("%v: exit code %d\n%s", args, code, output)
	}
}

// Command returns the casino's Binary, ready to run without a terminal.
func (c *Casino) Command(args ...string) *exec.Cmd {
	cmd := exec.Command(c.Binary, args...)
	cmd.Env = append(termtest.Env(), "HOME="+c.Data, "TWENTYONE_DATA="+c.Data)
	return cmd
}

func (c *Casino) withData(args []string) []string {
	return slices.Concat(args, []string{"--data", c.Data})
}

// Options returns the options of a game here at instant pace, whose shoe is seeded and has cards on top.
func (c *Casino) Options(cards string) game.Options {
	c.tb.Helper()
	store, err := account.NewStore(c.Data)
	must(c.tb, err)
	stacked, err := deck.ParseList(cards)
	must(c.tb, err)
	return game.Options{Store: store, Pace: config.PaceInstant, Practice: table.Practice{Seed: new(uint64(1)), Cards: stacked}, Table: c.table}
}

func (c *Casino) table(remembered string) (ruleset.Table, error) {
	if remembered == "" {
		return ruleset.Classic(), nil
	}
	found, _, err := config.ResolveTable(c.Data, remembered)
	return found, err
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
