package table

import (
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// The limits of a shared table's clock.
const (
	MinTurn = 50 * time.Millisecond
	MaxTurn = 10 * time.Minute
)

// ErrSeatedElsewhere refuses a seat to an account that has one at another shared table.
var ErrSeatedElsewhere = lang.NewError("already seated")

// TurnRange says in words how long a turn may last.
func TurnRange() string {
	return lang.Sprintf("{turn}%s to %s", text.Duration(MinTurn), text.Duration(MaxTurn))
}

// View is all that a player may know of a table.
type View struct {
	Player  string
	Balance money.Cents
	// LastBets are the account's last opening stakes, one a spot.
	LastBets []money.Cents
	Sitting  Sitting

	// Next is the table at which the next round will be dealt.
	Next ruleset.Table
	// SideBets names the side bets that Next offers.
	SideBets []string
	// Sides are the side bets that go with the player's next bet.
	Sides []blackjack.SideBet
	// Bots are the levels or scripts of the bots, as they were given.
	Bots []string

	// These describe the open round. Between rounds they describe the next.
	Name       string
	Rules      blackjack.Rules
	Practice   history.Practice
	HouseRules []string
	Shoe       Gauge

	// Round is the open round, or else the last one of this sitting.
	Round blackjack.View
	// Start counts the cards that were in the shoe when Round was dealt.
	Start odds.Shoe
	// Seat is the player's first seat in Round, or -1 for someone who was not dealt in.
	Seat int
	// Names says who has each seat of Round. At a table of one's own it has "" for each
	// of the player's spots, and is empty when there is one seat in all.
	Names []string
	// Legal is empty unless the round waits on the player.
	Legal []blackjack.Action

	// Room is zero at a table of one's own.
	Room Room
}

// Open reports whether a round waits on the player.
func (v View) Open() bool { return len(v.Legal) > 0 }

// Shared reports whether the table is on a server.
func (v View) Shared() bool { return v.Room.Joined }

// Seated reports whether the player has a seat, and does not only watch.
func (v View) Seated() bool { return !v.Shared() || v.Room.Seated }

// MayBet reports whether the table waits for the player's bet.
func (v View) MayBet() bool {
	if v.Shared() {
		return v.Room.Turn != "" && !v.Room.Playing
	}
	return !v.Open()
}

// Own returns the player's seats in Round, in order.
func (v View) Own() []int {
	own := words.OwnSeats(v.Seat, v.Names)
	if v.Shared() && len(own) > 1 {
		own = own[:1]
	}
	return slices.DeleteFunc(own, func(seat int) bool { return seat >= len(v.Round.Seats) })
}

// Mine returns the player's spot that is in turn, or else their first.
func (v View) Mine() blackjack.SeatView {
	own := v.Own()
	switch {
	case len(own) == 0:
		return blackjack.SeatView{}
	case slices.Contains(own, v.Round.Seat):
		return v.Round.Seats[v.Round.Seat]
	}
	return v.Round.Seats[v.Seat]
}

// Staked is what the player still has on the table, on all their spots.
func (v View) Staked() (sum money.Cents) {
	for _, seat := range v.Own() {
		sum += v.Round.Seats[seat].Staked
	}
	return sum
}

// Net is the result of the player's stakes that are settled, on all their spots.
func (v View) Net() (sum money.Cents) {
	for _, seat := range v.Own() {
		sum += v.Round.Seats[seat].Net
	}
	return sum
}

// Hand returns the hand that an open round waits on, on whichever spot.
func (v View) Hand() blackjack.Hand { return v.Mine().Hands[v.Round.Hand] }

// Room is what a table on a server adds to a [View].
type Room struct {
	// Joined is set for every table on a server.
	Joined bool
	Name   string
	// Code admits others to a private table.
	Code string
	// Terms are those of the next round.
	Terms wire.Terms
	// Changes has a phrase for each change that waits for the next round.
	Changes []string
	// Present names everyone with a seat.
	Present []string
	// Commitment is the server's promise of the shoe's order. See [wire.Proof].
	Commitment string

	Seated bool
	Host   bool
	// Away is set when the deal does not wait for the player's bet.
	Away bool
	// Playing is false while bets are taken.
	Playing bool
	// Turn names the question for the player, if there is one.
	Turn string
	// Answered is set while the player's answer has yet to show in the view.
	Answered bool
	// Placed is the player's bet for this round.
	Placed money.Cents
	// Waiting names the others that the table waits on.
	Waiting []string
	// Deadline is zero if no clock runs.
	Deadline time.Time

	// Retry is the time of the next attempt to connect. It is zero while connected.
	Retry time.Time
	// Unfair is set once a shuffle has failed its check.
	Unfair bool
}

// Unseen is how many cards a true count is divided over: those in the shoe, and a hole
// card that is face down.
func (v View) Unseen() int {
	if v.Round.HoleCard {
		return v.Shoe.Left + 1
	}
	return v.Shoe.Left
}

// Gauge is how full the shoe is, in cards.
type Gauge struct{ Left, Size int }

// Sitting sums up the finished rounds and the transfers since the player sat down.
type Sitting struct {
	Rounds   int
	Net      money.Cents
	ToppedUp money.Cents
	Cashed   money.Cents
}
