package ruleset

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Table is a named set of rules, with its limits and chips.
type Table struct {
	Name   string
	Rules  blackjack.Rules
	Limits blackjack.Limits
	Chips  []money.Cents // Each is a legal bet, and they rise.
	// HouseRules, in the order they apply, and SideBets are scripts: each a shipped
	// one's name, or a file's path.
	HouseRules, SideBets []string
}

// EdgeAssumes says what a table's exact edge is the edge of, wherever one is shown.
const EdgeAssumes lang.Phrase = "perfect play from a fresh shoe"

// Classic returns the default table.
func Classic() Table {
	const e = money.Euro
	return Table{
		Name:   "classic",
		Rules:  blackjack.Classic(),
		Limits: blackjack.Limits{Min: 1 * e, Max: 500 * e},
		Chips:  []money.Cents{10 * e, 20 * e, 50 * e, 100 * e, 200 * e, 500 * e},
	}
}

// MaxSpots is how many neighbouring seats one player may take.
const MaxSpots = 3

// Described reports whether the table has no other name than its rules in shorthand.
func (t Table) Described() bool { return t.Name == Shorthand(t.Rules) }

// WithRules returns the table with other rules. A name that is shorthand follows them.
func (t Table) WithRules(r blackjack.Rules) Table {
	if t.Described() {
		t.Name = Shorthand(r)
	}
	t.Rules = r
	return t
}
