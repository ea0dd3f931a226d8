package analysis

import (
	"context"
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/notation"
)

// Spot is an unsplit hand against an up card, and what is known of the shoe: the other
// cards that are gone from it, or else its count.
type Spot struct {
	Hand  notation.Hand
	Up    deck.Card
	Seen  []deck.Card
	Count *Count
}

// Count is a shoe's count, with the cards on the table counted.
type Count struct {
	System strategy.System
	Value  float64
}

// kind names the count that the system is played by.
func (c Count) kind() string {
	if c.System.Balanced() {
		return "true"
	}
	return "running"
}

func (c Count) String() string {
	value := "0"
	if c.Value != 0 {
		value = fmt.Sprintf("%+g", c.Value)
	}
	return fmt.Sprintf("a %s count of %s (%s)", c.kind(), value, c.System.Name)
}

// shoe returns the unseen cards, when the player holds these.
func (s Spot) shoe(decks int, held []deck.Card) (odds.Shoe, error) {
	gone := slices.Concat(held, []deck.Card{s.Up}, s.Seen)
	shoe, err := shoeWithout(decks, gone)
	if err != nil || s.Count == nil {
		return shoe, err
	}
	return strategy.ShoeAt(s.Count.System, decks, s.Count.Value, gone...)
}

// evaluate values the spot, when the player holds these cards.
func (s Spot) evaluate(ctx context.Context, rules blackjack.Rules, held []deck.Card) (odds.Values, error) {
	if total, _ := blackjack.Total(held); total > 21 {
		return odds.Values{}, fault.Input("that hand is bust at %d, so it has no move", total).WithHint("cards that are not in the hand belong in --seen")
	}
	shoe, err := s.shoe(rules.Decks, held)
	if err != nil {
		return odds.Values{}, err
	}
	values, err := odds.Evaluate(ctx, odds.Question{Rules: rules, Shoe: shoe, Cards: held, Up: s.Up, Hands: 1})
	if err == nil && len(values.Play) == 0 {
		err = fault.Input("every card left gives the dealer a blackjack, so the peek ends the round before any move").
			WithHint("check the cards in --seen")
	}
	return values, blameThin(err)
}
