package wire

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history/report"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// View is a shared table as one person sees it.
type View struct {
	Summary
	Version int64 `json:"version"`
	// Playing is false while bets are taken. The last round's cards stay until the next deal.
	Playing bool          `json:"playing"`
	Dealer  report.Dealer `json:"dealer"`
	Seats   []Seat        `json:"seats"`
	// Round has the same cards again, for a program that applies events.
	Round blackjack.View `json:"round"`
	// Names says who has each seat of Round.
	Names []string `json:"names"`
	Shoe  Shoe     `json:"shoe"`
	// ClockMs is the time left for the bets or the decision, or 0 if no clock runs.
	ClockMs int64 `json:"clock_ms"`
	// Next has the terms of the next round, if they have been changed.
	Next *Terms `json:"next,omitempty"`
	// NextChanges has a phrase for each way in which Next differs from Terms.
	NextChanges []string `json:"next_changes,omitempty"`
	// Paused is set while the server cannot save. Followers are told by a notice, and requests by a refusal.
	Paused bool `json:"-"`
	// Own is nil for someone who only watches.
	*Own
}

// Seat is a person or a bot at the table.
type Seat struct {
	// Seat counts from 0. A person keeps theirs.
	Seat int `json:"seat"`
	// Place is their index in the view's Round and in events, or -1.
	Place int    `json:"place"`
	Name  string `json:"name"`
	Bot   bool   `json:"bot"`
	Host  bool   `json:"host"`
	// Away is set when the deal does not wait for their bet.
	Away bool `json:"away"`
	// Waiting is set when the table waits on them.
	Waiting bool `json:"waiting"`
	// Bet is what they have placed for this round.
	Bet money.Cents `json:"bet_cents"`
	// Sides go with Bet.
	Sides []blackjack.SideBet `json:"side_bets,omitempty"`
	Hands []report.Hand       `json:"hands"`
	// Net is what Hands have won or lost.
	Net money.Cents `json:"net_cents"`
}

// Shoe is what is public of the shoe.
type Shoe struct {
	Left int `json:"left"`
	Size int `json:"size"`
	// Commitment is that of the shoe's [Proof].
	Commitment string `json:"commitment"`
	// Start counts the aces, twos, … and ten-values that were left when the round was dealt.
	Start []int `json:"start"`
}

// Own is the part of a view that only a seated person gets.
type Own struct {
	Seat int `json:"seat"`
	// Turn names the question, or is "" if there is none.
	Turn string `json:"turn"`
	// Legal names the actions that answer it.
	Legal   []string    `json:"legal"`
	Balance money.Cents `json:"balance_cents"`
	LastBet money.Cents `json:"last_bet_cents"`
	// Costs says what each action adds to the stake.
	Costs map[string]money.Cents `json:"costs_cents,omitempty"`
	// Refusals says in words why each move is not legal.
	Refusals map[string]string `json:"refusals,omitempty"`
	// RefusalCodes says the same for programs. An older server leaves it out.
	RefusalCodes map[string]RefusalCode `json:"refusal_codes,omitempty"`
	// Unfunded names the moves that only lack money.
	Unfunded   []string    `json:"unfunded,omitempty"`
	Rounds     int         `json:"sitting_rounds"`
	SittingNet money.Cents `json:"sitting_net_cents"`
	// Returned is the stakes that came back since the last bet, as their rounds could not go on.
	Returned money.Cents `json:"returned_cents,omitempty"`
	// Code admits others to a private table.
	Code string `json:"code,omitempty"`
}

// RefusalCode says why a move is not legal.
type RefusalCode string

const (
	// RefusedByRules means that the table's rules or a house rule forbid the move now.
	RefusedByRules RefusalCode = "rules"
	// RefusedForFunds means that a top-up would make the move legal.
	RefusedForFunds RefusalCode = "funds"
)
