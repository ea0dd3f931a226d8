package ruleset

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Option is one of the [blackjack.Rules]: a row of [Options].
type Option struct {
	// Name is how flags, table files and journals spell the option.
	Name string
	// Title names the option in a list, beside its value.
	Title lang.Phrase
	// About says what the option sets, for a flag's help.
	About lang.Phrase
	// Default is the value at the classic table, and wherever a stored round or a
	// server does not mention the option. It never changes.
	Default string
	// ModelledBy holds the fast engines that are right for every value. Any other
	// is trusted only with the default.
	ModelledBy Engine

	// field reads and writes the option in a set of rules, and lists its values.
	field
	// phrase says how the option is set, in a few words.
	phrase func(rules) string
	// place is where a table's summary mentions the option.
	place place
	// leadsChanges is set if the option matters so much to a bet that [Changes] names it first.
	leadsChanges bool
	// moot, if set, reports whether other rules leave the option without effect.
	moot func(rules) bool
	// rare is set if few casinos have the option, so that [Game] names it only where
	// it is not at its default.
	rare bool
	// follows, if set, names the option after which [Game] mentions this one.
	follows string
	// explained is set if a paragraph of [HowToPlay] covers the option. One that
	// is not explained is listed there by its phrase.
	explained bool
	// short is how the option is written in a table's shorthand.
	short shorthand
	// triedAs are other words that people try as the option's flag or key, for [Meant].
	triedAs []term
}

// Find returns the option with that name.
func Find(name string) (Option, bool) {
	i := slices.IndexFunc(Options, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return Option{}, false
	}
	return Options[i], true
}

// Get returns the option's value in r.
func (o Option) Get(r blackjack.Rules) string { return o.get(r) }

// Set changes the option in r, or says what it takes and changes nothing. It
// does not look for contradictions: see [blackjack.Rules.Validate].
func (o Option) Set(r *blackjack.Rules, value string) error {
	if !o.set(r, strings.ToLower(strings.TrimSpace(value))) {
		return fault.Input("%s must be %s, not %q", o.Name, o.Expects(), text.Truncate(value, 40))
	}
	return nil
}

// Phrase says how the option is set in r, in a few words.
func (o Option) Phrase(r blackjack.Rules) string { return o.phrase(r) }

// Expects says what the option takes: "hit or stand", "a whole number from 1 to 8".
func (o Option) Expects() string { return o.expects() }

// Boolean reports whether the option is true or false.
func (o Option) Boolean() bool { return len(o.Values) > 0 && o.Values[0] == "true" }

// EveryValue lists all that the option can be, even where Values is too long to show.
func (o Option) EveryValue() []string { return o.every }

// GoesWithoutSaying reports whether the option is a rare one that r leaves off.
func (o Option) GoesWithoutSaying(r blackjack.Rules) bool { return o.rare && o.get(r) == o.Default }

// matters reports whether the option makes r another game than its default would.
func (o Option) matters(r rules) bool {
	return o.get(r) != o.Default && o.applies(r)
}

// applies reports whether the other rules in r leave the option any effect.
func (o Option) applies(r rules) bool { return o.moot == nil || !o.moot(r) }
