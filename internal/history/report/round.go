// Package report holds the shape in which commands and routes give out a round.
// Its JSON fields are a contract.
package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Round is one player's round, finished or not.
type Round struct {
	Over      bool                 `json:"over"`
	Legal     []blackjack.Action   `json:"legal"`
	Net       money.Cents          `json:"net_cents"`
	Balance   money.Cents          `json:"balance_cents"`
	Insurance money.Cents          `json:"insurance_cents"`
	Dealer    Dealer               `json:"dealer"`
	Hands     []Hand               `json:"hands"`
	SideBets  []blackjack.SideView `json:"side_bets,omitempty"`
	// Seat is the player's seat, as the events number it.
	Seat   int               `json:"seat"`
	Events []blackjack.Event `json:"events"`

	teller words.Narrator
}

// Dealer is the dealer's face-up cards.
type Dealer struct {
	Cards []deck.Card `json:"cards"`
	Total int         `json:"total"`
	Soft  bool        `json:"soft"`
}

// Hand is one of a player's hands.
type Hand struct {
	Cards   []deck.Card       `json:"cards"`
	Total   int               `json:"total"`
	Soft    bool              `json:"soft"`
	Bet     money.Cents       `json:"bet_cents"`
	Outcome blackjack.Outcome `json:"outcome,omitempty"`
	Net     money.Cents       `json:"net_cents"`
}

// New reports the round that events make up, for the player whom teller tells
// it to. The teller must be at the round's start.
func New(teller words.Narrator, events []blackjack.Event, legal []blackjack.Action, balance money.Cents) Round {
	var view blackjack.View
	for _, e := range events {
		view.Apply(e)
	}
	r := Round{
		Over:    view.Phase == blackjack.PhaseOver,
		Legal:   byName(legal),
		Balance: balance,
		Dealer:  NewDealer(view.Dealer),
		Hands:   []Hand{},
		Events:  append([]blackjack.Event{}, events...),
		teller:  teller,
	}
	if teller.Seat < len(view.Seats) {
		seat := view.Seats[teller.Seat]
		r.Seat = teller.Seat
		r.SideBets = seat.Sides
		r.Net = seat.Net
		r.Insurance = seat.Insurance
		r.Hands = NewHands(seat.Hands)
	}
	return r
}

// NewDealer reports the dealer's hand.
func NewDealer(h blackjack.Hand) Dealer {
	return Dealer{Cards: append([]deck.Card{}, h.Cards...), Total: h.Total, Soft: h.Soft}
}

// NewHands reports a seat's hands.
func NewHands(hands []blackjack.Hand) []Hand {
	reported := make([]Hand, len(hands))
	for i, h := range hands {
		reported[i] = Hand{Cards: append([]deck.Card{}, h.Cards...), Total: h.Total, Soft: h.Soft, Bet: h.Bet, Outcome: h.Outcome, Net: h.Net}
	}
	return reported
}

// byName returns actions in the order of their names, and never nil.
func byName(actions []blackjack.Action) []blackjack.Action {
	sorted := append([]blackjack.Action{}, actions...)
	slices.SortFunc(sorted, func(a, b blackjack.Action) int { return strings.Compare(a.String(), b.String()) })
	return sorted
}

// Text tells the round, a sentence a line.
func (r Round) Text() []string { return append(r.teller.Story(r.Events), r.Closing()) }

// Closing says how the round ended, or what it waits for.
func (r Round) Closing() string {
	if r.Over {
		return fmt.Sprintf("Net %s. Balance %s.", r.Net.Signed(), r.Balance)
	}
	return fmt.Sprintf("Balance %s. The round waits for %s.", r.Balance, text.List(words.Names(r.Legal), "or"))
}
