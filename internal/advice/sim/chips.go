package sim

import (
	"math"
	"slices"
)

// chips are the bets that a suggested ramp chooses among, in units, from the least up.
type chips []int

// chipsBetween returns two bets, and those between them that are quick to stack.
func chipsBetween(least, most int) chips {
	bets := chips{least}
	for units := least + 1; units <= most; units++ {
		if units == most || isRoundBet(units) {
			bets = append(bets, units)
		}
	}
	return bets
}

// isRoundBet reports whether a player would think of so many units: 8, 12, 15 or 35, but not 13 or 46.
func isRoundBet(units int) bool {
	switch {
	case units <= 10:
		return true
	case units <= 20:
		return units%2 == 0 || units == 15
	case units <= 50:
		return units%5 == 0
	case units <= 100:
		return units%10 == 0
	case units <= 300:
		return units%25 == 0
	}
	return units%100 == 0
}

func (c chips) least() int { return c[0] }

func (c chips) most() int { return c[len(c)-1] }

// nearest returns the bet that is nearest to an ideal one.
func (c chips) nearest(ideal float64) int {
	above, _ := slices.BinarySearch(c, int(math.Ceil(min(max(ideal, 0), float64(c.most())))))
	if above > 0 && ideal-float64(c[above-1]) < float64(c[above])-ideal {
		return c[above-1]
	}
	return c[above]
}
