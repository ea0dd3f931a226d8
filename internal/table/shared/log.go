package table

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// A shared round spans several journals, so its truth is the table's log. Each
// record there is the table's whole state, with the postings that the last change
// owes. They are made after the record is synced and before anyone is told, so
// only the last record's can be missing, and their keys make it safe to post them again.

// state is a record of a table's log. Its JSON is a stored format.
type state struct {
	Version int64     `json:"version"`
	Name    string    `json:"name"`
	Host    uuid.UUID `json:"host,omitzero"`
	Code    string    `json:"code,omitempty"` // of a private table
	Closed  bool      `json:"closed,omitempty"`
	Setup   Setup     `json:"setup"`
	Next    *Setup    `json:"next,omitempty"` // from the next round
	Players []*person `json:"players"`        // by seat
	// Round and Step key the postings. Rounds keep rising even if the ID is used again.
	Round   int     `json:"round"`
	Step    int     `json:"step"`
	Shoe    Proof   `json:"shoe"` // its Decks is 0 until its first deal
	Retired []Proof `json:"retired,omitempty"`
	// Steps are the open round's notes, one for the deal and each seat's action.
	Steps []seatStep `json:"steps,omitempty"`
	First string     `json:"first,omitempty"` // whose seat the deal's note is written from
	Due   []due      `json:"due,omitempty"`
}

// person is a seat that someone holds.
type person struct {
	ID      uuid.UUID           `json:"id"`
	Name    string              `json:"name"`
	Seat    int                 `json:"seat"`  // from 0
	Since   int                 `json:"since"` // the round at which they sat down
	Order   int64               `json:"order"` // and the version
	Aces    blackjack.AceMode   `json:"aces"`
	Bet     money.Cents         `json:"bet,omitempty"` // in this round
	Sides   []blackjack.SideBet `json:"sides,omitempty"`
	Seed    string              `json:"seed,omitempty"`
	Funds   money.Cents         `json:"funds,omitempty"`  // before that bet
	Missed  int                 `json:"missed,omitempty"` // bets in a row that the clock ran out on
	Leaving bool                `json:"leaving,omitempty"`
	// Rounds, Net and LastBet are of the time since they sat down.
	Rounds  int         `json:"rounds,omitempty"`
	Net     money.Cents `json:"net,omitempty"`
	LastBet money.Cents `json:"last_bet,omitempty"`

	account *account.Account
	place   int       // their seat in the round's events, or -1
	active  time.Time // when they sat down or last bet
}

type seatStep struct {
	Place int    `json:"place"`
	Note  string `json:"note"`

	step history.Step
}

type due struct {
	Account uuid.UUID   `json:"account"`
	Change  money.Cents `json:"change"`
	Staked  money.Cents `json:"staked"`
	Note    string      `json:"note,omitempty"`
	Round   int         `json:"round"`
	Step    int         `json:"step"`
}

const (
	logSuffix = ".log"
	// compactAfter is how many records a log holds before it starts again from the last.
	compactAfter = 256
)

func (b *Bank) logDir() string { return filepath.Join(b.Store.Dir(), "shared") }

func (b *Bank) logPath(id string) string { return filepath.Join(b.logDir(), id+logSuffix) }

// Logs returns the IDs of the tables that have a log, open or closed.
func (b *Bank) Logs() (ids []string, err error) {
	files, err := b.FS.List(b.logDir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, disk.ReadError(b.logDir(), err)
	}
	for _, file := range files {
		if id, ok := strings.CutSuffix(file, logSuffix); ok {
			ids = append(ids, id)
		}
	}
	return ids, nil
}

// openLog returns a log's last two states, or its only one.
func (b *Bank) openLog(id string) (*journal.Writer, []state, error) {
	read := 0
	log, records, err := journal.Open(b.FS, b.logPath(id), func(string) bool { read++; return read >= 2 })
	if err != nil {
		return nil, nil, fault.New("%w", err).
			WithHint("table %s cannot open: restore its log from a backup, or move it away to give up its open round", id)
	}
	states := make([]state, len(records))
	for i, record := range records {
		if err := json.Unmarshal([]byte(record.Text), &states[i]); err != nil {
			_ = log.Close()
			return nil, nil, fault.New("%s, line %d: %w", b.logPath(id), record.Seq, err).WithHint("a newer twentyone may have written it")
		}
	}
	return log, states, nil
}

// write puts the state in the log, and then makes its postings.
func (t *Shared) write() error {
	// Only a stake can be refused, so stakes go first: see [Shared.recover].
	slices.SortStableFunc(t.Due, func(a, b due) int { return cmp.Compare(a.Change, b.Change) })
	record, err := json.Marshal(&t.state)
	if err != nil {
		return err
	}
	seq, err := t.log.Append(string(record))
	if err != nil {
		return err
	}
	if err := t.post(); err != nil || seq < compactAfter {
		return err
	}
	return t.restartLog()
}

func (t *Shared) post() error {
	for _, d := range t.Due {
		posting := account.Posting{Key: account.Key{Table: t.id, Round: d.Round, Step: d.Step}, Change: d.Change, Staked: d.Staked, Note: d.Note}
		err := t.bank.Use(d.Account, func(a *account.Account) error { return a.Post(posting) })
		// An account can be deleted only with nothing staked, so then it is owed nothing.
		if err != nil && !errors.Is(err, account.ErrPosted) && !errors.Is(err, account.ErrNotFound) {
			return err
		}
	}
	t.Due = nil
	return nil
}

// restartLog replaces the log with the state alone, which must owe nothing.
func (t *Shared) restartLog() error {
	record, err := json.Marshal(&t.state)
	if t.log != nil {
		err, t.log = errors.Join(err, t.log.Close()), nil
	}
	if err == nil {
		err = disk.MakeDir(t.bank.FS, t.bank.logDir())
	}
	if err == nil {
		err = journal.Create(t.bank.FS, t.bank.logPath(t.id), string(record))
	}
	if err == nil {
		t.log, _, err = t.bank.openLog(t.id)
	}
	return err
}
