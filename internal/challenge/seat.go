package challenge

import (
	"context"
	"errors"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// What a challenge refuses.
var (
	ErrNoTopUps   error = fault.Input("the challenge has no top-ups").WithHint("it is played on its own chips, apart from your balance")
	ErrNoSideBets error = fault.Input("the challenge has no side bets").WithHint("bet on the hand alone")
	ErrOneSpot    error = fault.Input("the challenge is played on one spot").WithHint("bet one amount")
)

// Seat is a [table.Seat] at a challenge. Its view's Balance is the challenge's chips.
//
// After an error that is not bad input, nothing more can be played: the move
// may or may not be on disk, and only the next [Open] can tell.
type Seat struct {
	attempt *Attempt
	folder  folder
	player  string
	aces    blackjack.AceMode
	// writer is nil until the attempt has a file.
	writer *journal.Writer

	sitting table.Sitting
	view    table.View
	updates []table.Update
	failure error
}

var _ table.Seat = (*Seat)(nil)

// Open seats an account at a challenge, where it left off. If the account has
// finished the code, the seat is at a replay. No file is made before the first bet.
//
// The account must stay open until [Seat.Close]: that keeps out a second game,
// a deletion and a restore. Nothing is written to its journal.
func Open(store *account.Store, a *account.Account, code Code) (*Seat, error) {
	info := a.Info()
	return folderOf(disk.OS, store.Dir(), info.ID).open(info.Name, code)
}

func (f folder) open(player string, code Code) (*Seat, error) {
	go goldChances[code.ruleSet()]()
	attempt, err := f.read(code, false)
	if err == nil && attempt.finished() {
		attempt, err = f.replayOf(code)
	}
	if err != nil {
		return nil, err
	}
	s := &Seat{attempt: attempt, folder: f, player: player}
	if attempt.filed {
		if s.writer, err = f.openWriter(s.path()); err != nil {
			return nil, err
		}
	}
	s.refresh()
	return s, nil
}

func (s *Seat) path() string { return s.folder.path(s.attempt.code, s.attempt.replay) }

// createFile starts the attempt's file. All that it can replace is a finished replay.
func (s *Seat) createFile() (err error) {
	if err := disk.MakeDir(s.folder.fs, s.folder.dir); err != nil {
		return err
	}
	if err := journal.Create(s.folder.fs, s.path(), header(s.attempt.code)); err != nil {
		return err
	}
	s.writer, err = s.folder.openWriter(s.path())
	return err
}

// Close leaves the challenge. Every move is already saved.
func (s *Seat) Close() error {
	writer := s.writer
	s.writer = nil
	if s.failure == nil {
		s.failure = lang.NewError("the challenge has been left")
	}
	if writer == nil {
		return nil
	}
	return writer.Close()
}

// Progress says how the challenge stands after the last move that was saved.
func (s *Seat) Progress() Progress { return s.attempt.Progress() }

// Result is [Attempt.Result] for the attempt that is played at this seat.
func (s *Seat) Result(ctx context.Context) (Result, error) { return s.attempt.Result(ctx) }

// View returns the table as of the last move that was saved. For a player with less
// than the stage's minimum, the minimum of its Next is all that they have.
func (s *Seat) View() table.View { return s.view }

// Events returns every event so far of the round in the view.
func (s *Seat) Events() []blackjack.Event {
	if s.failure != nil || len(s.view.Round.Seats) == 0 {
		return nil
	}
	return s.attempt.round.Events
}

// Bet opens the next round, with one stake.
func (s *Seat) Bet(stakes ...money.Cents) error {
	switch {
	case s.failure != nil:
		return s.failure
	case len(stakes) != 1:
		return ErrOneSpot
	}
	m, err := s.attempt.deal(stakes[0], s.aces)
	if err != nil {
		return err
	}
	s.updates = nil
	return s.finish(m)
}

// Act answers the open round's question.
func (s *Seat) Act(action blackjack.Action) error {
	if err := s.Check(action); err != nil {
		return err
	}
	m, err := s.attempt.act(action)
	if err != nil {
		return err
	}
	return s.finish(m)
}

// finish saves a move, and only then shows it.
func (s *Seat) finish(m move) error {
	if s.failure = s.save(m); s.failure != nil {
		return s.failure
	}
	if m.round.Over() {
		s.sitting.Rounds++
		s.sitting.Net += s.attempt.noted.Net
	}
	s.updates = append(s.updates, table.Update{Events: m.events})
	s.refresh()
	return nil
}

func (s *Seat) save(m move) error {
	if s.writer == nil {
		if err := s.createFile(); err != nil {
			return err
		}
	}
	m.time = time.Now().UTC().Truncate(time.Second)
	if _, err := s.writer.Append(m.String()); err != nil {
		return err
	}
	return s.attempt.keep(m, m.time)
}

// Check says why an action is not legal, or returns nil.
func (s *Seat) Check(action blackjack.Action) error {
	if s.failure != nil {
		return s.failure
	}
	err := s.attempt.checkAction(action)
	if errors.Is(err, blackjack.ErrFunds) {
		return fault.Input("%w", err).WithHint("the challenge has no top-ups: choose another move")
	}
	return err
}

// Cost returns the stake that an action would add.
func (s *Seat) Cost(action blackjack.Action) money.Cents {
	if !s.attempt.open() {
		return 0
	}
	return s.attempt.round.Cost(action)
}

// SetSide refuses with [ErrNoSideBets].
func (s *Seat) SetSide(string, money.Cents) error { return ErrNoSideBets }

// TopUp refuses with [ErrNoTopUps].
func (s *Seat) TopUp(money.Cents) error { return ErrNoTopUps }

// SetAces changes who values aces, from the next round.
func (s *Seat) SetAces(mode blackjack.AceMode) { s.aces = mode }

// Next returns what the oldest move caused that it has not returned yet. A new
// bet drops what is left of the round before.
func (s *Seat) Next() (_ table.Update, ok bool, _ error) {
	if len(s.updates) == 0 {
		return table.Update{}, false, nil
	}
	oldest := s.updates[:1]
	s.updates = s.updates[1:]
	return oldest[0], true, nil
}

// Changed returns nil, because the table changes only when the player acts.
func (s *Seat) Changed() <-chan struct{} { return nil }

func (s *Seat) refresh() {
	a := s.attempt
	next := a.code.table(a.number(), a.settledChips())
	cards := 52 * next.Rules.Decks
	s.view = table.View{
		Player: s.player, Balance: a.chips, Sitting: s.sitting,
		Next: next, Name: next.Name, Rules: next.Rules, Shoe: table.Gauge{Left: cards, Size: cards},
	}
	if a.round == nil {
		return
	}
	s.view.LastBets = a.round.Opening.Bets()
	if a.open() || s.sitting.Rounds > 0 {
		s.view.Round = a.round.View()
		s.view.Start = a.round.Opening.Shoe
	}
	if a.open() {
		s.view.Shoe = a.round.Shoe.Gauge()
		s.view.Legal = a.round.Legal()
	}
}
