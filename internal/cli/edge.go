package cli

import (
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/analysis"
)

func (a *app) edgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "edge",
		Short: "Work out a table's edge, and what each rule is worth",
		Long:  "Work out exactly what the next round is worth to a perfect player, and what each unusual rule adds or costs.",
		Example: `  twentyone edge --table vegas-strip
  twentyone edge --decks 6 --payout 6:5 --compare all
  twentyone edge --seen "5 5 6 4"`,
	}
	seen := addSeenFlag(cmd)
	scope := addOption(cmd.Flags(), "compare", "`WHICH` other rules to compare with: usual (the default), all or none", parseNamed[analysis.Scope])
	complete(cmd, "compare", oneOf(analysis.UsualRules, analysis.AllRules, analysis.NoRules))
	rules := a.addRuleFlags(cmd)
	return a.reports(cmd, func([]string) (result, error) {
		choice, err := rules.resolve("")
		if err != nil {
			return nil, err
		}
		edge, err := analysis.NewEdge(cmd.Context(), choice.Table.Rules, seen.value, scope.value)
		return edgeReport{edge, a.width()}, err
	})
}

func addSeenFlag(cmd *cobra.Command) *option[[]deck.Card] {
	seen := addOption(cmd.Flags(), "seen", "other `CARDS` that are gone from the shoe, such as \"A K 10\" or as,td", deck.ParseList)
	complete(cmd, "seen", cobra.NoFileCompletions)
	return seen
}

type edgeReport struct {
	analysis.Edge
	width int
}

func (r edgeReport) Text() []string { return r.Lines(r.width) }
