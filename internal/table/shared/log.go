package shared

import (
	"cmp"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
)

const (
	logSuffix = ".log"
	// compactAfter is how many records a log holds before it starts again from the last.
	compactAfter = 256
	// A backup holds backupLock while it measures the logs and journals. A change
	// waits for that, but no longer than backupWait.
	backupLock = "lock"
	backupWait = time.Second
)

// tableLog is the truth of a shared table, whose rounds span several journals.
//
// Each record is the table's whole state, with the postings that the last change
// owes. They are made after the record is synced and before anyone is told. So
// only the last record's can be missing, and their keys make it safe to post them again.
type tableLog struct {
	tableID  string
	fs       disk.FS
	path     string
	accounts *Accounts
	// writer is nil while the log is closed.
	writer *journal.Writer
}

// open returns the log's last two states, or its only one.
func (l *tableLog) open() ([]state, error) {
	read := 0
	writer, records, err := journal.Open(l.fs, l.path, func(string) (enough bool) {
		read++
		return read >= 2
	})
	if err != nil {
		return nil, fault.New("%w", err).
			WithHint("table %s cannot open: restore its log from a backup, or move it away to give up its open round", l.tableID)
	}
	states := make([]state, len(records))
	for i, record := range records {
		if err := json.Unmarshal([]byte(record.Text), &states[i]); err != nil {
			_ = writer.Close()
			return nil, fault.New("%s, line %d: %w", l.path, record.Seq, err).WithHint("a newer twentyone may have written it")
		}
	}
	l.writer = writer
	return states, nil
}

// recover opens the log, makes the last record's postings, and returns the state.
//
// If that record's stake is refused, the player has spent the money elsewhere since
// the crash. Nobody was told of that change and no posting of it was made, so the
// table goes back to the record before.
func (l *tableLog) recover() (state, error) {
	states, err := l.open()
	if err != nil {
		return state{}, err
	}
	last := states[len(states)-1]
	err = l.post(last.Due)
	if errors.Is(err, account.ErrFunds) && len(states) > 1 {
		last, err = states[0], nil
	}
	last.Due = nil
	return last, err
}

// write puts a state in the log, and then makes its postings.
func (l *tableLog) write(s *state) error {
	// Only a stake can be refused, so stakes go first: see recover.
	slices.SortStableFunc(s.Due, func(a, b posting) int { return cmp.Compare(a.Change, b.Change) })
	record, err := json.Marshal(s)
	if err != nil {
		return err
	}
	disk.AwaitUnlocked(filepath.Join(filepath.Dir(l.path), backupLock), backupWait)
	seq, err := l.writer.Append(string(record))
	if err != nil {
		return err
	}
	if err := l.post(s.Due); err != nil {
		return err
	}
	s.Due = nil
	if seq >= compactAfter {
		return l.restart(s)
	}
	return nil
}

func (l *tableLog) post(postings []posting) error {
	for _, due := range postings {
		key := account.Key{Table: l.tableID, Round: due.Round, Step: due.Step}
		err := l.accounts.Use(due.Account, func(a *account.Account) error {
			return a.Post(account.Posting{Key: key, Change: due.Change, Staked: due.Staked, Note: due.Note})
		})
		// An account can be deleted only with nothing staked, so then it is owed nothing.
		if err != nil && !errors.Is(err, account.ErrPosted) && !errors.Is(err, account.ErrNotFound) {
			return err
		}
	}
	return nil
}

// restart replaces the log with one state, which must owe nothing.
func (l *tableLog) restart(s *state) error {
	record, err := json.Marshal(s)
	if err := errors.Join(err, l.close()); err != nil {
		return err
	}
	if err := disk.MakeDir(l.fs, filepath.Dir(l.path)); err != nil {
		return err
	}
	if err := journal.Create(l.fs, l.path, string(record)); err != nil {
		return err
	}
	_, err = l.open()
	return err
}

func (l *tableLog) close() error {
	if l.writer == nil {
		return nil
	}
	err := l.writer.Close()
	l.writer = nil
	return err
}
