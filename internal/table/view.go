// Package table runs rounds: it joins a shoe, the rules and an account, and
// saves each move before it lets anyone see it.
package table

import (
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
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

	Round blackjack.View     // open, or the last one of this sitting
	Start odds.Shoe          // the cards that were left when Round was dealt
	Seat  int                // in Round, or -1 for someone who was not dealt in
	Names []string           // of the round's seats, if the player has company
	Legal []blackjack.Action // empty between rounds

	Room Room // zero at a table of one's own
}

// Open reports whether a round waits on the player.
func (v View) Open() bool { return len(v.Legal) > 0 }

// Mine returns the player's part of the round.
func (v View) Mine() blackjack.SeatView {
	if v.Seat < 0 || v.Seat >= len(v.Round.Seats) {
		return blackjack.SeatView{}
	}
	return v.Round.Seats[v.Seat]
}

// Hand returns the hand that an open round waits on.
func (v View) Hand() blackjack.Hand { return v.Mine().Hands[v.Round.Hand] }

// Room is what a table on a server adds to a [View].
type Room struct {
	Name, Code string
	Terms      Terms    // as they will be for the next round
	Present    []string // everyone with a seat
	Commitment string

	Seated, Host bool
	Playing      bool
	Turn         string      // names the question for the player, if there is one
	Answered     bool        // the player's answer has yet to show in the view
	Placed       money.Cents // the player's bet for this round
	Waiting      []string    // the others that the table waits on
	Deadline     time.Time   // zero if no clock runs

	Retry  time.Time // of the next attempt to connect; zero while connected
	Unfair bool      // a shuffle has failed its check
}

// MayBet reports whether the table waits for the player's bet.
func (r Room) MayBet() bool { return r.Turn != "" && !r.Playing }

// Amendment is a host's change to a table on a server. What is left out stays.
type Amendment struct {
	Table  string            `json:"table,omitempty"`
	Rules  map[string]string `json:"rules,omitempty"`
	MinBet money.Cents       `json:"min_bet_cents,omitempty"`
	MaxBet money.Cents       `json:"max_bet_cents,omitempty"`
	TurnMs int64             `json:"turn_ms,omitempty"`
	Pace   string            `json:"pace,omitempty"`
	Bots   []string          `json:"bots,omitzero"`
}

// Placing is a row of a server's scoreboard, as its clients read it.
type Placing struct {
	Rank     int         `json:"rank"`
	Name     string      `json:"name"`
	Rounds   int         `json:"rounds"`
	Net      money.Cents `json:"net_cents"`
	Accuracy *float64    `json:"accuracy_percent"` // nil until the decisions are priced
}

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

	// The rest comes only from a table on a server.
	Skipped bool // some events were missed, so there is only the view to go by
	Notices []string
	Alarms  []string // of shuffles that failed their check
}
