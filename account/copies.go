package account

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/text"
)

var (
	// Whatever a sync tool or a person adds to a journal's name, the ID stays in it.
	idInName = regexp.MustCompile(`(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)
	// These files were reported when they were made, or are still being written.
	notACopy = regexp.MustCompile(`\.journal\.(torn|damaged|earlier)-|\.(lock|tmp)$`)
)

// Copy is a file among the accounts that holds records of one, but is not its
// journal: a sync tool's conflicted copy, a backup, or what was kept after
// [ErrReplaced]. Nothing in it counts towards the account.
type Copy struct {
	// ID and Name are the account's.
	ID   uuid.UUID
	Name string
	// Path is the copy's, and Journal is the journal's.
	Path, Journal string
	// NoJournal is set if the copy is all that is left of the account.
	NoJournal bool
	// Extra counts the copy's records that the journal lacks, and Missing the
	// journal's that the copy lacks.
	Extra, Missing int
	// Balance is the one after the copy's last intact record.
	Balance Cents
	// Err says why the copy could not be compared with the journal.
	Err error
}

// Copies finds the copies of one account's journal, or of all if id is [uuid.Nil].
// It takes no lock and changes nothing. It reads no journal that has no copy.
func (s *Store) Copies(id uuid.UUID) ([]Copy, error) {
	files, err := s.fs.List(s.accountsDir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, disk.ReadError(s.accountsDir(), err)
	}
	var copies []Copy
	for _, file := range files {
		owner, err := uuid.Parse(idInName.FindString(file))
		if err != nil || id != uuid.Nil && owner != id || file == owner.String()+journalSuffix || notACopy.MatchString(file) {
			continue
		}
		if found, ok := s.readCopy(owner, filepath.Join(s.accountsDir(), file)); ok {
			copies = append(copies, found)
		}
	}
	return copies, nil
}

// readCopy compares a file with a journal, and reports whether it is a copy at all.
func (s *Store) readCopy(id uuid.UUID, path string) (Copy, bool) {
	c := Copy{ID: id, Path: path, Journal: s.journalPath(id)}
	var copyErr, journalErr error
	hasRecords := false
	records := func(yield func(journal.Record) bool) {
		var e entry
		for r := range journal.Intact(journal.Inspect(s.fs, path), &copyErr) {
			hasRecords = true
			if e.decode(r) {
				c.Balance = e.Balance
			}
			if !yield(r) {
				return
			}
		}
	}
	d := journal.Compare(records, journal.Intact(journal.Inspect(s.fs, c.Journal), &journalErr))
	c.Extra = d.OnlyFirst
	c.Missing = d.OnlySecond
	c.NoJournal = errors.Is(journalErr, fs.ErrNotExist)
	if c.NoJournal {
		c.Name = s.readAt(path, id).Name
		c.Err = copyErr
	} else {
		c.Name = s.read(id).Name
		c.Err = cmp.Or(copyErr, journalErr)
	}
	return c, hasRecords || copyErr != nil && !errors.Is(copyErr, fs.ErrNotExist)
}

// Warning says how the copy stands against the journal. Its hint says what to do.
func (c Copy) Warning() error {
	standing, advice := c.describe()
	return fault.New("%s is a copy of the journal of %s %s", text.Safe(c.Path), quote(c.Name), standing).WithHint("%s", advice)
}

func (c Copy) describe() (standing, advice string) {
	const harmless = "it holds nothing more: delete it, or move it out of the folder"
	name := filepath.Base(c.Journal)
	extra := text.Count(c.Extra, "record")
	switch {
	case c.Err != nil:
		return fmt.Sprintf("that cannot be compared with it (%v)", c.Err), "make both files readable, and run `twentyone account check`"
	case c.NoJournal:
		return fmt.Sprintf("with %s and a balance of %s, and the journal itself is gone", extra, c.Balance),
			"to bring the account back, rename the copy to " + name
	case c.Extra > 0 && c.Missing > 0:
		return fmt.Sprintf("with %s that the journal lacks and a balance of %s; the journal has %s that the copy lacks",
				extra, c.Balance, text.Count(c.Missing, "record")),
			"only the journal counts: move the copy out of the folder, or to use it, leave the game, move the journal out and rename the copy to " + name
	case c.Extra > 0:
		return fmt.Sprintf("with %s that the journal lacks and a balance of %s", extra, c.Balance),
			"only the journal counts: to use the copy, leave the game and rename it to " + name + "; or else move it out of the folder"
	case c.Missing > 0:
		return "that is older by " + text.Count(c.Missing, "record"), harmless
	}
	return "with the same records", harmless
}
