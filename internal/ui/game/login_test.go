package game_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/dev/gametest"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

// hasOnly checks the one account of a casino.
func hasOnly(t *testing.T, options game.Options, name, balance string) {
	t.Helper()
	accounts, err := options.Store.List()
	if err != nil || len(accounts) != 1 || accounts[0].Name != name || accounts[0].Balance.String() != balance {
		t.Errorf("the accounts are %v (%v), want only %q with %s", accounts, err, name, balance)
	}
}

func TestAListedNameAloneLogsIn(t *testing.T) {
	t.Parallel()
	for line, name := range map[string]string{"Ada": "Ada", "ada": "Ada", "New York": "New York", "Help Desk": "Help Desk"} {
		t.Run(line, func(t *testing.T) {
			c := gametest.NewCasino(t)
			c.Run("account", "create", name, "--deposit", "70")
			pipe(t, c.Options(""), "Nobody", line).says(name+": €70.00.", `"Nobody" is not understood here`, name+" sits")
			hasOnly(t, c.Options(""), name, "€70.00")
		})
	}
}

func TestALineWithTwoReadingsIsAskedAboutOnATerminal(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ answer, name, balance string }{
		{"1", "Ada 1", "€500.00"},
		{"2", "Ada", "€1,500.00"},
	} {
		options := gametest.NewCasino(t).Options("")
		playOn(t, game.Terminal, game.Run, options, "new Ada 1 500", "back", "new Ada 1 500", c.answer).
			says("more than one way", `name "Ada 1" with €500`, `name "Ada" with €1,500`, "Who is playing?", "Created "+c.name+",")
		hasOnly(t, options, c.name, c.balance)
	}
}

func TestAPipeKeepsTheFirstReadingAndIsWarned(t *testing.T) {
	t.Parallel()
	options := gametest.NewCasino(t).Options("")
	out, warnings := pipeBoth(t, options, "new Ada 1 500")
	out.says("Created Ada 1, with €500.00.")
	out.lacks("two ways")
	warnings.says("warning: ", `"Ada 1" with €500`, `"Ada" with €1,500`)
	hasOnly(t, options, "Ada 1", "€500.00")
}

func TestALineWithOneReadingIsTakenAtOnce(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ line, name, balance string }{
		{"new Bob 1 000", "Bob", "€1,000.00"},
		{"new Bob 1500", "Bob", "€1,500.00"},
		{`new "Ada 1" 500`, "Ada 1", "€500.00"},
	} {
		piped := gametest.NewCasino(t).Options("")
		pipe(t, piped, c.line)
		hasOnly(t, piped, c.name, c.balance)

		atTerminal := gametest.NewCasino(t).Options("")
		playOn(t, game.Terminal, game.Run, atTerminal, c.line).lacks("more than one way")
		hasOnly(t, atTerminal, c.name, c.balance)
	}
}

func TestLoginChangesTheAccount(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	c.Run("account", "create", "Zoe", "--deposit", "300")
	pipe(t, asAda(c, "10 6 9 10 8"), "login Ada", "login Nobody", "bet 10", "login Zoe", "stand", "login Zoe").
		says("already playing as Ada", "Nobody", "it is your turn", "Ada leaves the table.", "€1,010.00", "Zoe sits", "Balance €300.00", "Zoe leaves the table.")
}

func TestAWrongPasswordKeepsTheSeat(t *testing.T) {
	t.Parallel()
	c := gametest.WithAda(t, "1000")
	c.Run("account", "create", "Zoe", "--deposit", "300")
	if out, code := c.Pipe("sesame\nsesame\n", "account", "password", "Zoe"); code != 0 {
		t.Fatalf("exit code %d\n%s", code, out)
	}
	out := pipe(t, asAda(c, "10 6 9 10 8"), "login Zoe", "guess", "bet 10", "stand", "login Zoe", "sesame")
	out.says("Password for Zoe:", "Wrong password", "Balance €1,010.00", "Password for Zoe:", "Ada leaves the table.", "Zoe sits")
	out.lacks("sesame")
}
