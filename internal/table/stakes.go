package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// ErrNoSideBets refuses a side bet at a table that offers none.
var ErrNoSideBets error = fault.Input("this table has no side bets").WithHint("add one with --side-bet, or in a table file")

// SideLimits returns the smallest and largest side bet at a table.
func SideLimits(t ruleset.Table) blackjack.Limits {
	return blackjack.Limits{Min: min(t.Limits.Min, money.Euro), Max: t.Limits.Max}
}

// SideStakes adds up side bets.
func SideStakes(sides []blackjack.SideBet) (sum money.Cents) {
	for _, side := range sides {
		sum += side.Stake
	}
	return sum
}

// Offer is the bets that a table takes.
type Offer struct {
	Table ruleset.Table
	// SideBets names the table's side bets.
	SideBets []string
}

// Offer returns the bets that a table takes with these scripts.
func (s Scripts) Offer(t ruleset.Table) Offer {
	return Offer{Table: t, SideBets: ScriptNames(s.SideBets)}
}

// Check refuses opening stakes, one a spot and each with the side bets, that break a
// limit or the balance.
func (o Offer) Check(stakes []money.Cents, sides []blackjack.SideBet, funds money.Cents) error {
	if err := CheckSpots(len(stakes), 0); err != nil {
		return err
	}
	for _, stake := range stakes {
		if err := o.Table.Limits.Check(stake, funds); err != nil {
			return err
		}
	}
	if len(sides) > 0 && len(o.SideBets) == 0 {
		return ErrNoSideBets
	}
	for i, side := range sides {
		if slices.ContainsFunc(sides[:i], named(side.Name)) {
			return fault.Input("side bet %s is staked twice", side.Name)
		}
		if err := o.checkSide(side); err != nil {
			return err
		}
	}
	return checkFunds(stakes, sides, funds)
}

func checkFunds(stakes []money.Cents, sides []blackjack.SideBet, funds money.Cents) error {
	cost := OpeningCost(stakes, sides)
	if cost <= funds {
		return nil
	}
	bets := OpeningCost(stakes, nil)
	what := bets.Short()
	ways := []string{lang.Text("bet less")}
	if len(stakes) > 1 {
		what = lang.Sprintf("{stakes}%s on %d spots", what, len(stakes))
		ways = append(ways, lang.Text("take fewer spots"))
	}
	if len(sides) > 0 {
		what = lang.Sprintf("%s with %s on side bets", what, (cost - bets).Short())
		ways = append(ways, lang.Text("take the side bets down"))
	}
	return fault.Input("cannot bet %s: %w", what, blackjack.ErrFunds).WithHint("the balance is %s: %s, or top up", funds, strings.Join(ways, ", "))
}

func (o Offer) checkSide(side blackjack.SideBet) error {
	if !slices.Contains(o.SideBets, side.Name) {
		return fault.Input("%q is no side bet of this table", text.Truncate(side.Name, 40)).
			WithHint("it has %s", cmp.Or(text.List(o.SideBets, "and"), lang.Text("{side bets}none")))
	}
	if err := SideLimits(o.Table).Check(side.Stake, side.Stake); err != nil {
		return fault.Input("side bet %s: %w", side.Name, err)
	}
	return nil
}

func named(name string) func(blackjack.SideBet) bool {
	return func(side blackjack.SideBet) bool { return side.Name == name }
}

// StandingSides are the side bets that a player stakes with every bet.
type StandingSides struct{ sides []blackjack.SideBet }

// Set stakes a side bet from now on, or takes it down if stake is 0.
func (s *StandingSides) Set(offer Offer, name string, stake money.Cents) error {
	// To take a side bet down, only its name has to be right.
	side := blackjack.SideBet{Name: name, Stake: cmp.Or(stake, offer.Table.Limits.Min)}
	if err := offer.checkSide(side); err != nil {
		return err
	}
	s.sides = slices.DeleteFunc(s.Under(offer), named(name))
	if stake != 0 {
		s.sides = append(s.sides, side)
	}
	return nil
}

// Under returns the side bets that an offer takes.
func (s *StandingSides) Under(offer Offer) []blackjack.SideBet {
	return slices.DeleteFunc(slices.Clone(s.sides), func(side blackjack.SideBet) bool { return offer.checkSide(side) != nil })
}
