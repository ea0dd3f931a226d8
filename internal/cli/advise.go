package cli

import (
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

func (a *app) adviseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "advise [RULES] --hand CARDS --up CARD",
		Short: "Give a hand's best move, and the value of each",
		Example: `  twentyone advise --hand "10 6" --up K
  twentyone advise --hand 8,8 --up A --table vegas-strip --seen "5 5 K"`,
	}
	hand := addOption(cmd.Flags(), "hand", "your `CARDS`, such as \"10 6\" or as,7d", deck.ParseList)
	up := addOption(cmd.Flags(), "up", "the dealer's up `CARD`", deck.Parse)
	complete(cmd, "hand", cobra.NoFileCompletions)
	complete(cmd, "up", cobra.NoFileCompletions)
	seen := addSeenFlag(cmd)
	rules := a.addRuleFlags(cmd)
	rules.addHouseRuleFlag(cmd)
	return a.reports(cmd, func([]string) (result, error) {
		if !hand.given || !up.given {
			return nil, fault.Input("advise needs --hand and --up").WithHint(`twentyone advise --hand "10 6" --up K`)
		}
		choice, err := rules.resolve("")
		if err != nil {
			return nil, err
		}
		advice, err := analysis.Advise(cmd.Context(), choice.Table.Rules, analysis.Spot{Hand: hand.value, Up: up.value, Seen: seen.value})
		if err == nil {
			advice.LeftOut, err = houseRuleNames(choice.Table)
		}
		return adviceReport{advice, a.width()}, err
	})
}

type adviceReport struct {
	analysis.Advice
	width int
}

func (r adviceReport) Text() []string { return r.Lines(r.width) }
