package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// countFlags choose a counting system, and how its true count is reached.
type countFlags struct {
	system   *option[strategy.System]
	estimate *option[strategy.Estimate]
	rounding *option[strategy.Rounding]
}

func addCountFlags(cmd *cobra.Command) *countFlags {
	flags, names := cmd.Flags(), strategy.SystemNames()
	f := &countFlags{
		system: addOption(flags, "count", "count cards by `NAME|TAGS`: "+strings.Join(names, ", ")+", or ten tags for A,2,...,10",
			strategy.ParseSystem),
		estimate: addOption(flags, "deck-estimate", "judge the decks left to this `STEP`: half (the default), quarter, whole or exact",
			parseNamed[strategy.Estimate]),
		rounding: addOption(flags, "rounding", "round the true count this `WAY`: floor (the default), truncate or nearest",
			parseNamed[strategy.Rounding]),
	}
	complete(cmd, "count", oneOf(names...))
	complete(cmd, "deck-estimate", oneOf(strategy.HalfDeck, strategy.QuarterDeck, strategy.WholeDeck, strategy.ExactCards))
	complete(cmd, "rounding", oneOf(strategy.Floor, strategy.Truncate, strategy.Nearest))
	return f
}

// counter returns what the flags chose. Without --count, the system is hi-lo.
func (f *countFlags) counter() strategy.Counter {
	return strategy.Counter{
		System:   f.system.or(strategy.Systems()[0]),
		Estimate: f.estimate.or(strategy.HalfDeck),
		Rounding: f.rounding.or(strategy.Floor),
	}
}
