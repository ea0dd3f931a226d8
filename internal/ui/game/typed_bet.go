package game

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// parse reads one stake, or a stake for each spot.
func (w wager) parse(typed string) ([]table.TypedStake, error) {
	asked, err := table.ParseStakes(typed)
	if _, isList := table.AsList(typed); isList && w.Shared() {
		// There is one spot here, so a hint about several would mislead.
		stake, err := table.ParseStake(typed)
		return []table.TypedStake{stake}, err
	}
	return asked, err
}

// read returns the stakes of a bet in plain mode, and what its words were taken to mean.
func (w wager) read(typed string) (stakes []money.Cents, said string, err error) {
	asked, err := w.parse(typed)
	if err != nil {
		return nil, "", err
	}
	if len(asked) == 1 {
		asked = asked[0].OnEach(w.spots)
	}
	return w.resolve(asked)
}

// placed puts a stake on every spot, or on the one that is being changed.
func (w wager) placed(stake table.TypedStake) []table.TypedStake {
	if w.only == 0 {
		return stake.OnEach(w.spots)
	}
	asked := exactly(w.stakes())
	asked[w.only-1] = stake
	return asked
}

// resolve turns words into stakes that leave enough for the standing side bets.
func (w wager) resolve(asked []table.TypedStake) (stakes []money.Cents, said string, err error) {
	opening, err := w.budget().Resolve(asked, w.standingSides())
	return opening.Bets, opening.Said, err
}

// readSide reads a side bet's stake, or "off" or 0 for none. A word leaves enough for
// the other side bets, and for the offered bet or else the smallest.
func (w wager) readSide(name, typed string) (reading, error) {
	typed = strings.TrimSpace(typed)
	switch {
	case typed == "":
		return reading{}, misspelt("side", "NAME AMOUNT|off")
	case typed == "0" || lang.Word("off").Matches(typed):
		return reading{name: name}, nil
	}
	stake, err := table.ParseStake(typed)
	if err != nil {
		return reading{}, err
	}
	w.Sides = slices.DeleteFunc(slices.Clone(w.Sides), func(side blackjack.SideBet) bool { return side.Name == name })
	bets := w.stakes()
	if w.Balance-table.OpeningCost(bets, w.Sides) < table.SideLimits(w.Next).Min*money.Cents(len(bets)) {
		bets = w.onEach(w.Next.Limits.Min)
	}
	opening, err := w.budget().Resolve(exactly(bets), append(w.standingSides(), stake))
	if err != nil {
		return reading{}, err
	}
	return reading{name: name, amount: opening.Sides[len(w.Sides)], said: opening.Said}, nil
}

func (w wager) budget() table.Budget { return table.Budget{Table: w.Next, Balance: w.Balance} }

func (w wager) standingSides() (sides []table.TypedStake) {
	for _, side := range w.Sides {
		sides = append(sides, table.Exactly(side.Stake))
	}
	return sides
}

func exactly(amounts []money.Cents) (stakes []table.TypedStake) {
	for _, amount := range amounts {
		stakes = append(stakes, table.Exactly(amount))
	}
	return stakes
}

func sayUnderstood(g *game, said string) {
	if said != "" {
		g.reply("%s", said)
	}
}
