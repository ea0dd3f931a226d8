// Package table holds what every table has: the [Seat] that a player acts
// through, its [View], the [Round] in play, the [Shoe], bots and scripts.
//
// Package local is a table of one's own, and package shared is a table for
// several people. Both save each move before they let anyone see it.
package table

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Seat is a player's place at a table, on this machine or on a server.
// It is for one goroutine.
type Seat interface {
	// View returns all that the player may know of the table.
	View() View
	// Events returns the latest events of the round in the view.
	Events() []blackjack.Event
	// Bet places a stake on each spot, with the standing side bets on each. What
	// follows arrives by Next.
	Bet(stakes ...money.Cents) error
	// Act makes a move. What follows arrives by Next.
	Act(blackjack.Action) error
	// Check says why an action is not legal, or returns nil.
	Check(blackjack.Action) error
	// Cost returns the stake that an action would add.
	Cost(blackjack.Action) money.Cents
	// SetSide stakes a side bet with every later bet, or takes it down if stake is 0.
	SetSide(name string, stake money.Cents) error
	// SetAces changes who values aces, from the next round.
	SetAces(blackjack.AceMode)
	// TopUp adds to the balance.
	TopUp(money.Cents) error
	// Next returns the next thing that has happened, the player's own moves
	// included. It never waits: ok is false if there is nothing. An error is final.
	Next() (update Update, ok bool, err error)
	// Changed receives when Next may have something. It is nil for a local seat,
	// which changes only when the player acts.
	Changed() <-chan struct{}
}

// Update is one change to a table. It has been saved.
type Update struct {
	Events []blackjack.Event
	// Refilled is set when the shoe ran out, and took its discards back.
	Refilled bool
	// Shuffled is set when the round ended with the cut card out.
	Shuffled bool
	// Failures are the errors of scripts. The round has already allowed for them.
	Failures []error

	// The rest comes only from a table on a server.

	// Skipped is set when some events were missed, so that there is only the view to go by.
	Skipped bool
	Notices []words.Notice
	// Alarms say why shuffles failed their check. They are safe to show.
	Alarms []string
}
