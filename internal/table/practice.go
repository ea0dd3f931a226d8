package table

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/history"
)

// Practice asks for cards that can be known beforehand. The zero Practice is a
// fair shoe.
type Practice struct {
	Seed *uint64
	// Cards go on top of the first shoe, in this order.
	Cards []deck.Card
}

// Kind returns how a journal marks rounds from such a shoe. It is 0 for a fair one.
func (p Practice) Kind() history.Practice {
	switch {
	case len(p.Cards) > 0:
		return history.Stacked
	case p.Seed != nil:
		return history.Seeded
	}
	return 0
}

// Check reports whether a shoe under these rules holds the cards asked for.
func (p Practice) Check(rules blackjack.Rules) error {
	_, err := p.Shoe(rules)
	return err
}

// Shoe returns the first shoe.
func (p Practice) Shoe(rules blackjack.Rules) (*Shoe, error) {
	if p.Seed != nil {
		return NewShoe(rules, deck.SeedFrom(*p.Seed), p.Cards, 0)
	}
	return NewShoe(rules, deck.RandomSeed(), p.Cards, 0)
}
