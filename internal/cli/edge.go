package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
)

func (a *app) edgeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "edge [RULES]",
		Short: "Work out a table's edge, and what each rule is worth",
		Long:  "Work out exactly what the next round is worth to a perfect player, and what each unusual rule adds or costs.",
		Example: `  twentyone edge --table vegas-strip
  twentyone edge --decks 6 --payout 6:5 --compare all
  twentyone edge --seen "5 5 6 4"
  twentyone edge --side-bet 21+3 --decks 6`,
	}
	seen := addSeenFlag(cmd)
	scope := addOption(cmd.Flags(), "compare", "`WHICH` other rules to compare with: usual (the default), all or none", parseNamed[analysis.Scope])
	complete(cmd, "compare", oneOf(analysis.UsualRules, analysis.AllRules, analysis.NoRules))
	sideBet := addOption(cmd.Flags(), "side-bet", "price this side bet alone, by `NAME` or file", notEmpty)
	rules := a.addRuleFlags(cmd)
	rules.addHouseRuleFlag(cmd)
	return a.reports(cmd, func([]string) (result, error) {
		choice, err := rules.resolve("")
		if err != nil {
			return nil, err
		}
		if sideBet.given && (seen.given || scope.given) {
			return nil, fault.Input("--side-bet takes neither --seen nor --compare").WithHint("a side bet is priced from a full shoe")
		}
		if sideBet.given {
			return a.priceSideBet(cmd.Context(), sideBet.value, choice.Table.Rules)
		}
		edge, err := analysis.NewEdge(cmd.Context(), choice.Table.Rules, seen.value, scope.value)
		if err == nil {
			edge.LeftOut, err = houseRuleNames(choice.Table)
		}
		return edgeReport{edge, a.width()}, err
	})
}

// houseRuleNames reads the scripts, so that a mistyped one is not passed over.
func houseRuleNames(t ruleset.Table) (names analysis.LeftOut, err error) {
	house, err := script.LoadHouse(t.HouseRules, nil)
	if err != nil {
		return nil, err
	}
	for _, rule := range house.Rules {
		names = append(names, rule.Name)
	}
	return names, nil
}

func (a *app) priceSideBet(ctx context.Context, ref string, rules blackjack.Rules) (result, error) {
	house, err := script.LoadHouse(nil, []string{ref})
	if err != nil {
		return nil, err
	}
	edge, err := script.SideBetEdge(ctx, house.SideBets[0], rules)
	return sideBetReport{edge, rules.Decks, a.width()}, err
}

type sideBetReport struct {
	script.SideEdge
	decks, width int
}

func (r sideBetReport) Text() []string { return analysis.SideBetLines(r.SideEdge, r.decks, r.width) }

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
