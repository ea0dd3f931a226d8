package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
)

var fiveToFiveHundred = ruleset.Table{Limits: blackjack.Limits{Min: 5_00, Max: 500_00}}

// resolve reads a bet on so many spots, and side bets that are written as a bet's stakes are.
func resolve(balance money.Cents, spots int, bet, sides string) (table.Opening, error) {
	bets, err := table.ParseStakes(bet)
	if err != nil {
		return table.Opening{}, err
	}
	if len(bets) == 1 {
		bets = bets[0].OnEach(spots)
	}
	var onSides []table.TypedStake
	if sides != "" {
		onSides, err = table.ParseStakes(sides)
		if err != nil {
			return table.Opening{}, err
		}
	}
	return table.Budget{Table: fiveToFiveHundred, Balance: balance}.Resolve(bets, onSides)
}

var typedBets = []struct {
	balance          money.Cents
	spots            int
	bet, sides, want string
}{
	{300_00, 2, "10", "", "[€10.00 €10.00] []"},
	{300_00, 2, "1,000", "", "[€1,000.00 €1,000.00]"},
	{300_00, 2, "10,50", "", "[€10.50 €10.50]"},
	{300_00, 2, "10 and 25", "", "[€10.00 €25.00]"},
	{300_00, 2, "€12,50 AND 1 000&1.5k", "", "[€12.50 €1,000.00 €1,500.00]"},
	{300_00, 2, "10 and", "", "spot 2 has no stake"},
	{300_00, 2, "and 10", "", "spot 1 has no stake"},
	{300_00, 2, "10 and ten", "", `"ten" is not an amount; write an amount in euros, such as 50 or 12.50, or min, max`},
	{300_00, 2, "1 and 2 and 3 and 4", "", "4 stakes are too many"},
	{300_00, 1, "10 25", "", `not an amount; for a stake on each spot, write "10 and 25"`},
	{300_00, 2, "10,25", "", `whole cents; for a stake on each spot, write "10 and 25"; or bet €10.20 or €10.30`},
	{300_00, 2, "1,500k", "", "thousands; write it in full"},
	{300_00, 2, "min, max", "", `write "min and max"`},
	{300_00, 1, "MIN", "", "[€5.00] [] Min is €5, the table's minimum."},
	{300_05, 1, "max", "", "[€300.00] [] Max is €300, the most that your balance covers."},
	{900_00, 1, "max", "", "[€500.00] [] Max is €500, the table's maximum."},
	{900_00, 1, "all in", "", "[€500.00] [] All is cut to €500, the table's maximum."},
	{500_00, 1, "all", "", "[€500.00] [] All is €500, the table's maximum."},
	{300_30, 1, "half", "", "[€150.10] [] Half is €150.10, from half of your balance."},
	{2000_00, 1, "half", "", "[€500.00] [] Half is cut to €500, the table's maximum."},
	{9_00, 1, "half", "", "half is €4.50, which is below the table's minimum of €5"},
	{300_00, 2, "half", "", "[€75.00 €75.00] [] Half is €75 a spot"},
	{300_00, 1, "half and half", "", "[€150.00 €150.00]"},
	{300_00, 1, "half and 200", "", "[€100.00 €200.00] [] Half is cut to €100, the most"},
	{300_00, 1, "all and half", "", "[€150.00 €150.00]"},
	{300_00, 1, "min and max", "", "[€5.00 €295.00]"},
	{100_00, 3, "all", "2", "[€31.30 €31.30 €31.30] [€2.00]"},
	{100_00, 2, "10", "max", "[€10.00 €10.00] [€40.00] Max on the side is €40 a spot"},
	{100_00, 1, "all", "all and min", "[€98.00] [€1.00 €1.00]"},
}

func TestTypedBets(t *testing.T) {
	for _, c := range typedBets {
		opening, err := resolve(c.balance, c.spots, c.bet, c.sides)
		got := fmt.Sprint(opening)
		if err != nil {
			got = err.Error() + "; " + fault.Hint(err)
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q with %q on the side, from %s, gives %s, want %s", c.bet, c.sides, c.balance, got, c.want)
		}
	}
}

// FuzzTypedBets holds that the table takes a bet with words whenever it takes that bet with each word at its least.
func FuzzTypedBets(f *testing.F) {
	for _, c := range typedBets {
		f.Add(uint32(c.balance), uint8(c.spots-1), c.bet, c.sides)
	}
	offer := table.Offer{Table: fiveToFiveHundred, SideBets: []string{"a", "b", "c"}}
	check := func(o table.Opening, balance money.Cents) error {
		var sides []blackjack.SideBet
		for i, stake := range o.Sides {
			sides = append(sides, blackjack.SideBet{Name: offer.SideBets[i], Stake: stake})
		}
		return offer.Check(o.Bets, sides, balance)
	}
	f.Fuzz(func(t *testing.T, cents uint32, more uint8, bet, sides string) {
		balance, spots := money.Cents(cents), 1+int(more)%table.MaxSpots
		opening, err := resolve(balance, spots, bet, sides)
		if err != nil {
			if !fault.IsInput(err) {
				t.Fatalf("%q and %q: %v is not bad input", bet, sides, err)
			}
			return
		}
		least := strings.NewReplacer("all in", "min", "all-in", "min", "max", "min", "half", "min", "all", "min")
		smallest, err := resolve(balance, spots, least.Replace(strings.ToLower(bet)), least.Replace(strings.ToLower(sides)))
		if err == nil && check(smallest, balance) == nil && check(opening, balance) != nil {
			t.Fatalf("%q and %q from %s give %v: %v", bet, sides, balance, opening, check(opening, balance))
		}
	})
}
