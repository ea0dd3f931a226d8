package cli

import (
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func (a *app) dealCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "deal [RULES] --bet AMOUNT",
		Short: "Play one round from a list of actions, with no account",
		Long: "Play one round from a list of actions, with no account. If the actions run out, it stops and shows what is legal.\n\n" +
			"The actions are hit, stand, double, split, surrender, insurance, even-money, decline, ace-1, ace-11 and ace-later. " +
			"Cards are dealt to you, the dealer's up card, you, and then the hole card.",
		Example: `  twentyone deal --bet 10 --seed 7
  twentyone deal --bet 10 --cards "8 6 8 T 3 9 T" --actions split,double,stand`,
	}
	flags := cmd.Flags()
	bet := addOption(flags, "bet", "the `AMOUNT` to bet", money.Parse)
	balance := addOption(flags, "balance", "start from this `AMOUNT` (default "+defaultFunds.Short()+")", money.Parse)
	actions := addOption(flags, "actions", "the `ACTIONS` to take in turn, such as hit,stand", parseActions)
	for _, name := range []string{"bet", "balance", "actions"} {
		complete(cmd, name, cobra.NoFileCompletions)
	}
	var sides []blackjack.SideBet
	addList(flags, &sides, "side-bet", "stake a side bet, as `NAME=AMOUNT` or FILE=AMOUNT; repeat it for more", parseSideBet)
	aces, practice, rules := addAcesFlag(cmd), addPracticeFlags(cmd), a.addRuleFlags(cmd)
	rules.addHouseRuleFlag(cmd)

	var failure error // of a script: it follows the round that it voided
	cmd.PostRunE = func(*cobra.Command, []string) error { return failure }
	return a.reports(cmd, func([]string) (result, error) {
		choice, err := rules.resolve("")
		if err != nil {
			return nil, err
		}
		if !bet.given {
			return nil, fault.Input("--bet is missing").WithHint("say how much to bet, as in --bet %s", choice.Table.Chips[0].Decimal())
		}
		staked := offerSides(&choice.Table, sides)
		round, err := table.Single(table.SingleRound{
			Table: choice.Table, Bet: bet.value, Balance: balance.or(defaultFunds),
			Aces: aces.value, Practice: practice.value(), Actions: actions.value, Sides: staked,
		})
		if len(round.Events) > 0 {
			failure, err = err, nil
		}
		return round, err
	})
}

// parseSideBet reads NAME=AMOUNT, or FILE=AMOUNT.
func parseSideBet(typed string) (blackjack.SideBet, error) {
	i := strings.LastIndex(typed, "=")
	if i < 1 {
		return blackjack.SideBet{}, fault.Input("a side bet needs its name and its stake").WithHint("write it as in perfect-pairs=5")
	}
	stake, err := money.Parse(typed[i+1:])
	return blackjack.SideBet{Name: typed[:i], Stake: stake}, err
}

// offerSides adds to t the side bets that it lacks, and returns them as it knows them.
func offerSides(t *ruleset.Table, sides []blackjack.SideBet) (named []blackjack.SideBet) {
	for _, side := range sides {
		if !slices.Contains(config.ScriptNames(t.SideBets), side.Name) {
			t.SideBets = withScripts(t.SideBets, []string{side.Name})
		}
		named = append(named, blackjack.SideBet{Name: config.ScriptName(side.Name), Stake: side.Stake})
	}
	return named
}

func parseActions(typed string) ([]blackjack.Action, error) {
	var actions []blackjack.Action
	for word := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		action, err := words.ParseAction(word)
		if err != nil {
			return nil, err
		}
		actions = append(actions, action)
	}
	return actions, nil
}
