package ruleset

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Engine is one of the fast copies of the rules in package blackjack, or several
// of them joined by |.
type Engine uint8

// The fast engines.
const (
	// Analyzer is package odds, and so every edge, chart, index and piece of advice.
	Analyzer Engine = 1 << iota
	// Simulator is the fast path of package sim.
	Simulator
)

// ErrNotModelled is in the error with which the analyzer refuses a table's rules.
var ErrNotModelled = lang.NewError("exact odds cannot be worked out")

// Lacks returns the options that r has changed, and that e does not model.
func (e Engine) Lacks(r blackjack.Rules) []Option {
	var lacking []Option
	for i := range Options {
		if o := &Options[i]; o.ModelledBy&e != e && o.get(r) != o.Default {
			lacking = append(lacking, *o)
		}
	}
	return lacking
}

// Models reports whether e gives right answers under r.
func (e Engine) Models(r blackjack.Rules) bool { return len(e.Lacks(r)) == 0 }

// Nearest returns r with each option that e does not model back at its default.
func (e Engine) Nearest(r blackjack.Rules) blackjack.Rules {
	for _, o := range e.Lacks(r) {
		r = o.withDefault(r)
	}
	return r
}

func (o Option) withDefault(r rules) rules {
	o.set(&r, o.Default)
	return r
}

// CheckAnalyzable returns nil if r is valid and the [Analyzer] models it.
func CheckAnalyzable(r blackjack.Rules) error {
	if err := r.Validate(); err != nil {
		return err
	}
	lacking := Analyzer.Lacks(r)
	if len(lacking) == 0 {
		return nil
	}
	var flags []string
	for _, o := range lacking {
		flags = append(flags, "--"+o.Name+"="+o.Default)
	}
	return fault.Input("%w under this table's rules: %s", ErrNotModelled, Phrases(lacking, r)).
		WithHint("`twentyone sim` measures the game as it is; for exact odds, use %s", text.List(flags, "and"))
}
