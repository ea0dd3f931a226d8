package config

import (
	"cmp"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// ParseBet reads an amount that a limit or a chip may be. A table file means the same in every language.
func ParseBet(written string) (money.Cents, error) {
	bet, err := money.ParseIn(lang.English, written)
	if err != nil {
		return 0, err
	}
	return bet, checkBetStep(bet)
}

func checkBetStep(bet money.Cents) error {
	if bet%blackjack.BetStep != 0 {
		return fault.Input("%s is not a multiple of %s, as every bet must be", bet, blackjack.BetStep)
	}
	return nil
}

// CheckLimits refuses limits that a table file cannot have.
func CheckLimits(l blackjack.Limits) error {
	if l.Min > l.Max {
		return fault.Input("min-bet of %s is above max-bet of %s", l.Min.Short(), l.Max.Short()).WithHint("lower min-bet, or raise max-bet")
	}
	return cmp.Or(checkBetStep(l.Min), checkBetStep(l.Max))
}

// WithLimits returns t with other limits, and with chips to suit them. It keeps the
// chips that fit, makes a new minimum a chip, and adds round amounts where the
// limits reach beyond t's own.
func WithLimits(t ruleset.Table, l blackjack.Limits) ruleset.Table {
	old := t.Limits
	if l == old {
		return t
	}
	outside := func(chip money.Cents) bool { return chip < l.Min || chip > l.Max }
	chips := slices.DeleteFunc(slices.Clone(t.Chips), outside)
	const fewChips = 3
	sparse := len(chips) < fewChips
	if sparse || l.Min != old.Min {
		chips = append(chips, l.Min)
	}
	for _, chip := range roundAmounts() {
		if !outside(chip) && (sparse || chip < old.Min || chip > old.Max) {
			chips = append(chips, chip)
		}
	}
	slices.Sort(chips)
	t.Chips = thinned(slices.Compact(chips), max(len(t.Chips), len(ruleset.Classic().Chips)))
	t.Limits = l
	return t
}

// roundAmounts returns 1, 2 and 5 times each power of ten that a bet can be.
func roundAmounts() []money.Cents {
	var amounts []money.Cents
	for unit := blackjack.BetStep; unit <= money.MaxAmount; unit *= 10 {
		amounts = append(amounts, unit, 2*unit, 5*unit)
	}
	return amounts
}

// thinned returns at most so many of chips: the first, the last, and others evenly between.
func thinned(chips []money.Cents, most int) []money.Cents {
	if len(chips) <= most {
		return chips
	}
	kept := make([]money.Cents, most)
	for i := range kept {
		kept[i] = chips[i*(len(chips)-1)/(most-1)]
	}
	return kept
}
