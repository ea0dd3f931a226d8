package wire

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// BetAction is the name of the action that places a bet. The others have the
// names of [blackjack.Action].
const BetAction = "bet"

// Sit is the request to take a seat.
type Sit struct {
	Aces blackjack.AceMode `json:"aces"`
}

// Answer is the request that places a bet or makes a move.
type Answer struct {
	// Turn names the question that is answered. It is required.
	Turn   *string             `json:"turn"`
	Action string              `json:"action"`
	Amount money.Cents         `json:"amount_cents,omitempty"`
	Sides  []blackjack.SideBet `json:"side_bets,omitempty"`
	// Seed is mixed into the shuffle, if the round is a shoe's first.
	Seed string `json:"seed,omitempty"`
}

// Frame is a message on a table's WebSocket.
type Frame struct {
	View *View `json:"view"`
	// News has the changes since the last frame, as far as the server keeps them.
	News []News `json:"news"`
}

// News is what one change to a table brought.
type News struct {
	Version int64             `json:"version"`
	Events  []blackjack.Event `json:"events"`
	// Notices are sentences for people.
	Notices []string `json:"notices"`
	// NoticeCodes has the same notices for programs, in the same order. An older
	// server leaves it out.
	NoticeCodes []words.Notice `json:"notice_codes,omitempty"`
	// Proof is that of a shoe that the change retired.
	Proof *Proof `json:"proof,omitempty"`
}
