package shared

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// state is a record of a table's log. Its JSON is a stored format.
type state struct {
	Version int64 `json:"version"`
	// Table gives away a log that was copied to another table's name. It is "" in a log that does not say.
	Table string    `json:"table,omitempty"`
	Name  string    `json:"name"`
	Host  uuid.UUID `json:"host,omitzero"`
	// Code makes the table private.
	Code   string `json:"code,omitempty"`
	Closed bool   `json:"closed,omitempty"`
	Setup  Setup  `json:"setup"`
	// Next replaces Setup once no bet is down.
	Next *Setup `json:"next,omitempty"`
	// Players are in the order of their seats.
	Players []*person `json:"players"`
	// Round and Step key the postings. Rounds keep rising even if the table's ID is used again.
	Round int `json:"round"`
	Step  int `json:"step"`
	// OpenedAfter is the last round of earlier tables with this ID.
	OpenedAfter int `json:"opened_after,omitempty"`
	// Shoe has no decks until its first deal.
	Shoe    wire.Proof   `json:"shoe"`
	Retired []wire.Proof `json:"retired,omitempty"`
	// ShoeDoubted has the shoe replaced as soon as no round is open.
	ShoeDoubted bool `json:"shoe_doubted,omitempty"`
	// Steps are the open round's notes, one for the deal and one for each action.
	Steps []seatStep `json:"steps,omitempty"`
	// First names the player from whose seat the deal's note is written.
	First string `json:"first,omitempty"`
	// Due has the postings that the last change owes.
	Due postings `json:"due,omitempty"`
	// Owed has earlier postings whose journal was out of reach, or was not the one they were made for.
	Owed postings `json:"owed,omitempty"`
	// Out has the accounts that take no part in this round's money.
	Out []uuid.UUID `json:"out,omitempty"`
	// Seen says where journals stood before Due, if the earlier records do not.
	Seen map[uuid.UUID]mark `json:"seen,omitempty"`

	// seen is where each journal stood when the table last knew.
	seen map[uuid.UUID]mark
}

// person is a seat that someone holds.
type person struct {
	ID   uuid.UUID `json:"id"`
	Name string    `json:"name"`
	// Seat counts from 0.
	Seat int `json:"seat"`
	// Since and Order are the round and the version at which they sat down.
	Since int               `json:"since"`
	Order int64             `json:"order"`
	Aces  blackjack.AceMode `json:"aces"`
	// Bet, Sides and Seed are of this round, and Funds is the balance before them.
	Bet   money.Cents         `json:"bet,omitempty"`
	Sides []blackjack.SideBet `json:"sides,omitempty"`
	Seed  string              `json:"seed,omitempty"`
	Funds money.Cents         `json:"funds,omitempty"`
	// Posted is where their journal stands once it has all of this round's postings.
	Posted mark `json:"posted,omitzero"`
	// Missed counts the rounds in a row that were dealt without their bet.
	Missed  int  `json:"missed,omitempty"`
	Leaving bool `json:"leaving,omitempty"`
	// Rounds, Net and LastBet are of the time since they sat down.
	Rounds  int         `json:"rounds,omitempty"`
	Net     money.Cents `json:"net,omitempty"`
	LastBet money.Cents `json:"last_bet,omitempty"`

	// account is nil while it is out of reach, and lastBalance then stands for its balance.
	account     *account.Account
	lastBalance money.Cents
	// place is their seat in the round's events, or -1.
	place int
	// activeAt is when they sat down or last bet.
	activeAt time.Time
}

const (
	// The table stops waiting for a player who has missed this many bets in a row.
	awayAfter = 2
	// A player who has not bet for this long loses their seat.
	idleLimit = 30 * time.Minute
)

func (p *person) balance() money.Cents {
	if p.account == nil {
		return p.lastBalance
	}
	return p.account.Info().Balance
}

func (p *person) clearBet() {
	p.Bet, p.Sides, p.Seed = 0, nil, ""
	p.Funds = 0
	p.Posted = mark{}
}

// stakes is their bet with its side bets.
func (p *person) stakes() money.Cents { return p.Bet + table.SideStakes(p.Sides) }

// away reports whether the deal has stopped waiting for their bet.
func (p *person) away() bool { return p.Leaving || p.account == nil || p.Missed >= awayAfter }

func (p *person) idleAt() time.Time { return p.activeAt.Add(idleLimit) }

// seatStep is the deal, or one seat's action.
type seatStep struct {
	Place int    `json:"place"`
	Note  string `json:"note"`

	// step is what Note says.
	step history.Step
}

func (s *state) roundOpen() bool { return len(s.Steps) > 0 }

func (s *state) anyBet() bool {
	return slices.ContainsFunc(s.Players, func(p *person) bool { return p.Bet > 0 })
}

func (s *state) isOut(id uuid.UUID) bool { return slices.Contains(s.Out, id) }

// nextRound forgets the round, whose bets must be off the table.
func (s *state) nextRound(number int) {
	s.Round = number
	s.Step = 0
	s.Steps = nil
	s.Out = nil
}

// freeSeats counts the seats that no person holds.
func (s *state) freeSeats() int { return blackjack.MaxSeats - len(s.Players) }

// player returns nil for an account that has no seat here.
func (s *state) player(id uuid.UUID) *person {
	if i := slices.IndexFunc(s.Players, func(p *person) bool { return p.ID == id }); i >= 0 {
		return s.Players[i]
	}
	return nil
}

// upcoming returns the setup of the next round.
func (s *state) upcoming() Setup { return *cmp.Or(s.Next, &s.Setup) }

// turn names the question that the table has for p, or is "" if it has none.
// Deciding is the person whom the open round waits on, if any.
func (s *state) turn(p, deciding *person) string {
	switch {
	case p == deciding:
		return fmt.Sprintf("%d.%d", s.Round, len(s.Steps))
	case !s.roundOpen() && p.Bet == 0 && !s.isOut(p.ID):
		return fmt.Sprintf("%d.bet", s.Round)
	}
	return ""
}

// seat gives p the first seat that is free.
func (s *state) seat(p *person) {
	for p.Seat < len(s.Players) && s.Players[p.Seat].Seat == p.Seat {
		p.Seat++
	}
	s.Players = slices.Insert(s.Players, p.Seat, p)
}

// clearSeats removes those who are leaving or out of reach and have nothing at stake, and returns them.
func (s *state) clearSeats() (gone []*person) {
	s.Players = slices.DeleteFunc(s.Players, func(p *person) bool {
		goes := (p.Leaving || p.account == nil) && p.Bet == 0
		if goes {
			gone = append(gone, p)
		}
		return goes
	})
	return gone
}

// owe adds to the one posting that a change makes to p's account.
func (s *state) owe(p *person, change, staked money.Cents, note string) {
	i := slices.IndexFunc(s.Due, func(due posting) bool { return due.Account == p.ID })
	if i < 0 {
		i = len(s.Due)
		s.Step++
		s.Due = append(s.Due, posting{Account: p.ID, Round: s.Round, Step: s.Step, After: new(p.Posted), Parked: s.isOut(p.ID)})
	}
	due := &s.Due[i]
	due.Change += change
	due.Staked = staked
	due.Note = note
	p.Posted = due.result()
}

// funds is p's balance, with what this change has yet to post.
func (s *state) funds(p *person) money.Cents {
	funds := p.balance()
	for _, due := range s.Due {
		if due.Account == p.ID {
			funds += due.Change
		}
	}
	return funds
}
