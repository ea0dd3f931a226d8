// Package history is the game's part of a journal: it writes each step of a
// round as a note, and reads rounds back from those notes.
package history

import (
	"cmp"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Practice says why a round's cards could have been known beforehand.
type Practice uint8

// The kinds of practice. The zero Practice is a fair shoe.
const (
	Seeded Practice = iota + 1
	Stacked
)

var practiceNames = enum.Names[Practice]{"", "seeded", "stacked"}

func (p Practice) String() string { return practiceNames.Name(p) }

// MarshalText writes the name.
func (p Practice) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// Opening is what a round began with.
type Opening struct {
	Bet      money.Cents
	Table    string
	Rules    blackjack.Rules
	Aces     blackjack.AceMode
	MayTopUp bool
	Practice Practice
	Shoe     odds.Shoe // the cards left in it, by value
	Sitting  int       // the number of the sitting's first round

	Sides []blackjack.SideBet
	// The scripts that it is played under, which only resuming needs.
	HouseRules, SideBets []ScriptRef
	Others               []OtherSeat // the other seats, in order
	Place                int         // how many of them come before the player's
}

// ScriptRef names a script as it was when a round began.
type ScriptRef struct{ Name, Hash string }

// OtherSeat is a seat that is not the player's. Its balance is its own affair: it is
// replayed as one that can pay for whatever it did.
type OtherSeat struct {
	Name   string
	Bet    money.Cents
	Aces   blackjack.AceMode
	Sides  []blackjack.SideBet
	Script string // the hash of a bot's
}

// UnlimitedFunds stands in for a balance that a round's notes do not hold, so that the round
// stops at every offer and the seats' balances stay out of each other's journals.
const UnlimitedFunds = 100 * money.MaxAmount

// Seats returns the round's seats, given the player's balance before the bet.
func (o Opening) Seats(funds money.Cents) []blackjack.Seat {
	seats := make([]blackjack.Seat, 0, len(o.Others)+1)
	for _, other := range o.Others {
		seats = append(seats, blackjack.Seat{Bet: other.Bet, Funds: UnlimitedFunds, Aces: other.Aces, Sides: other.Sides})
	}
	mine := blackjack.Seat{Bet: o.Bet, Funds: funds, Aces: o.Aces, MayTopUp: o.MayTopUp, Sides: o.Sides}
	return slices.Insert(seats, min(o.Place, len(seats)), mine)
}

// Names returns who has each seat, with "" for the player, or nil if they are alone.
func (o Opening) Names() (names []string) {
	if len(o.Others) == 0 {
		return nil
	}
	for _, other := range o.Others {
		names = append(names, other.Name)
	}
	return slices.Insert(names, min(o.Place, len(names)), "")
}

// Step is one saved move: the deal, or an action, with all that followed it.
type Step struct {
	Opening Opening            // if its Bet is not zero, this step is the deal
	Action  blackjack.Action   // otherwise, what the player chose
	Then    []blackjack.Action // by other seats, until the player's next turn
	Rulings []Ruling
	Funds   money.Cents // the balance for the move, where its record's does not tell
	Cards   []deck.Card // drawn in this step; the zero Card is the hole card
	Hole    deck.Card   // if this step turned it
	// Outcomes and Wagered sum up the round, on its last step.
	Outcomes []blackjack.Outcome
	Wagered  money.Cents
}

// AddCards fills in the cards that events show.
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

// Merge adds a later step of another seat's to s.
func (s *Step) Merge(other Step) {
	s.Then, s.Hole = append(slices.Clip(s.Then), other.Action), cmp.Or(other.Hole, s.Hole)
	s.Cards, s.Rulings = slices.Concat(s.Cards, other.Cards), slices.Concat(s.Rulings, other.Rulings)
}

// SetResult fills in how the player's round ended.
func (s *Step) SetResult(seat blackjack.SeatView) {
	s.Wagered = seat.Insurance
	for _, hand := range seat.Hands {
		s.Outcomes, s.Wagered = append(s.Outcomes, hand.Outcome), s.Wagered+hand.Bet
	}
	for _, side := range seat.Sides {
		s.Wagered += side.Stake
	}
}
