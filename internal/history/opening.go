package history

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Practice says why a round's cards could have been known beforehand.
type Practice uint8

// The kinds of practice. The zero Practice is a fair shoe.
const (
	Seeded Practice = iota + 1
	Stacked
)

var practiceNames = enum.Names[Practice]{"", "seeded", "stacked"}

func (p Practice) String() string { return practiceNames.Name(p) }

// MarshalText writes the name.
func (p Practice) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// Opening is what a round began with.
type Opening struct {
	Bet      money.Cents
	Table    string
	Rules    blackjack.Rules
	Aces     blackjack.AceMode
	MayTopUp bool
	Practice Practice
	// Shoe is the cards that were left, by value.
	Shoe odds.Shoe
	// Sitting is the number of the sitting's first round.
	Sitting int

	Sides []blackjack.SideBet
	// HouseRules and SideBets are the round's scripts, which only resuming needs.
	HouseRules, SideBets []ScriptRef
	// Others are the other seats, in order.
	Others []OtherSeat
	// Place is how many of Others come before the player's seat.
	Place int
}

// ScriptRef names a script as it was when a round began.
type ScriptRef struct{ Name, Hash string }

// OtherSeat is a seat that is not the player's. Its balance is not stored,
// so it is replayed with [UnlimitedFunds].
type OtherSeat struct {
	Name  string
	Bet   money.Cents
	Aces  blackjack.AceMode
	Sides []blackjack.SideBet
	// Script is the hash of a bot's script, if it has one.
	Script string
}

// UnlimitedFunds stands in for a balance that a round's notes do not hold. With it
// a seat is made every offer, and one player's balance stays out of another's journal.
const UnlimitedFunds = 100 * money.MaxAmount

// Seats returns the round's seats, given the player's balance before the bet.
func (o Opening) Seats(funds money.Cents) []blackjack.Seat {
	seats := make([]blackjack.Seat, 0, len(o.Others)+1)
	for _, other := range o.Others {
		seats = append(seats, blackjack.Seat{Bet: other.Bet, Funds: UnlimitedFunds, Aces: other.Aces, Sides: other.Sides})
	}
	mine := blackjack.Seat{Bet: o.Bet, Funds: funds, Aces: o.Aces, MayTopUp: o.MayTopUp, Sides: o.Sides}
	return slices.Insert(seats, min(o.Place, len(seats)), mine)
}

// Names returns who has each seat, with "" for the player, or nil if they are alone.
func (o Opening) Names() (names []string) {
	if len(o.Others) == 0 {
		return nil
	}
	for _, other := range o.Others {
		names = append(names, other.Name)
	}
	return slices.Insert(names, min(o.Place, len(names)), "")
}
