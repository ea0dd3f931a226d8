package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

type adviseCommand struct {
	console    *console
	hand, seen *option[[]deck.Card]
	up         *option[deck.Card]
	rules      *ruleFlags
}

func newAdviseCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "advise [RULES] --hand CARDS --up CARD",
		Short: "Give a hand's best move, and the value of each",
		Example: `  twentyone advise --hand "10 6" --up K
  twentyone advise --hand 8,8 --up A --table vegas-strip --seen "5 5 K"`,
	}
	c := &adviseCommand{
		console: env.console,
		hand:    addOption(cmd.Flags(), "hand", "your `CARDS`, such as \"10 6\" or as,7d", deck.ParseList),
		up:      addOption(cmd.Flags(), "up", "the dealer's up `CARD`", deck.Parse),
		seen:    addSeenFlag(cmd),
		rules:   addRuleFlags(cmd, env.data),
	}
	c.rules.addHouseRuleFlag(cmd)
	complete(cmd, "hand", cobra.NoFileCompletions)
	complete(cmd, "up", cobra.NoFileCompletions)
	return reporting(cmd, env.console, c.run)
}

func (c *adviseCommand) run(ctx context.Context, _ []string) (result, error) {
	if !c.hand.given || !c.up.given {
		return nil, fault.Input("advise needs --hand and --up").WithHint(`twentyone advise --hand "10 6" --up K`)
	}
	choice, err := c.rules.resolve("")
	if err != nil {
		return nil, err
	}
	advice, err := analysis.Advise(ctx, choice.Table.Rules, analysis.Spot{Hand: c.hand.value, Up: c.up.value, Seen: c.seen.value})
	if err != nil {
		return nil, err
	}
	advice.LeftOut, err = houseRuleNames(choice.Table)
	return fitted{advice, c.console.width()}, err
}
