package table

import (
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Practice asks for cards that can be known beforehand. The zero Practice is a
// fair shoe.
type Practice struct {
	Seed  *uint64
	Cards []deck.Card // on top of the first shoe, in this order
}

func (p Practice) kind() history.Practice {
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
	_, err := p.shoe(rules)
	return err
}

func (p Practice) shoe(rules blackjack.Rules) (*shoe, error) {
	if p.Seed != nil {
		return newShoe(rules, deck.SeedFrom(*p.Seed), p.Cards)
	}
	return newShoe(rules, deck.RandomSeed(), p.Cards)
}

// shoe is a table's shoe, with what it takes to build it again.
type shoe struct {
	*deck.Shoe
	rules   blackjack.Rules
	seed    deck.Seed
	stacked []deck.Card
	dealt   int       // when the last round ended
	left    odds.Shoe // by value; true until the shoe is refilled, which ends its use
}

func newShoe(rules blackjack.Rules, seed deck.Seed, stacked []deck.Card) (*shoe, error) {
	cards, err := deck.NewShoe(rules.Decks, seed)
	if err != nil {
		return nil, err
	}
	return &shoe{Shoe: cards, rules: rules, seed: seed, stacked: stacked, left: odds.Fresh(rules.Decks)}, cards.Stack(stacked)
}

// Draw deals the next card.
func (s *shoe) Draw() (deck.Card, error) {
	card, err := s.Shoe.Draw()
	if err == nil {
		s.left[blackjack.Value(card)]--
	}
	return card, err
}

// after returns the shoe that follows s. Only a seeded sitting derives it from
// s: otherwise one seed dug out of a journal would give away every later shoe.
func (s *shoe) after(rules blackjack.Rules, seeded bool) (*shoe, error) {
	if seeded {
		return newShoe(rules, s.seed.Next(), nil)
	}
	return newShoe(rules, deck.RandomSeed(), nil)
}

// endRound discards the round's cards.
func (s *shoe) endRound() {
	s.Discard()
	s.dealt = s.Size() - s.Left()
}

// String writes the shoe as it was between rounds: rules/seed/dealt/stacked.
func (s *shoe) String() string {
	return fmt.Sprintf("%s/%x/%d/%s", ruleset.Encode(s.rules), s.seed, s.dealt, history.Join(s.stacked))
}

// parseShoe returns nil for anything that String did not write.
func parseShoe(word string) *shoe {
	parts := strings.Split(word, "/")
	if len(parts) != 4 {
		return nil
	}
	rules, badRules := ruleset.Decode(parts[0])
	seed, badSeed := hex.DecodeString(parts[1])
	dealt, badCount := strconv.Atoi(parts[2])
	stacked, badCards := deck.ParseList(parts[3])
	if badRules != nil || badSeed != nil || badCount != nil || badCards != nil || len(seed) != len(deck.Seed{}) {
		return nil
	}
	s, _ := shoeAt(rules, deck.Seed(seed), stacked, dealt)
	return s
}

// shoeAt builds a shoe as it was between rounds, with so many cards dealt. On an error it is nil.
func shoeAt(rules blackjack.Rules, seed deck.Seed, stacked []deck.Card, dealt int) (*shoe, error) {
	s, err := newShoe(rules, seed, stacked)
	for ; err == nil && dealt > 0; dealt-- {
		_, err = s.Draw()
	}
	if err != nil {
		return nil, err
	}
	s.endRound()
	return s, nil
}
