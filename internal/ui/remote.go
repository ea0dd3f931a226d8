package ui

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

var errUnseated = fault.New("you no longer have a seat at this table").WithHint("join again to take one")

// Remote is a seat at a table that others play at too. What a move causes comes
// by Next, like everyone else's, and only Next moves the view on.
type Remote interface {
	Seat
	Changed() <-chan struct{}
	Next() (update table.Update, ok bool, err error)
	Scoreboard() ([]wire.Score, error)
	Amend(wire.Amendment) error
	Leave() error
	Close()
}

// Lobby is a server, before a table is chosen. Its texts are safe to show.
type Lobby interface {
	Address() string
	Exposed() bool // a password would cross a network in the clear
	Register(name, password string, deposit money.Cents) error
	Login(name, password string) error
	Guest() error
	Seated() (id string, err error)
	Tables() ([]wire.Summary, error)
	Open(private bool) (id string, err error)
	Enter(code string) (id string, err error)
	Join(id string, watch bool, aces blackjack.AceMode) (Remote, error)
}

// Visit is where to play on a server. Of the [Options], those about local
// accounts and tables do not apply to it.
type Visit struct {
	Lobby
	Table, Code string
	Watch       bool
}

// visit is a Visit under way.
type visit struct {
	Visit
	loggedIn bool
}

// destination returns the table to go to without asking, or "".
func (v *visit) destination() (id string, err error) {
	switch {
	case v.Code != "":
		return v.Enter(v.Code)
	case v.Table != "":
		return v.Table, nil
	case !v.Watch:
		if id, err = v.Seated(); id != "" || err != nil {
			return id, err
		}
	}
	tables, err := v.Tables()
	if len(tables) == 1 && (v.Watch || tables[0].Free > 0) {
		return tables[0].ID, err
	}
	return "", err
}

func (v *visit) warning() words.Line {
	if !v.Exposed() {
		return words.Line{}
	}
	return words.Say(words.Loss, "Warning: %s is not encrypted, so others on the network can read your password. Use one that you use nowhere else.", v.Address())
}

func (v *visit) join(o Options, id string, watch bool) (*sitting, error) {
	s := &sitting{count: newTableCount(o, config.CountOff, nil)}
	if o.Aces != nil {
		s.aces = *o.Aces
	}
	if o.Coach != nil {
		s.tutor.mode = *o.Coach
	}
	remote, err := v.Join(id, watch, s.aces)
	if err != nil {
		return nil, err
	}
	s.Seat, s.remote = remote, remote
	s.skipToView()
	if code := s.View().Room.Code; code != "" {
		s.note("This table is private. Friends join with the code %s.", code)
	}
	return s, nil
}

// skipToView puts the teller where the view is, with no events to get there by.
func (s *sitting) skipToView() {
	view := s.View()
	s.teller = words.Narrator{Rules: view.Rules, Seat: view.Seat, Names: view.Names, View: view.Round.Clone()}
}

// next takes a remote table's next update, if there is one.
func (s *sitting) next() (update table.Update, ok bool, err error) {
	turn := s.View().Room.Turn
	if update, ok, err = s.remote.Next(); update.Skipped {
		s.skipToView()
	}
	if s.View().Room.Turn != turn {
		s.tutor.drop()
	}
	return update, ok, err
}

// asked sums up the question that is open: a menu made for another is out of date.
func (s *sitting) asked() string {
	v := s.View()
	return fmt.Sprint(v.Room.Turn, v.Room.Seated, words.Names(v.Legal), v.Next.Limits, v.SideBets)
}

func (s *sitting) noteRemote(update table.Update) {
	for _, notice := range update.Notices {
		s.note("%s", notice.Sentence())
	}
	for _, alarm := range update.Alarms {
		s.notices = append(s.notices, words.Say(words.Loss, "WARNING: THE SHUFFLE FAILED ITS CHECK: %s. Do not trust this server.", alarm))
	}
}

// leaveRemote gives up the seat, unless the player was cut off with a bet down.
func (s *sitting) leaveRemote() (lines []words.Line) {
	defer s.remote.Close()
	room := s.View().Room
	if room.Unfair {
		lines = append(lines, words.Say(words.Loss, "WARNING: a shuffle at this table failed its check."))
	}
	if !room.Seated {
		return lines
	}
	lines = append(lines, s.summary()...)
	if s.atStake() && !s.quit {
		return append(lines, words.Say(words.Info, "Your seat is kept: join again to play on. When the clock runs out, your hand stands."))
	}
	if err := s.remote.Leave(); err != nil {
		return append(lines, words.Say(words.Info, "The server could not be told, so it keeps your seat for a while."))
	}
	if s.atStake() {
		lines = append(lines, words.Say(words.Info, "%s", leavingHand))
	}
	return lines
}

const leavingHand = "Your bet stays on the table, your hand stands, and what it wins goes to your account."

func (s *sitting) atStake() bool {
	room := s.View().Room
	return room.Placed > 0 || room.Answered
}

// waitsFor says whom the table waits on, if that is not the player.
func waitsFor(room table.Room) string {
	switch {
	case room.Turn != "" || len(room.Waiting) == 0:
		return ""
	case room.Playing:
		return "Waiting for " + text.List(room.Waiting, "and")
	}
	return "Waiting for " + text.List(room.Waiting, "and") + " to bet"
}

func secondsTo(t time.Time) int { return int(max(math.Ceil(time.Until(t).Seconds()), 0)) }

func aboutRoom(t wire.Summary) string {
	about := fmt.Sprintf("%d playing, %d free, %s to %s", t.People, t.Free, t.Terms.MinBet.Short(), t.Terms.MaxBet.Short())
	if t.Private {
		about += ", private"
	}
	return about
}

func scoreRows(board []wire.Score) (rows [][]string) {
	for _, p := range board {
		accuracy, skill := "-", "-"
		if p.Accuracy != nil {
			accuracy, skill = fmt.Sprintf("%.0f%%", *p.Accuracy), fmt.Sprint("#", p.SkillRank)
		}
		rows = append(rows, []string{fmt.Sprintf("%d. %s", p.Rank, p.Name), p.Net.Signed(), text.Number(p.Rounds), accuracy, skill})
	}
	return rows
}

func whoIsHere(room table.Room) string {
	if len(room.Present) == 0 {
		return "Nobody is seated."
	}
	return "At the table: " + strings.Join(room.Present, ", ") + "."
}
