package local

import (
	"cmp"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/table"
)

const cardsInDeck = 52

// shoes are the shoes of a sitting. New rounds come from the practice shoe, if
// there is one.
type shoes struct {
	// fair outlasts the sitting. It is nil until it is first needed.
	fair     *table.Shoe
	practice *table.Shoe
	// seeded is set when each practice shoe follows from the one before.
	seeded bool
}

func newShoes(fair *table.Shoe, practice table.Practice, rules blackjack.Rules) (s shoes, err error) {
	s = shoes{fair: fair, seeded: practice.Seed != nil}
	if practice.Kind() != 0 {
		s.practice, err = practice.Shoe(rules)
	}
	return s, err
}

// current returns the shoe for new rounds. It is nil if there is none yet.
func (s *shoes) current() *table.Shoe { return cmp.Or(s.practice, s.fair) }

// forRound returns the shoe for a new round. New rules take a new shoe.
func (s *shoes) forRound(rules blackjack.Rules) (_ *table.Shoe, shuffled bool, err error) {
	if shoe := s.current(); shoe == nil || shoe.Rules() != rules {
		shuffled = true
		err = s.replace(shoe, rules)
	}
	return s.current(), shuffled, err
}

// endRound clears a round's cards away, and shuffles if the cut card is out. A
// practice shoe from an earlier sitting is simply dropped.
func (s *shoes) endRound(used *table.Shoe) (shuffled bool, err error) {
	used.EndRound()
	if (used == s.fair || used == s.practice) && used.ShuffleDue() {
		return true, s.replace(used, used.Rules())
	}
	return false, nil
}

// replace puts a newly shuffled shoe in the place of old.
func (s *shoes) replace(old *table.Shoe, rules blackjack.Rules) error {
	place, seed := &s.fair, deck.RandomSeed()
	if old != s.fair {
		place = &s.practice
		if s.seeded {
			seed = old.NextSeed()
		}
	}
	shoe, err := table.NewShoe(rules, seed, nil, 0)
	if err == nil {
		*place = shoe
	}
	return err
}

// gauge returns how full the next round's shoe will be.
func (s *shoes) gauge(rules blackjack.Rules) table.Gauge {
	if shoe := s.current(); shoe != nil && shoe.Rules() == rules {
		return shoe.Gauge()
	}
	size := rules.Decks * cardsInDeck
	return table.Gauge{Left: size, Size: size}
}
