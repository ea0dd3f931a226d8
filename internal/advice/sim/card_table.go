package sim

import (
	"math/rand/v2"

	"github.com/twentyone-cli/twentyone/deck"
)

// A cardTable is one shoe, whose rounds are played card by card.
type cardTable struct {
	*plan
	shuffler   shuffler
	shoe       shoe
	cardByCard fastRound
}

func newCardTable(p *plan) *cardTable {
	t := &cardTable{plan: p}
	t.cardByCard = fastRound{plan: p, shuffler: &t.shuffler}
	return t
}

// begin starts with a fresh shoe, whose shuffles depend on nothing but the seed.
func (t *cardTable) begin(seed deck.Seed) {
	words := rand.NewChaCha8(seed)
	t.shuffler.Seed(words.Uint64(), words.Uint64())
	s := &t.shoe
	s.fill(t.rules.Decks)
	for i := range s.levelKeys {
		s.levelKeys[i] = t.rows[0] + t.freshCount
	}
	t.reshuffle()
}

// reshuffle starts the shoe again. It shuffles and counts, ahead of time, every card before the cut card.
func (t *cardTable) reshuffle() {
	s := &t.shoe
	s.dealt = 0
	s.shuffled = 0
	s.refilled = false
	t.shuffler.shuffle(s, t.cutCard)
	if !t.counts {
		return // Every key leads to the same level.
	}
	running := t.freshCount
	for i, card := range s.cards[:t.cutCard] {
		s.levelKeys[i] = t.rows[i] + running
		running += t.tags[card&valueMask]
	}
}
