package config

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// builtIn returns the tables that need no file, the default first.
func builtIn() []ruleset.Table {
	return []ruleset.Table{
		ruleset.Classic(),
		{
			Name: "vegas-strip",
			Rules: blackjack.Rules{
				Decks: 6, DoubleAfterSplit: true, MaxHands: 4, ResplitAces: true,
				Surrender: blackjack.SurrenderLate, Penetration: 75,
			},
			Limits:   limits(10, 5000),
			Chips:    euros(10, 25, 50, 100, 500, 1000),
			SideBets: []string{"perfect-pairs", "21+3", "lucky-ladies"},
		},
		{
			Name: "atlantic-city",
			Rules: blackjack.Rules{
				Decks: 8, DoubleAfterSplit: true, MaxHands: 4,
				Surrender: blackjack.SurrenderLate, Penetration: 75,
			},
			Limits: limits(10, 2000),
			Chips:  euros(10, 25, 50, 100, 500, 1000),
		},
		{
			Name: "european",
			Rules: blackjack.Rules{
				Decks: 6, Double: blackjack.Double9to11, DoubleAfterSplit: true, MaxHands: 4,
				NoHoleCard: true, Penetration: 75,
			},
			Limits: limits(5, 1000),
			Chips:  euros(5, 10, 20, 50, 100, 500),
		},
		{
			Name: "six-five",
			Rules: blackjack.Rules{
				Decks: 6, HitSoft17: true, Payout: blackjack.Pays6to5, DoubleAfterSplit: true, MaxHands: 4,
				Penetration: 75,
			},
			Limits: limits(5, 500),
			Chips:  euros(5, 10, 25, 50, 100, 500),
		},
	}
}

func limits(least, most money.Cents) blackjack.Limits {
	return blackjack.Limits{Min: least * money.Euro, Max: most * money.Euro}
}

func euros(amounts ...money.Cents) []money.Cents {
	for i := range amounts {
		amounts[i] *= money.Euro
	}
	return amounts
}
