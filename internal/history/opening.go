package history

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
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

// Name returns what a player calls such a shoe, in the language that the program speaks.
func (p Practice) Name() string {
	switch p {
	case Seeded:
		return lang.Text("{shoe}seeded")
	case Stacked:
		return lang.Text("{shoe}stacked")
	default:
		return p.String()
	}
}

// MarshalText writes the name.
func (p Practice) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// MaxSpots is how many neighbouring seats one player may take.
const MaxSpots = ruleset.MaxSpots

// Opening is what a round began with.
type Opening struct {
	// Bet is the stake on the player's first spot, and MoreBets are those on any others.
	Bet      money.Cents
	MoreBets []money.Cents
	Table    string
	Rules    blackjack.Rules
	Aces     blackjack.AceMode
	MayTopUp bool
	Practice Practice
	// Shoe is the cards that were left, by value.
	Shoe odds.Shoe
	// Sitting is the number of the sitting's first round.
	Sitting int

	// Sides are staked on each spot.
	Sides []blackjack.SideBet
	// HouseRules and SideBets are the round's scripts, which only resuming needs.
	HouseRules, SideBets []ScriptRef
	// Others are the other seats, in order.
	Others []OtherSeat
	// Place is how many of Others come before the player's spots.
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
	seats := make([]blackjack.Seat, 0, len(o.Others)+o.Spots())
	for _, other := range o.Others {
		seats = append(seats, blackjack.Seat{Bet: other.Bet, Funds: UnlimitedFunds, Aces: other.Aces, Sides: other.Sides})
	}
	mine := blackjack.Seat{Bet: o.Bet, Funds: funds, Aces: o.Aces, MayTopUp: o.MayTopUp, Sides: o.Sides}
	seats = slices.Insert(seats, o.first(), mine)
	mine.SharesFunds = true
	for i, bet := range o.MoreBets {
		mine.Bet = bet
		seats = slices.Insert(seats, o.first()+1+i, mine)
	}
	return seats
}

// Spots is how many seats the player has.
func (o Opening) Spots() int { return 1 + len(o.MoreBets) }

// Bets returns the player's opening stakes, one a spot.
func (o Opening) Bets() []money.Cents { return append([]money.Cents{o.Bet}, o.MoreBets...) }

// TotalBet adds up the player's opening stakes.
func (o Opening) TotalBet() money.Cents {
	sum := o.Bet
	for _, bet := range o.MoreBets {
		sum += bet
	}
	return sum
}

// Own returns the player's seats, in order.
func (o Opening) Own() []int {
	own := make([]int, o.Spots())
	for i := range own {
		own[i] = o.first() + i
	}
	return own
}

// Owns reports whether a seat is one of the player's.
func (o Opening) Owns(seat int) bool { return seat >= o.first() && seat < o.first()+o.Spots() }

func (o Opening) first() int { return min(o.Place, len(o.Others)) }

// Names returns who has each seat, with "" for each of the player's, or nil if there is only one.
func (o Opening) Names() (names []string) {
	if len(o.Others)+o.Spots() == 1 {
		return nil
	}
	for _, other := range o.Others {
		names = append(names, other.Name)
	}
	return slices.Insert(names, o.first(), make([]string, o.Spots())...)
}
