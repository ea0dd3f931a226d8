// Package history is the game's part of a journal: it writes each step of a
// round as a note, and reads rounds back from those notes.
package history

import (
	"cmp"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Step is one saved move: the deal, or an action, with all that followed it.
type Step struct {
	// If Opening has a Bet, this step is the deal.
	Opening Opening
	// Action is what the player chose, in any step but the deal.
	Action blackjack.Action
	// Then holds the other seats' actions, up to the player's next turn.
	Then    []blackjack.Action
	Rulings []Ruling
	// Funds is the player's balance for the move. A note holds it only where the record's balance does not tell.
	Funds money.Cents
	// Cards were drawn in this step. The zero Card stands for the hole card.
	Cards []deck.Card
	// Hole is the hole card, if this step turned it.
	Hole deck.Card
	// Outcomes and Wagered sum up the round, on its last step.
	Outcomes []blackjack.Outcome
	Wagered  money.Cents
}

// AddCards adds the cards that events show.
func (s *Step) AddCards(events []blackjack.Event) {
	for _, e := range events {
		switch e.Kind {
		case blackjack.EventCard, blackjack.EventHoleCard:
			s.Cards = append(s.Cards, e.Card)
		case blackjack.EventReveal:
			s.Hole = e.Card
		}
	}
}

// Merge adds to s a later step, which another seat took.
func (s *Step) Merge(other Step) {
	s.Then = append(slices.Clip(s.Then), other.Action)
	s.Hole = cmp.Or(other.Hole, s.Hole)
	s.Cards = slices.Concat(s.Cards, other.Cards)
	s.Rulings = slices.Concat(s.Rulings, other.Rulings)
}

// SetResult fills in how the player's round ended, on all their spots.
func (s *Step) SetResult(spots ...blackjack.SeatView) {
	s.Wagered = 0
	for _, spot := range spots {
		s.Wagered += spot.Insurance
		for _, hand := range spot.Hands {
			s.Outcomes = append(s.Outcomes, hand.Outcome)
			s.Wagered += hand.Bet
		}
		for _, side := range spot.Sides {
			s.Wagered += side.Stake
		}
	}
}
