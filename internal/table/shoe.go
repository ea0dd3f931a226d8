package table

import (
	"encoding/hex"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Shoe is a table's shoe, with what it takes to build it again.
type Shoe struct {
	*deck.Shoe
	rules   blackjack.Rules
	seed    deck.Seed
	stacked []deck.Card
	// dealt is how many cards had been dealt when the last round ended.
	dealt  int
	unseen odds.Shoe
}

// NewShoe builds a shoe as it is between rounds: shuffled from seed, with the
// stacked cards on top, and with so many cards already dealt.
func NewShoe(rules blackjack.Rules, seed deck.Seed, stacked []deck.Card, dealt int) (*Shoe, error) {
	cards, err := deck.NewShoe(rules.Decks, seed)
	if err != nil {
		return nil, err
	}
	if err := cards.Stack(stacked); err != nil {
		return nil, err
	}
	s := &Shoe{Shoe: cards, rules: rules, seed: seed, stacked: stacked, unseen: odds.Fresh(rules.Decks)}
	for range dealt {
		if _, err := s.Draw(); err != nil {
			return nil, err
		}
	}
	s.EndRound()
	return s, nil
}

// Draw deals the next card.
func (s *Shoe) Draw() (deck.Card, error) {
	card, err := s.Shoe.Draw()
	if err == nil {
		s.unseen[blackjack.Value(card)]--
	}
	return card, err
}

// Rules returns the rules that the shoe was shuffled for.
func (s *Shoe) Rules() blackjack.Rules { return s.rules }

// Unseen counts the cards that are left, by value. It is wrong for a shoe that
// was refilled, but such a shoe deals no further round.
func (s *Shoe) Unseen() odds.Shoe { return s.unseen }

// Gauge returns how full the shoe is.
func (s *Shoe) Gauge() Gauge { return Gauge{Left: s.Left(), Size: s.Size()} }

// ShuffleDue reports whether the cut card is out.
func (s *Shoe) ShuffleDue() bool { return s.rules.ShuffleDue(s.Shoe) }

// NextSeed derives the seed of the following shoe. Only a seeded sitting may use
// it: otherwise one seed dug out of a journal would give away every later shoe.
func (s *Shoe) NextSeed() deck.Seed { return s.seed.Next() }

// EndRound discards the round's cards.
func (s *Shoe) EndRound() {
	s.Discard()
	s.dealt = s.Size() - s.Left()
}

// String writes the shoe as it was between rounds: rules/seed/dealt/stacked.
func (s *Shoe) String() string {
	return fmt.Sprintf("%s/%x/%d/%s", ruleset.Encode(s.rules), s.seed, s.dealt, history.Join(s.stacked))
}

// ParseShoe returns nil for anything that [Shoe.String] did not write.
func ParseShoe(stored string) *Shoe {
	parts := strings.Split(stored, "/")
	if len(parts) != 4 {
		return nil
	}
	rules, badRules := ruleset.Decode(parts[0])
	seed, badSeed := hex.DecodeString(parts[1])
	dealt, badCount := strconv.Atoi(parts[2])
	stacked, badCards := deck.ParseList(parts[3])
	if errors.Join(badRules, badSeed, badCount, badCards) != nil || len(seed) != len(deck.Seed{}) {
		return nil
	}
	s, _ := NewShoe(rules, deck.Seed(seed), stacked, dealt) // It is nil on an error.
	return s
}
