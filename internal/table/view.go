// Package table runs rounds: it joins a shoe, the rules and an account, and
// saves each move before it lets anyone see it.
package table

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/odds"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// View is all that a seated player may know.
type View struct {
	Player  string
	Balance money.Cents
	LastBet money.Cents // the account's last opening bet, or 0
	Sitting Sitting

	Next       ruleset.Table    // where the next round will be dealt
	Name       string           // of the open round's table, or else of Next
	Rules      blackjack.Rules  // likewise
	Practice   history.Practice // likewise
	HouseRules []string         // likewise, by name
	Shoe       Gauge

	SideBets []string            // that Next offers
	Sides    []blackjack.SideBet // that go with the player's next bet

	Round blackjack.View // open, or the last one of this sitting
	Start odds.Shoe      // the cards that were left when Round was dealt
	Seat  int
	Names []string           // of the round's seats, if the player has company
	Legal []blackjack.Action // empty between rounds
}

// Open reports whether a round waits on the player.
func (v View) Open() bool { return len(v.Legal) > 0 }

// Mine returns the player's part of the round.
func (v View) Mine() blackjack.SeatView {
	if v.Seat >= len(v.Round.Seats) {
		return blackjack.SeatView{}
	}
	return v.Round.Seats[v.Seat]
}

// Hand returns the hand that an open round waits on.
func (v View) Hand() blackjack.Hand { return v.Mine().Hands[v.Round.Hand] }

// Gauge is how full the shoe is.
type Gauge struct{ Left, Size int }

// Sitting sums up play since the player sat down.
type Sitting struct {
	Rounds   int // finished
	Net      money.Cents
	ToppedUp money.Cents
	Cashed   money.Cents
}

// Update is what one move caused. It has been saved.
type Update struct {
	Events   []blackjack.Event
	Refilled bool    // the shoe ran out, and took its discards back
	Shuffled bool    // the round ended with the cut card out
	Failures []error // of scripts, which the round has already allowed for
}
