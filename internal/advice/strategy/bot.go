package strategy

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Bot plays a seat by itself. It is told only what a player in that seat would
// see. One Bot serves one seat, on one goroutine at a time.
type Bot interface {
	// Bet returns an opening bet that Limits and Balance allow, or 0 to sit out.
	Bet(*Sight) (money.Cents, error)
	// Act returns one of the legal actions.
	Act(*Turn) (blackjack.Action, error)
	// Watch is shown every event of a round once, in order. Seat is the bot's own,
	// the first if it has several, or -1 if it sits the round out.
	Watch(events []blackjack.Event, seat int) error
	// Shuffled says that the next round comes from a new shoe.
	Shuffled() error
}

// memoryless is embedded in a [Bot] that needs no more than its Sight.
type memoryless struct{}

func (memoryless) Watch([]blackjack.Event, int) error { return nil }

func (memoryless) Shuffled() error { return nil }
