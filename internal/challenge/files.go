package challenge

import (
	"cmp"
	"encoding/hex"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/order"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// The endings of a code's two files.
const (
	countedEnding = ".counted"
	replayEnding  = ".replay"
)

// nameBytes is how much of a code's digest names its files.
const nameBytes = 16

// A folder holds one account's challenges. It is named by the account's ID, which
// no rename, deletion or restore changes.
type folder struct {
	fs  disk.FS
	dir string
}

func folderOf(fsys disk.FS, dataDir string, id uuid.UUID) folder {
	return folder{fs: fsys, dir: filepath.Join(dataDir, "challenges", id.String())}
}

func (f folder) path(code Code, replay bool) string {
	digest := code.digest("file")
	name := hex.EncodeToString(digest[:nameBytes])
	if replay {
		return filepath.Join(f.dir, name+replayEnding)
	}
	return filepath.Join(f.dir, name+countedEnding)
}

// Peek returns the attempt at a code that counts for an account, as it stands. If
// there is none, that is one which has not started. It takes no lock and writes nothing.
func Peek(store *account.Store, id uuid.UUID, code Code) (*Attempt, error) {
	return folderOf(disk.OS, store.Dir(), id).read(code, false)
}

// read plays a file's moves again.
func (f folder) read(code Code, replay bool) (*Attempt, error) {
	path := f.path(code, replay)
	if _, err := f.fs.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return newAttempt(code, replay), nil
	}
	if _, err := f.codeIn(path); err != nil {
		return nil, err
	}
	a := newAttempt(code, replay)
	a.filed = true
	for line, err := range journal.Forward(f.fs, path) {
		if err != nil {
			return nil, explain(path, err)
		}
		if line.Seq == 1 {
			continue
		}
		if err := a.playAgain(line.Text); err != nil {
			return nil, damage(path, line.Seq, err)
		}
	}
	return a, nil
}

// replayOf returns the unfinished replay of a finished code, or else a new one. It first
// syncs the counted file, so that no power cut reopens a challenge whose replay has begun.
func (f folder) replayOf(code Code) (*Attempt, error) {
	counted, err := f.openWriter(f.path(code, false))
	if err != nil {
		return nil, err
	}
	if err := counted.Close(); err != nil {
		return nil, err
	}
	replay, err := f.read(code, true)
	if err == nil && replay.finished() {
		return newAttempt(code, true), nil
	}
	return replay, err
}

// openWriter syncs the file and its name, since a game that was killed may not have.
func (f folder) openWriter(path string) (*journal.Writer, error) {
	if err := f.fs.SyncDir(f.dir); err != nil {
		return nil, disk.WriteError(f.dir, err)
	}
	writer, _, err := journal.Open(f.fs, path, lastOnly)
	return writer, explain(path, err)
}

// codeIn reads a file's first record, which must name the code that the file is named for.
func (f folder) codeIn(path string) (Code, error) {
	for first, err := range journal.Forward(f.fs, path) {
		if err != nil {
			return Code{}, explain(path, err)
		}
		code, err := parseHeader(first.Text)
		switch {
		case errors.Is(err, errNewer):
			return Code{}, fault.New("%s is %w", text.Safe(path), err).WithHint("upgrade twentyone")
		case err != nil:
			return Code{}, damage(path, 1, err)
		case path != f.path(code, false) && path != f.path(code, true):
			return Code{}, damage(path, 1, lang.NewError("it names another challenge"))
		}
		return code, nil
	}
	return Code{}, damage(path, 1, lang.NewError("it is empty"))
}

func damage(path string, line int, reason error) error {
	return explain(path, journal.Damage(path, line, reason.Error()))
}

// explain gives an error about a challenge's file its way out.
func explain(path string, err error) error {
	switch {
	case errors.Is(err, journal.ErrDamaged):
		return fault.New("%w", err).
			WithHint("the file was left as it is, and the account is not affected; copy it back from a backup, or move it away to start that challenge afresh")
	case errors.Is(err, disk.ErrLocked):
		return fault.New("%s is %w", text.Safe(path), disk.ErrLocked).WithHint("leave the challenge in the other window first")
	}
	return err
}

// Entry is a finished challenge that counts.
type Entry struct {
	Code Code `json:"code"`
	// Time is when it was finished.
	Time   time.Time   `json:"time"`
	Rounds int         `json:"rounds"`
	Chips  money.Cents `json:"chips_cents"`
	Medal  Medal       `json:"medal"`
}

// Past lists an account's finished challenges, oldest first, without replays. It reads
// only each file's first and last records. If some files cannot be read, it returns
// the others beside the first one's error.
func Past(store *account.Store, id uuid.UUID) ([]Entry, error) {
	return folderOf(disk.OS, store.Dir(), id).past()
}

func (f folder) past() ([]Entry, error) { return f.list(true) }

// Waiting returns how an account's unfinished challenges stand, without replays, the
// last played first. It leaves out any that cannot be read, which [Past] reports.
func Waiting(store *account.Store, id uuid.UUID) (waiting []Progress) {
	f := folderOf(disk.OS, store.Dir(), id)
	entries, _ := f.list(false)
	for _, entry := range slices.Backward(entries) {
		if attempt, err := f.read(entry.Code, false); err == nil {
			waiting = append(waiting, attempt.Progress())
		}
	}
	return waiting
}

// list returns the counted attempts that are finished, or else those that are under way, oldest first.
func (f folder) list(wantFinished bool) (entries []Entry, failure error) {
	names, err := f.fs.List(f.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, disk.ReadError(f.dir, err)
	}
	for _, name := range names {
		// A sync tool's copy has a longer name, and does not count.
		if stem, ok := strings.CutSuffix(name, countedEnding); !ok || len(stem) != 2*nameBytes {
			continue
		}
		entry, finished, err := f.entry(filepath.Join(f.dir, name))
		failure = cmp.Or(failure, err)
		if entry.Rounds > 0 && finished == wantFinished {
			entries = append(entries, entry)
		}
	}
	order.Sort(entries, func(a, b Entry) int {
		return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(a.Code.word, b.Code.word))
	})
	return entries, failure
}

func (f folder) entry(path string) (_ Entry, finished bool, err error) {
	code, err := f.codeIn(path)
	if err != nil {
		return Entry{}, false, err
	}
	lines, err := journal.Recent(f.fs, path, lastOnly)
	if err != nil || len(lines) == 0 || lines[0].Seq == 1 {
		return Entry{}, false, explain(path, err)
	}
	last, err := parseRecord(lines[0].Text)
	if err != nil {
		return Entry{}, false, damage(path, lines[0].Seq, err)
	}
	return Entry{Code: code, Time: last.time, Rounds: last.round, Chips: last.chips, Medal: MedalFor(last.chips)}, last.state == challengeOver, nil
}

// lastOnly takes every record for a checkpoint, so that a journal is read no further back than its last.
func lastOnly(string) bool { return true }
