// Package report holds the shape in which commands and routes give out a round.
// Its JSON fields are a contract.
package report

import (
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/order"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Round is one player's round, finished or not, on all their spots.
type Round struct {
	Over      bool               `json:"over"`
	Legal     []blackjack.Action `json:"legal"`
	Net       money.Cents        `json:"net_cents"`
	Balance   money.Cents        `json:"balance_cents"`
	Insurance money.Cents        `json:"insurance_cents"`
	Dealer    Dealer             `json:"dealer"`
	Hands     []Hand             `json:"hands"`
	SideBets  []SideBet          `json:"side_bets,omitempty"`
	// Seat is the player's first seat, as the events number it.
	Seat int `json:"seat"`
	// SpotInTurn is the spot that Legal is for, where the events do not end the round.
	SpotInTurn int               `json:"spot_in_turn,omitempty"`
	Events     []blackjack.Event `json:"events"`

	teller words.Narrator
}

// Dealer is the dealer's face-up cards.
type Dealer struct {
	Cards []deck.Card `json:"cards"`
	Total int         `json:"total"`
	Soft  bool        `json:"soft"`
	// Blackjack tells one from any other 21.
	Blackjack bool `json:"-"`
}

// Hand is one of a player's hands.
type Hand struct {
	// Spot counts the player's spots from 1. It is 0 in a list of one seat's hands.
	Spot    int               `json:"spot,omitempty"`
	Cards   []deck.Card       `json:"cards"`
	Total   int               `json:"total"`
	Soft    bool              `json:"soft"`
	Bet     money.Cents       `json:"bet_cents"`
	Outcome blackjack.Outcome `json:"outcome,omitempty"`
	Net     money.Cents       `json:"net_cents"`
	// Refunded is what a dealer's blackjack gave back of Bet, because it takes original bets only.
	Refunded money.Cents `json:"refunded_cents,omitempty"`
	// Blackjack tells one from any other 21.
	Blackjack bool `json:"-"`
}

// SideBet is a side bet on one of a player's spots.
type SideBet struct {
	Spot int `json:"spot"`
	blackjack.SideView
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
	for _, seat := range words.OwnSeats(teller.Seat, teller.Names) {
		if seat < len(view.Seats) {
			r.Seat = teller.Seat
			r.addSpot(seat, view.Seats[seat])
		}
	}
	return r
}

func (r *Round) addSpot(seat int, view blackjack.SeatView) {
	spot := seat - r.Seat + 1
	r.Net += view.Net
	r.Insurance += view.Insurance
	for _, side := range view.Sides {
		r.SideBets = append(r.SideBets, SideBet{Spot: spot, SideView: side})
	}
	hands := NewHands(view.Hands)
	for i := range hands {
		hands[i].Spot = spot
	}
	for _, e := range r.Events {
		if e.Seat == seat && e.Kind == blackjack.EventSettled && e.Reason == blackjack.ReasonOriginalBet {
			hands[e.Hand].Refunded = e.Change
		}
	}
	r.Hands = append(r.Hands, hands...)
}

// Spots returns the hands of each spot.
func (r Round) Spots() (spots [][]Hand) {
	for _, hand := range r.Hands {
		if hand.Spot > len(spots) {
			spots = append(spots, nil)
		}
		spots[len(spots)-1] = append(spots[len(spots)-1], hand)
	}
	return spots
}

// NewDealer reports the dealer's hand.
func NewDealer(h blackjack.Hand) Dealer {
	return Dealer{Cards: append([]deck.Card{}, h.Cards...), Total: h.Total, Soft: h.Soft, Blackjack: h.Blackjack()}
}

// NewHands reports a seat's hands.
func NewHands(hands []blackjack.Hand) []Hand {
	reported := make([]Hand, len(hands))
	for i, h := range hands {
		reported[i] = Hand{Cards: append([]deck.Card{}, h.Cards...), Total: h.Total, Soft: h.Soft, Bet: h.Bet, Outcome: h.Outcome, Net: h.Net, Blackjack: h.Blackjack()}
	}
	return reported
}

// byName returns actions in the order of their names, and never nil.
func byName(actions []blackjack.Action) []blackjack.Action {
	sorted := append([]blackjack.Action{}, actions...)
	order.Sort(sorted, func(a, b blackjack.Action) int { return strings.Compare(a.String(), b.String()) })
	return sorted
}

// Text tells the round, a sentence a line.
func (r Round) Text() []string { return append(r.teller.Story(r.Events), r.Closing()) }

// Closing says how the round ended, or what it waits for.
func (r Round) Closing() string {
	if r.Over {
		return lang.Sprintf("Net %s. Balance %s.", r.Net.Signed(), r.Balance)
	}
	moves := text.List(words.Names(r.Legal), "or")
	if r.SpotInTurn > 0 && len(r.Spots()) > 1 {
		return lang.Sprintf("Balance %s. Spot %d waits for %s.", r.Balance, r.SpotInTurn, moves)
	}
	return lang.Sprintf("Balance %s. The round waits for %s.", r.Balance, moves)
}
