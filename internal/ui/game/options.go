package game

import (
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/challenge"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// Options are what the command line settles before the game starts. They hold
// for this run; only what the player chooses in the game is remembered.
type Options struct {
	// Account is whom to log in, and Password is theirs. If empty, they are asked for.
	Account, Password string
	// Aces, Coach and CountMode are left to the account if they are nil.
	Aces      *blackjack.AceMode
	Coach     *config.CoachMode
	CountMode *config.CountMode
	// Counter keeps the count. Without a system, it is Hi-Lo.
	Counter strategy.Counter
	Pace    config.Pace
	Color   bool
	// Display is the screen's. Changes to it are saved in the data folder DisplayDir, unless that is empty.
	Display    config.Display
	DisplayDir string
	// Warnings are shown once, at the start.
	Warnings []error
	// Clock is the real one if it is nil.
	Clock clockwork.Clock

	// Server is where to play. If it is nil, the player has a table of their own,
	// which the fields below describe.
	Server *Server

	Store *account.Store
	// Table applies the flags to the table that an account last chose.
	Table    func(remembered string) (ruleset.Table, error)
	Practice table.Practice
	// Bots are levels, or the files of scripts. If it is nil, they are left to the account.
	Bots []string
	// Spots is how many the player takes. If it is 0, that is left to the account.
	Spots int
	// Challenge, if not nil, is where the player goes once they have logged in.
	Challenge *challenge.Code
}

// Server is a server, and the table to go to there.
type Server struct {
	Lobby
	// Table is an ID, and Code is a private table's. Either or both may be empty.
	Table, Code string
	Watch       bool
}

// Lobby is a server before a table is chosen. Its texts are safe to show.
type Lobby interface {
	Address() string
	// Exposed reports whether a password would cross a network in the clear.
	Exposed() bool
	Register(name, password string, deposit money.Cents) error
	Login(name, password string) error
	Guest() error
	// Logout ends the login, if there is one. An account loses its seat with its last login.
	Logout() error
	// Seated returns the table at which the account has a seat, or "".
	Seated() (id string, err error)
	// Vacate gives up the seat at that table, unless a bet is down.
	Vacate(id string) error
	Tables() ([]wire.Summary, error)
	Open(private bool) (id string, err error)
	// Enter takes a code, or any text that holds a code or a link.
	Enter(pasted string) (id string, err error)
	Invite(id string) (wire.Invite, error)
	Join(id string, watch bool, aces blackjack.AceMode) (SharedSeat, error)
}

// SharedSeat is what only a seat at a shared table can do.
type SharedSeat interface {
	table.Seat
	Scoreboard(allTables bool) ([]wire.Score, error)
	Amend(wire.Amendment) error
	// ComeBack has the deal wait again for a player who was away.
	ComeBack() error
	// Leave gives up the seat.
	Leave() error
	// Close stops following the table, and keeps the seat.
	Close()
}

// ownSeat is what only a seat at a table of one's own can do.
type ownSeat interface {
	SetTable(ruleset.Table) error
	ClearRound()
	SetBots(levels []string) error
	Withdraw(money.Cents) error
	Rename(name string) error
}
