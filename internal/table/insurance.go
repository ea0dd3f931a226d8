package table

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Cover is what the player's yes to insurance would do, on the spot in turn and those after it.
type Cover struct {
	// Insured counts the spots that would be insured, and Cost is their price in all.
	Insured int
	Cost    money.Cents
	// EvenMoney counts the blackjacks that would take even money.
	EvenMoney int
	// Short counts the spots whose insurance the balance would not cover.
	Short int
}

// Spots is how many of the player's spots have yet to answer.
func (c Cover) Spots() int { return c.Insured + c.EvenMoney + c.Short }

// Cover looks ahead through the open offer of insurance. It is zero if there is none.
// The engine prices only the spot in turn, so this is a copy of its rule, which a test holds to it.
func (v View) Cover() (c Cover) {
	if !v.Open() || v.Round.Phase != blackjack.PhaseInsurance {
		return c
	}
	funds := v.Balance
	for _, seat := range v.Own() {
		hand := v.Round.Seats[seat].Hands[0]
		switch price := hand.Bet / 2; {
		case seat < v.Round.Seat || hand.Outcome != 0:
		case hand.Blackjack() && v.Rules.Payout == blackjack.Pays3to2:
			c.EvenMoney++
			funds += 2 * hand.Bet
		case price <= funds:
			c.Insured++
			c.Cost += price
			funds -= price
		default:
			c.Short++
		}
	}
	return c
}
