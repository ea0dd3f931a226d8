package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
)

type edgeCommand struct {
	console *console
	seen    *option[[]deck.Card]
	compare *option[analysis.Scope]
	sideBet *option[string]
	removal *bool
	count   *countFlags
	rules   *ruleFlags
}

func newEdgeCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "edge [RULES]",
		Short: "Work out a table's edge, and what each rule is worth",
		Long:  "Work out exactly what the next round is worth to a perfect player, and what each unusual rule adds or costs.",
		Example: `  twentyone edge --table vegas-strip
  twentyone edge --decks 6 --payout 6:5 --compare all
  twentyone edge --seen "5 5 6 4"
  twentyone edge --decks 6 --removal
  twentyone edge --side-bet 21+3 --decks 6`,
	}
	c := &edgeCommand{
		console: env.console,
		seen:    addSeenFlag(cmd),
		compare: addOption(cmd.Flags(), "compare", "`WHICH` other rules to compare with: usual (the default), all or none", parseNamed[analysis.Scope]),
		sideBet: addOption(cmd.Flags(), "side-bet", "price this side bet alone, by `NAME` or file", notEmpty),
		removal: cmd.Flags().Bool("removal", false, "add each card's effect of removal, and the correlations of every count, or of --count"),
		count:   addSystemFlag(cmd),
		rules:   addRuleFlags(cmd, env.data),
	}
	c.rules.addHouseRuleFlag(cmd)
	complete(cmd, "compare", oneOf(analysis.UsualRules, analysis.AllRules, analysis.NoRules))
	return reporting(cmd, env.console, c.run)
}

func (c *edgeCommand) run(ctx context.Context, _ []string) (result, error) {
	choice, err := c.rules.resolve("")
	if err != nil {
		return nil, err
	}
	if c.sideBet.given {
		return c.priceSideBet(ctx, choice.Table.Rules)
	}
	edge, err := c.edge(ctx, choice.Table.Rules)
	if err != nil {
		return nil, err
	}
	edge.LeftOut, err = houseRuleNames(choice.Table)
	return fitted{edge, c.console.width()}, err
}

// wantsRemoval reports whether any flag calls for the effects of removal.
func (c *edgeCommand) wantsRemoval() bool { return *c.removal || c.count.system.given }

func (c *edgeCommand) edge(ctx context.Context, rules blackjack.Rules) (analysis.Edge, error) {
	if !c.wantsRemoval() {
		return analysis.NewEdge(ctx, rules, c.seen.value, c.compare.value)
	}
	if c.seen.given {
		return analysis.Edge{}, fault.Input("--seen goes with neither --removal nor --count").WithHint("effects of removal are from a full shoe")
	}
	edge, err := analysis.NewEdge(ctx, rules, nil, c.compare.or(analysis.NoRules))
	if err != nil {
		return edge, err
	}
	systems := strategy.Systems()
	if c.count.system.given {
		systems = []strategy.System{c.count.system.value}
	}
	return edge.WithRemoval(ctx, systems)
}

func (c *edgeCommand) priceSideBet(ctx context.Context, rules blackjack.Rules) (result, error) {
	if c.seen.given || c.compare.given {
		return nil, fault.Input("--side-bet takes neither --seen nor --compare").WithHint("a side bet is priced from a full shoe")
	}
	if c.wantsRemoval() {
		return nil, fault.Input("--side-bet takes neither --removal nor --count").WithHint("effects of removal are for the main bet")
	}
	house, err := script.LoadHouse(nil, []string{c.sideBet.value})
	if err != nil {
		return nil, err
	}
	edge, err := script.SideBetEdge(ctx, house.SideBets[0], rules)
	return sideBetReport{SideEdge: edge, Rules: ruleset.Object(rules), width: c.console.width()}, err
}

type sideBetReport struct {
	script.SideEdge
	Rules ruleset.Object `json:"rules"`

	width int
}

func (r sideBetReport) Text() []string {
	return analysis.SideBetLines(r.SideEdge, blackjack.Rules(r.Rules), r.width)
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

func addSeenFlag(cmd *cobra.Command) *option[[]deck.Card] {
	seen := addOption(cmd.Flags(), "seen", "other `CARDS` that are gone from the shoe, such as \"A K 10\" or as,td", notation.ParseCards)
	return seen
}
