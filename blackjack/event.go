package blackjack

import (
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/enum"
)

// Dealer is the Seat of an event that is about the dealer or the whole table.
const Dealer = -1

// Event is one thing that happened in a round. It is safe to show to anyone:
// the hole card appears in no event until it is turned. Later releases may add
// kinds and reasons.
type Event struct {
	Kind    EventKind `json:"kind"`
	Phase   Phase     `json:"phase"`
	Reason  Reason    `json:"reason,omitempty"`
	Card    deck.Card `json:"card,omitzero"`
	Action  Action    `json:"action,omitempty"`
	Outcome Outcome   `json:"outcome,omitempty"`
	// Side numbers a seat's side bets from 1.
	Side uint8 `json:"side_bet,omitempty"`
	// Seat counts from 0, or is [Dealer]. Hand counts from 0 within the seat.
	Seat int `json:"seat"`
	Hand int `json:"hand"`
	// Score is that hand's after the event. It is zero if the event is about no hand.
	Score
	// Change is added to the seat's balance. It takes a stake, or pays one back with its winnings.
	Change Cents `json:"change_cents,omitempty"`
	// Net is what a settlement won or lost.
	Net Cents `json:"net_cents,omitempty"`
	// Why is a [Ruling]'s words, or the name of the side bet that is staked.
	Why string `json:"why,omitempty"`
}

// EventKind says what an [Event] is.
type EventKind uint8

// The kinds of event.
const (
	EventBet              EventKind = iota + 1 // a seat staked its opening bet
	EventCard                                  // a hand took Card, face up
	EventHoleCard                              // the dealer took a card face down
	EventAction                                // a player chose Action
	EventNotOffered                            // Action was not offered
	EventPeek                                  // the dealer checked for a blackjack
	EventReveal                                // the dealer turned the hole card, Card
	EventStand                                 // a hand takes no more cards, though no player said so
	EventSettled                               // a hand got its Outcome
	EventInsuranceSettled                      // an insurance bet got its Outcome
	EventVoid                                  // the round was called off
	EventOver                                  // the last event of a round
	EventSideBet                               // a seat staked a side bet
	EventSideSettled                           // a side bet got its Outcome
)

var eventNames = enum.Names[EventKind]{
	"", "bet", "card", "hole-card", "action", "not-offered", "peek", "reveal", "stand", "settled", "insurance-settled", "void", "over",
	"side-bet", "side-settled",
}

// Phase is a step of a round.
type Phase uint8

// The phases, in the order of a round.
const (
	PhaseBet Phase = iota
	PhaseDeal
	PhaseEarlySurrender
	PhaseInsurance
	PhasePeek
	PhasePlay
	PhaseDealer
	PhaseSettle
	PhaseOver
)

var phaseNames = enum.Names[Phase]{"bet", "deal", "early-surrender", "insurance", "peek", "play", "dealer", "settle", "over"}

// Reason says why an [Event] happened.
type Reason uint8

// The reasons.
const (
	ReasonDeal            Reason = iota + 1 // one of a hand's first two cards
	ReasonChoice                            // the player asked for it
	ReasonDouble                            // a double takes exactly one card
	ReasonSplit                             // a split hand gets its second card
	ReasonSplitAce                          // a split ace takes one card
	ReasonTwentyOne                         // 21 stands by itself
	ReasonFunds                             // the balance does not cover it
	ReasonBelow17                           // the dealer draws to 17
	ReasonSoft17                            // the table's rule for soft 17
	ReasonReached17                         // the dealer stands on 17 or more
	ReasonNothingWaits                      // no hand waits on the dealer's total
	ReasonBlackjack                         // the player has a blackjack
	ReasonDealerBlackjack                   // the dealer has a blackjack
	ReasonNoBlackjack                       // the dealer has no blackjack
	ReasonBust                              // this hand is over 21
	ReasonDealerBust                        // the dealer's hand is over 21
	ReasonTotals                            // the two totals were compared
	ReasonNoCards                           // the cards ran out
	ReasonHouseRule                         // the table's [Hook] said so, or failed
	ReasonOriginalBet                       // the dealer's blackjack takes only the seat's first bet
)

var reasonNames = enum.Names[Reason]{
	"", "deal", "choice", "double", "split", "split-ace", "twenty-one", "funds", "below-17", "soft-17", "reached-17",
	"nothing-waits", "blackjack", "dealer-blackjack", "no-blackjack", "bust", "dealer-bust", "totals", "no-cards", "house-rule",
	"original-bet",
}

// Outcome is how a stake ended. The zero Outcome means that it has not.
type Outcome uint8

// The outcomes.
const (
	OutcomeBlackjack Outcome = iota + 1
	OutcomeEvenMoney
	OutcomeWin
	OutcomePush
	OutcomeLose
	OutcomeBust
	OutcomeSurrender
	OutcomeVoid
)

var outcomeNames = enum.Names[Outcome]{"", "blackjack", "even-money", "win", "push", "lose", "bust", "surrender", "void"}
