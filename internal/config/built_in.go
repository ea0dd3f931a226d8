package config

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// reserved returns the built-in tables whose names no file can take, the default first.
func reserved() []ruleset.Table {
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

// yielding returns the built-in tables that give way to a user's table of the same
// name, which may be older than they are. A new built-in table belongs here.
// Their sources are in docs/tables.md.
func yielding() []ruleset.Table {
	return []ruleset.Table{
		{
			Name: "london",
			Rules: blackjack.Rules{
				Decks: 6, DoubleAfterSplit: true, MaxHands: 4,
				NoHoleCard: true, Penetration: 75,
			},
			Limits: limits(5, 1000),
			Chips:  euros(5, 10, 25, 50, 100, 500),
		},
		{
			Name: "macau",
			Rules: blackjack.Rules{
				Decks: 6, DoubleAfterSplit: true, MaxHands: 4,
				Surrender: blackjack.SurrenderEarlyTen, NoHoleCard: true, OriginalBetsOnly: true,
			},
			Limits: limits(10, 5000),
			Chips:  euros(10, 25, 50, 100, 500, 1000),
		},
		{
			Name:   "double-deck",
			Rules:  blackjack.Rules{Decks: 2, HitSoft17: true, DoubleAfterSplit: true, MaxHands: 4, Penetration: 50},
			Limits: limits(10, 2000),
			Chips:  euros(10, 25, 50, 100, 500, 1000),
		},
	}
}

// IsReserved reports whether a name always means a built-in table.
func IsReserved(name string) bool {
	_, found := findTable(reserved(), name)
	return found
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
