package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// allIndices is the set that a count plays, unless --indices names another.
const allIndices = strategy.AllIndices

// An indexChoice is a file of indices, or else a set of the generated ones.
type indexChoice struct {
	set  strategy.IndexSet
	file string
}

// addIndicesFlag declares --indices. whenAll says when all of them are the default.
func addIndicesFlag(cmd *cobra.Command, whenAll string) *option[indexChoice] {
	usage := "`WHICH` plays follow the count: all (" + whenAll + "), i18 (the Illustrious 18), " +
		"fab4 (four surrenders), i18+fab4, insurance, none, or a file of them"
	indices := addOption(cmd.Flags(), "indices", usage, parseIndices)
	complete(cmd, "indices", cobra.FixedCompletions(strategy.IndexSetNames(), cobra.ShellCompDirectiveDefault))
	return indices
}

func (c indexChoice) String() string { return cmp.Or(c.file, c.set.String()) }

// load reads the file, or else works the set out for these rules and this counter.
// The notes say what it assumed, and what has no effect.
func (c indexChoice) load(ctx context.Context, rules blackjack.Rules, counter strategy.Counter) (indices []strategy.Index, notes []error, err error) {
	if c.file != "" {
		return c.loadFile(rules, counter.System)
	}
	if c.set.Names(strategy.Fab4) && rules.Surrender == blackjack.SurrenderNone {
		notes = append(notes, fault.New("the Fab 4 are surrenders, which this table does not allow").WithHint("add --surrender late"))
	}
	indices, err = c.set.Indices(ctx, ruleset.Analyzer.Nearest(rules), counter)
	return indices, notes, err
}

// loadFile leaves out the surrenders, at a table that has none.
func (c indexChoice) loadFile(rules blackjack.Rules, system strategy.System) (indices []strategy.Index, notes []error, err error) {
	indices, notes, err = strategy.LoadIndices(c.file, system)
	surrenders := func(index strategy.Index) bool { return index.Action == blackjack.Surrender }
	if rules.Surrender == blackjack.SurrenderNone && slices.ContainsFunc(indices, surrenders) {
		indices = slices.DeleteFunc(indices, surrenders)
		notes = append(notes, fault.New("%s: its surrenders are left out, since this table allows none", text.Safe(c.file)).WithHint("add --surrender late"))
	}
	return indices, notes, err
}

func parseIndices(typed string) (indexChoice, error) {
	if set, ok := strategy.ParseIndexSet(typed); ok {
		return indexChoice{set: set}, nil
	}
	if _, err := os.Stat(typed); errors.Is(err, os.ErrNotExist) {
		return indexChoice{}, fault.Input("expected all, i18, fab4, i18+fab4, insurance, none, or a file that exists").
			WithHint("`twentyone chart --count hi-lo --format csv` writes indices to start from")
	}
	return indexChoice{file: typed}, nil
}
