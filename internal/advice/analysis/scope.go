package analysis

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// usual is the game that published rule effects are commonly measured from.
var usual = func() blackjack.Rules {
	rules := blackjack.Classic()
	rules.Decks = 6
	rules.HitSoft17 = false
	rules.ResplitAces = false
	return rules
}()

// Scope says which other rules a table's own are compared with.
type Scope uint8

// The scopes.
const (
	UsualRules Scope = iota // the usual value of each option, where the table's differs
	NoRules
	AllRules // every other value of every option
)

var scopeNames = enum.Names[Scope]{"usual", "none", "all"}

func (s Scope) String() string { return scopeNames.Name(s) }

// UnmarshalText reads a name, in any letter case.
func (s *Scope) UnmarshalText(name []byte) error { return scopeNames.Set(s, string(name)) }

// covers reports whether a value of o is compared with. Resplitting aces is not
// worth an analysis unasked: most tables here allow it, and it gives under 0.1%.
func (s Scope) covers(o ruleset.Option, value string) bool {
	return s == AllRules || (s == UsualRules && value == o.Get(usual) && o.Name != "resplit-aces")
}
