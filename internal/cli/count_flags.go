package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// countFlags choose a counting system, and how its true count is reached.
type countFlags struct {
	system   *option[strategy.System]
	estimate *option[strategy.Estimate]
	rounding *option[strategy.Rounding]
	// byRank is set if the tags were typed with their ranks.
	byRank bool
	// doubt is the warning that was given of the tags' order, if any.
	doubt error
}

func addCountFlags(cmd *cobra.Command) *countFlags {
	flags := cmd.Flags()
	f := addSystemFlag(cmd)
	f.estimate = addOption(flags, "deck-estimate", "judge the decks left to this `STEP`: half (the default), quarter, whole or exact",
		parseNamed[strategy.Estimate])
	f.rounding = addOption(flags, "rounding", "round the true count this `WAY`: floor (the default), truncate or nearest",
		parseNamed[strategy.Rounding])
	complete(cmd, "deck-estimate", oneOf(strategy.HalfDeck, strategy.QuarterDeck, strategy.WholeDeck, strategy.ExactCards))
	complete(cmd, "rounding", oneOf(strategy.Floor, strategy.Truncate, strategy.Nearest))
	return f
}

// addSystemFlag declares --count alone.
func addSystemFlag(cmd *cobra.Command) *countFlags {
	flags, names := cmd.Flags(), strategy.SystemNames()
	f := new(countFlags)
	f.system = addOption(flags, "count", "count cards by `NAME|TAGS`: "+strings.Join(names, ", ")+", ten tags for A,2,...,10, or tags by rank: 2-6=1,T=-1,A=-1",
		func(typed string) (strategy.System, error) {
			f.byRank = strategy.ByRank(typed)
			return strategy.ParseSystem(typed)
		})
	cmd.PreRun = func(cmd *cobra.Command, _ []string) { f.sayBack(cmd.Context(), &console{stderr: cmd.ErrOrStderr()}) }
	complete(cmd, "count", oneOf(names...))
	return f
}

// sayBack prints typed tags under their ranks, and warns if they seem to be in another order.
func (f *countFlags) sayBack(ctx context.Context, console *console) {
	system := f.system.value
	if !system.Custom() {
		return
	}
	ranks, tags := system.TagRows()
	fmt.Fprintf(console.stderr, "%s\n%s\n%s\n", lang.Text("note: the count's tags are"), ranks, tags)
	if !f.byRank {
		f.doubt = system.DoubtOrder(ctx)
	}
	if f.doubt != nil {
		console.warn(f.doubt)
	}
}

// chosenSystem is hi-lo, unless --count names another.
func (f *countFlags) chosenSystem() strategy.System { return f.system.or(strategy.Systems()[0]) }

// counter returns what the flags chose.
func (f *countFlags) counter() strategy.Counter {
	return strategy.Counter{
		System:   f.chosenSystem(),
		Estimate: f.estimate.or(strategy.HalfDeck),
		Rounding: f.rounding.or(strategy.Floor),
	}
}
