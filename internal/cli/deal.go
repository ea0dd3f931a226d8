package cli

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history/report"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/notation"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
)

type dealCommand struct {
	console  *console
	bet      *option[typedBet]
	spots    *option[int]
	balance  *option[money.Cents]
	actions  *option[[]blackjack.Action]
	sideBets []typedSideBet
	aces     *option[blackjack.AceMode]
	practice practiceFlags
	rules    *ruleFlags
	asJSON   *bool
}

func newDealCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "deal [RULES] --bet AMOUNT",
		Short: "Play one round from a list of actions, with no account",
		Long: "Play one round from a list of actions, with no account. If the actions run out, it stops and shows what is legal.\n\n" +
			"The actions are hit, stand, double, split, surrender, insurance, even-money, decline, ace-1, ace-11 and ace-later. " +
			"Cards are dealt to you, the dealer's up card, you, and then the hole card. " +
			"With several spots, each takes its card, its offers and its turn in order.",
		Example: `  twentyone deal --bet 10 --seed 7
  twentyone deal --bet 10 --cards "8 6 8 T 3 9 T" --actions split,double,stand
  twentyone deal --bet "10 and 25" --cards "T 9 7 9 9 T" --actions stand,stand`,
	}
	flags := cmd.Flags()
	c := &dealCommand{console: env.console}
	c.bet = addOption(flags, "bet", "the `AMOUNT` to bet on each spot, or min, max, half or all; or one for each, as in \"10 and 25\"", parseBet)
	c.spots = addOption(flags, "spots", "play `N` spots at once, from 1 to 3", table.ParseSpots)
	c.balance = addOption(flags, "balance", "start from this `AMOUNT` (default "+defaultFunds.Short()+")", money.Parse)
	c.actions = addOption(flags, "actions", "the `ACTIONS` to take in turn, such as hit,stand", notation.ParseMoves)
	addList(flags, &c.sideBets, "side-bet", "stake a side bet, as `NAME=AMOUNT` or FILE=AMOUNT; repeat it for more", parseSideBet)
	c.aces = addAcesFlag(cmd)
	c.practice = addPracticeFlags(cmd)
	c.rules = addRuleFlags(cmd, env.data)
	c.rules.addHouseRuleFlag(cmd)
	c.asJSON = addJSONFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error { return c.run() }
	return cmd
}

func (c *dealCommand) run() error {
	choice, err := c.rules.resolve("")
	if err != nil {
		return err
	}
	if !c.bet.given {
		return fault.Input("--bet is missing").WithHint("say how much to bet, as in --bet %s", choice.Table.Chips[0].Decimal())
	}
	stakes, sides, err := c.opening(choice.Table)
	if err != nil {
		return err
	}
	sideBets := offerSideBets(&choice.Table, sides)
	round, err := table.Single(table.SingleRound{
		Table:    choice.Table,
		Bet:      stakes[0],
		MoreBets: stakes[1:],
		Balance:  c.balance.or(defaultFunds),
		Aces:     c.aces.value,
		Practice: c.practice.value(),
		Actions:  c.actions.value,
		Sides:    sideBets,
	})
	if err != nil && len(round.Events) == 0 {
		return err
	}
	// A script's error follows the round that it voided.
	return cmp.Or(c.console.printResult(dealtRound{round, ruleset.Object(choice.Table.Rules)}, *c.asJSON), err)
}

// dealtRound is the result of deal. Its JSON fields are a contract.
type dealtRound struct {
	report.Round
	Rules ruleset.Object `json:"rules"`
}

// offerSideBets adds to t the side bets that it lacks, and returns them under the names that t has for them.
func offerSideBets(t *ruleset.Table, sides []blackjack.SideBet) (named []blackjack.SideBet) {
	for _, side := range sides {
		if !slices.Contains(config.ScriptNames(t.SideBets), side.Name) {
			t.SideBets = withScripts(t.SideBets, []string{side.Name})
		}
		named = append(named, blackjack.SideBet{Name: config.ScriptName(side.Name), Stake: side.Stake})
	}
	return named
}
