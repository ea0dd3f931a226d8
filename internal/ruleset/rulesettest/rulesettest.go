// Package rulesettest gives tests their rules from the rows of [ruleset.Options],
// so that a new row is tested without a change to any test.
package rulesettest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Random returns valid rules with a random value for every option.
func Random(random *rand.Rand) blackjack.Rules { return RandomFor(random, 0) }

// RandomFor is [Random] for the options that an engine claims to model. The rest
// keep their defaults.
func RandomFor(random *rand.Rand, engine ruleset.Engine) blackjack.Rules {
	for {
		values := map[string]string{}
		for _, o := range ruleset.Options {
			if o.ModelledBy&engine == engine {
				all := o.EveryValue()
				values[o.Name] = all[random.IntN(len(all))]
			}
		}
		if rules, err := ruleset.FromMap(values); err == nil {
			return rules
		}
	}
}

// ModelOnlyBy makes an option's row name these engines and no others, until the
// test ends. With none, it is the row of a rule that was just added to the game.
// The rows are shared, so the test cannot be parallel.
func ModelOnlyBy(t *testing.T, name string, engines ruleset.Engine) {
	t.Helper()
	t.Setenv("RULESETTEST", name) // Setenv panics in a parallel test.
	before := ruleset.Options
	i := slices.IndexFunc(before, func(o ruleset.Option) bool { return o.Name == name })
	if i < 0 {
		t.Fatalf("there is no option called %s", name)
	}
	ruleset.Options = slices.Clone(before)
	ruleset.Options[i].ModelledBy = engines
	t.Cleanup(func() { ruleset.Options = before })
}
