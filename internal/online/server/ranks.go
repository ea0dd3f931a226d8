package server

import (
	"cmp"
	"math"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/order"
)

func byNet(a, b wire.Score) int { return cmp.Compare(b.Net, a.Net) }

func bySkill(a, b wire.Score) int { return cmp.Compare(skill(b), skill(a)) }

// skill is the lower end of the 95% Wilson interval of the share of right
// decisions, so that one lucky hand does not outrank a long, good record.
func skill(r wire.Score) float64 {
	if r.Decisions == 0 {
		return -1
	}
	const z = 1.96
	n := float64(r.Decisions)
	p := 1 - float64(r.Mistakes)/n
	return (p + z*z/(2*n) - z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))) / (1 + z*z/n)
}

// ranked numbers rows in both orders, and leaves them by net winnings.
func ranked(rows []wire.Score) []wire.Score {
	rank(rows, bySkill, func(r *wire.Score) *int { return &r.SkillRank })
	rank(rows, byNet, func(r *wire.Score) *int { return &r.Rank })
	return rows
}

// rank sorts rows and numbers them. Equals share a place.
func rank(rows []wire.Score, compare func(a, b wire.Score) int, place func(*wire.Score) *int) {
	order.Sort(rows, func(a, b wire.Score) int { return cmp.Or(compare(a, b), cmp.Compare(a.Name, b.Name)) })
	for i := range rows {
		*place(&rows[i]) = i + 1
		if i > 0 && compare(rows[i-1], rows[i]) == 0 {
			*place(&rows[i]) = *place(&rows[i-1])
		}
	}
}
