package shared

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/order"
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
// only the last record's can be missing, and each names the journal it is for.
type tableLog struct {
	tableID string
	fs      disk.FS
	path    string
	witness witness
	// writer is nil while the log is closed.
	writer *journal.Writer
	// saved is the last record that is known to be on the disk, and tried is the last that was sent there.
	saved, tried string
	records      int
}

func lastOnly(string) (enough bool) { return true }

// open opens the log for writing, and returns its state.
func (l *tableLog) open() (state, error) {
	writer, records, err := journal.Open(l.fs, l.path, lastOnly)
	if err != nil {
		return state{}, l.unreadable(err)
	}
	s, err := l.stateAt(records[0])
	if err != nil {
		_ = writer.Close() // Nothing was written.
		return state{}, err
	}
	l.writer, l.saved, l.records = writer, records[0].Text, records[0].Seq
	return s, nil
}

// read returns the log's state. It takes no lock and writes nothing.
func (l *tableLog) read() (state, error) {
	records, err := journal.Recent(l.fs, l.path, lastOnly)
	if err != nil {
		return state{}, l.unreadable(err)
	}
	return l.stateAt(records[0])
}

func (l *tableLog) unreadable(err error) error {
	if !errors.Is(err, journal.ErrDamaged) {
		return err
	}
	return fault.New("%w", err).
		WithHint("table %s cannot open: restore its log from a backup, or move it away to call off its open round and return the stakes", l.tableID)
}

// stateAt decodes the last record, with what those before it say of the journals.
func (l *tableLog) stateAt(last journal.Record) (state, error) {
	s, err := decodeState(last.Text)
	if err != nil {
		return state{}, fault.New("%s, line %d: %w", l.path, last.Seq, err).
			WithHint("a newer twentyone may have written it; if not, move it away to call off its open round and return the stakes")
	}
	if s.Table != "" && s.Table != l.tableID {
		return state{}, fault.New("%s is a copy of the log of table %.32q, and is not used", l.path, s.Table).
			WithHint("move it out of the folder: table %s stays shut until then", l.tableID)
	}
	past := past{}
	for record, intact := range journal.Salvage(l.fs, l.path) {
		if intact && record.Seq < last.Seq {
			past.add(record, s.Version)
		}
	}
	past.complete(&s, l.witness.version() == s.Version)
	return s, nil
}

// append adds a state to the log, or starts the log with it.
func (l *tableLog) append(s *state) (err error) {
	s.Table = l.tableID
	// A version that does not check where a journal stands relies on stakes coming first.
	order.Sort(s.Due, func(a, b posting) int { return cmp.Compare(a.Change, b.Change) })
	if l.tried, err = encodeState(s); err != nil {
		return err
	}
	disk.AwaitUnlocked(filepath.Join(filepath.Dir(l.path), backupLock), backupWait)
	if l.writer == nil {
		return l.replace(l.tried)
	}
	if l.records, err = l.writer.Append(l.tried); err == nil {
		l.saved = l.tried
	}
	return adviseOnLog(err)
}

// adviseOnLog replaces the hint for a file that was replaced, which is meant for an account's.
func adviseOnLog(err error) error {
	if !errors.Is(err, journal.ErrReplaced) {
		return err
	}
	return fault.New("%w", err).WithHint("leave the server running: it writes the log again, and any copy beside it may then be deleted")
}

// compact starts a long log again from its state, whose postings must have been made.
func (l *tableLog) compact(s state) (err error) {
	if l.records < compactAfter {
		return nil
	}
	s.Seen = map[uuid.UUID]mark{}
	for _, p := range s.Players {
		s.Seen[p.ID] = s.seen[p.ID]
	}
	if l.tried, err = encodeState(&s); err != nil {
		return err
	}
	return l.replace(l.tried)
}

// replace makes one record the whole log.
func (l *tableLog) replace(record string) (err error) {
	if err := l.close(); err != nil {
		return err
	}
	if err := disk.MakeDir(l.fs, filepath.Dir(l.path)); err != nil {
		return err
	}
	if err := journal.Create(l.fs, l.path, record); err != nil {
		return err
	}
	l.saved, l.records = record, 1
	l.writer, _, err = journal.Open(l.fs, l.path, lastOnly)
	return err
}

// restore writes the last saved record again if the file no longer ends with it,
// and reports whether it did. The file that was in its place is kept.
func (l *tableLog) restore() (restored bool, err error) {
	records, err := journal.Recent(l.fs, l.path, lastOnly)
	switch {
	case err == nil && (records[0].Text == l.saved || records[0].Text == l.tried):
		return false, nil
	case err == nil || errors.Is(err, journal.ErrDamaged):
		err = l.fs.Rename(l.path, l.path+".replaced-"+uuid.NewString()[:8])
	case errors.Is(err, fs.ErrNotExist):
		err = nil
	}
	if err != nil {
		return false, err
	}
	return true, errors.Join(l.replace(l.saved), l.close())
}

func (l *tableLog) close() error {
	l.witness.close()
	if l.writer == nil {
		return nil
	}
	err := l.writer.Close()
	l.writer = nil
	return adviseOnLog(err)
}
