package blackjack

import (
	"cmp"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Cents is an amount of money in whole cents: an int64, so 12_50 is €12.50. It
// is the same type as account.Cents, and has four methods that write it:
//
//	String   €1,210.00
//	Short    €1,210, or €12.50
//	Signed   +€1,210.00
//	Decimal  1210.00
type Cents = money.Cents

// ParseCents reads an amount of euros as people type it, with or without the
// currency, and with a point or a comma before the cents:
//
//	50    12.50    €12,50    1,000    1 000 eur    1.000,50    1.5k    2M
//
// The amount must be above zero and at most €1,000,000,000. ParseCents refuses
// another currency, a fraction of a cent, and "1.000", which is one euro to some
// and a thousand to others. Its errors have hints.
func ParseCents(typed string) (Cents, error) { return money.ParseIn(lang.English, typed) }

// BetStep divides every bet, so that every payout is whole cents.
const BetStep Cents = 10

// ErrFunds is in the error for a bet or an action that only lacks the money.
var ErrFunds = lang.NewError("the balance does not cover it")

// Limits are a table's smallest and largest opening bet.
type Limits struct{ Min, Max Cents }

var widestLimits = Limits{Min: BetStep, Max: money.MaxAmount}

// Check returns nil if a player with these funds may open with bet.
func (l Limits) Check(bet, funds Cents) error {
	switch {
	case bet < l.Min:
		return fault.Input("a bet of %s is below the table's minimum of %s", bet.Short(), l.Min.Short()).
			WithHint("bet %s to %s", l.Min.Short(), cmp.Or(l.Most(funds), l.Max).Short())
	case bet > l.Max:
		return fault.Input("a bet of %s is above the table's maximum of %s", bet.Short(), l.Max.Short()).
			WithHint("bet %s to %s", l.Min.Short(), cmp.Or(l.Most(funds), l.Max).Short())
	case bet%BetStep != 0:
		return fault.Input("a bet must be a multiple of %s, so that it pays whole cents", BetStep).
			WithHint("bet %s or %s", (bet - bet%BetStep).Short(), (bet - bet%BetStep + BetStep).Short())
	case bet > funds:
		return fault.Input("cannot bet %s: %w", bet.Short(), ErrFunds).
			WithHint("the balance is %s: bet less, or top up", funds)
	}
	return nil
}

// Most returns the largest bet that the limits and these funds allow, or 0.
func (l Limits) Most(funds Cents) Cents {
	most := min(l.Max, funds)
	most -= most % BetStep
	if most < l.Min {
		return 0
	}
	return most
}
