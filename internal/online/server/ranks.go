package server

import (
	"cmp"
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/money"
)

// scoreRow is a player on the scoreboard. Its JSON fields are a contract.
type scoreRow struct {
	Name      string      `json:"name"`
	Rounds    int         `json:"rounds"`
	Net       money.Cents `json:"net_cents"`
	Decisions int         `json:"decisions"`
	Mistakes  int         `json:"mistakes"`
	Cost      money.Cents `json:"cost_cents"`
	Accuracy  *float64    `json:"accuracy_percent"` // nil until a decision is priced
	Rank      int         `json:"rank"`
	SkillRank int         `json:"skill_rank"`
}

// rows returns everyone who has finished a shared round, by net winnings.
func (b *scoreboard) rows() []scoreRow {
	b.load()
	b.mu.Lock()
	rows := make([]scoreRow, 0, len(b.scores))
	for _, s := range b.scores {
		rows = append(rows, s.row())
	}
	b.mu.Unlock()
	rank(rows, bySkill, func(r *scoreRow) *int { return &r.SkillRank })
	rank(rows, byNet, func(r *scoreRow) *int { return &r.Rank })
	return rows
}

func (s *score) row() scoreRow {
	p := s.past
	row := scoreRow{Name: s.name, Rounds: p.Rounds + len(s.since), Net: p.Net, Decisions: p.Decisions, Mistakes: p.Mistakes, Cost: p.Cost}
	for _, r := range s.since {
		row.Net += r.Net
	}
	if p.Decisions > 0 {
		// Rounded down, so that 100 means no mistake at all.
		row.Accuracy = new(float64(1000*(p.Decisions-p.Mistakes)/p.Decisions) / 10)
	}
	return row
}

func byNet(a, b scoreRow) int { return cmp.Compare(b.Net, a.Net) }

func bySkill(a, b scoreRow) int { return cmp.Compare(b.skill(), a.skill()) }

// skill is the lower end of the 95% Wilson interval of the share of right
// decisions, so that one lucky hand does not outrank a long, good record.
func (r scoreRow) skill() float64 {
	if r.Decisions == 0 {
		return -1
	}
	const z = 1.96
	n := float64(r.Decisions)
	p := 1 - float64(r.Mistakes)/n
	return (p + z*z/(2*n) - z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))) / (1 + z*z/n)
}

// rank sorts rows and numbers them. Equals share a place.
func rank(rows []scoreRow, order func(a, b scoreRow) int, place func(*scoreRow) *int) {
	slices.SortFunc(rows, func(a, b scoreRow) int { return cmp.Or(order(a, b), cmp.Compare(a.Name, b.Name)) })
	for i := range rows {
		if *place(&rows[i]) = i + 1; i > 0 && order(rows[i-1], rows[i]) == 0 {
			*place(&rows[i]) = *place(&rows[i-1])
		}
	}
}
