package cli

import (
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// typedBet is the value of --bet.
type typedBet struct {
	typed  string
	stakes []table.TypedStake
}

func parseBet(typed string) (typedBet, error) {
	stakes, err := table.ParseStakes(typed)
	if spots, stake, ok := table.AsRepeated(typed); ok {
		err = fault.Input("%w", err).WithHint("for that stake on each of %d spots, write --bet %s --spots %[1]d", spots, stake)
	}
	return typedBet{typed, stakes}, err
}

// typedSideBet is a value of --side-bet.
type typedSideBet struct {
	name  string
	stake table.TypedStake
}

// parseSideBet reads NAME=AMOUNT, or FILE=AMOUNT.
func parseSideBet(typed string) (typedSideBet, error) {
	i := strings.LastIndex(typed, "=")
	if i < 1 {
		return typedSideBet{}, fault.Input("a side bet needs its name and its stake").WithHint("write it as in perfect-pairs=5")
	}
	stake, err := table.ParseStake(typed[i+1:])
	return typedSideBet{typed[:i], stake}, err
}

// stakes returns a stake for each spot.
func (c *dealCommand) stakes() ([]table.TypedStake, error) {
	stakes := c.bet.value.stakes
	spots := c.spots.or(len(stakes))
	if len(stakes) == 1 {
		c.warnOfList(spots)
		return stakes[0].OnEach(spots), nil
	}
	if spots != len(stakes) {
		return nil, fault.Input("--bet has %d stakes, but --spots is %d", len(stakes), spots).
			WithHint("give one stake for all the spots, or leave --spots out")
	}
	return stakes, nil
}

// warnOfList speaks up when one amount, such as 10,50, may have been meant as a stake for each spot.
func (c *dealCommand) warnOfList(spots int) {
	amount, _ := c.bet.value.stakes[0].Amount()
	if list, ok := table.AsList(c.bet.value.typed); ok && spots > 1 {
		c.console.warn(fault.New("--bet is read as %s on each spot; for a stake each, write %q", amount.Short(), list))
	}
}

// opening returns the stakes and the side bets in cents, and says what any word was taken to mean.
func (c *dealCommand) opening(t ruleset.Table) ([]money.Cents, []blackjack.SideBet, error) {
	bets, err := c.stakes()
	if err != nil {
		return nil, nil, err
	}
	var asked []table.TypedStake
	for _, side := range c.sideBets {
		asked = append(asked, side.stake)
	}
	opening, err := table.Budget{Table: t, Balance: c.balance.or(defaultFunds)}.Resolve(bets, asked)
	if err != nil {
		return nil, nil, err
	}
	if opening.Said != "" {
		c.console.note(fault.New("%s", opening.Said))
	}
	var sides []blackjack.SideBet
	for i, side := range c.sideBets {
		sides = append(sides, blackjack.SideBet{Name: side.name, Stake: opening.Sides[i]})
	}
	return opening.Bets, sides, nil
}
