package account

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

var (
	// Whatever a sync tool or a person adds to a journal's name, the ID stays in it.
	idInName = lazy.Regexp(`(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)
	// These files were reported when they were made, or are still being written.
	notACopy = lazy.Regexp(`\.journal\.(torn|damaged)-|\.(lock|tmp)$`)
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
	// NoJournal is set if there is no journal beside the copy.
	NoJournal bool
	// Extra counts the copy's records that the journal lacks, and Missing the
	// journal's that the copy lacks.
	Extra, Missing int
	// Balance is the one after the copy's last intact record.
	Balance Cents
	// Err says why the copy could not be compared with the journal.
	Err error

	// deleted is set if the journal is in the trash, where it has deletedBalance.
	deleted        bool
	deletedBalance Cents
}

// Copies finds the copies of one account's journal, or of all if id is [uuid.Nil].
// It takes no lock and changes nothing. It reads no journal that has no copy.
func (s *Store) Copies(id uuid.UUID) ([]Copy, error) {
	return s.copiesIn(s.accountsDir(), func(owner uuid.UUID, _ string) bool { return id == uuid.Nil || owner == id })
}

// TrashCopies is [Store.Copies] for the trash. Among them is any journal that was
// there already when its account was deleted again.
func (s *Store) TrashCopies() ([]Copy, error) {
	return s.copiesIn(s.trashDir(), func(uuid.UUID, string) bool { return true })
}

// survivingCopy finds the fullest copy of an account that ref means, and whose
// journal is gone or cannot be read.
func (s *Store) survivingCopy(ref string) (Copy, bool) {
	// If the folder cannot be listed, no copy is known.
	copies, _ := s.copiesIn(s.accountsDir(), func(owner uuid.UUID, path string) bool {
		if s.read(owner).Err == nil {
			return false
		}
		info := []Info{s.readAt(path, owner)}
		return len(withNameOrNumber(info, ref))+len(withIDPrefix(info, ref)) > 0
	})
	if len(copies) == 0 {
		return Copy{}, false
	}
	return slices.MaxFunc(copies, func(a, b Copy) int { return cmp.Compare(a.Extra, b.Extra) }), true
}

func (s *Store) copiesIn(dir string, wanted func(owner uuid.UUID, path string) bool) ([]Copy, error) {
	files, err := s.fs.List(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, disk.ReadError(dir, err)
	}
	var copies []Copy
	for _, file := range files {
		path := filepath.Join(dir, file)
		owner, err := uuid.Parse(idInName().FindString(file))
		if err != nil || file == owner.String()+journalSuffix || notACopy().MatchString(file) || !wanted(owner, path) {
			continue
		}
		if found, ok := s.readCopy(owner, path); ok {
			copies = append(copies, found)
		}
	}
	return copies, nil
}

// readCopy compares a file with the journal beside it, and reports whether it is a copy at all.
func (s *Store) readCopy(id uuid.UUID, path string) (Copy, bool) {
	c := Copy{ID: id, Path: path, Journal: journalIn(filepath.Dir(path), id)}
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
	c.Name = s.readAt(c.Journal, id).Name
	if c.Name == id.String() { // The journal is gone, or has lost its name.
		c.Name = s.readAt(path, id).Name
	}
	if c.NoJournal {
		trashed := s.readAt(journalIn(s.trashDir(), id), id)
		c.deleted = !errors.Is(trashed.Err, fs.ErrNotExist)
		c.deletedBalance = trashed.Balance
		c.Err = copyErr
	} else {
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
	harmless := lang.Text("it holds nothing more: delete it, or move it out of the folder")
	name := filepath.Base(c.Journal)
	extra := text.Count(c.Extra, "record")
	switch {
	case c.Err != nil:
		return lang.Sprintf("that cannot be compared with it (%v)", c.Err), lang.Text("make both files readable, and run `twentyone account check`")
	case c.deleted:
		return lang.Sprintf("with a balance of %s; the journal itself is in the trash, with %s", c.Balance, c.deletedBalance),
			lang.Sprintf("to bring the account back, run `twentyone account restore %s`; or else move the copy out of the folder", c.ID)
	case c.NoJournal:
		return lang.Sprintf("with %s and a balance of %s, and the journal itself is gone", extra, c.Balance),
			lang.Sprintf("to bring the account back, rename the copy to %s", name)
	case c.Extra > 0 && c.Missing > 0:
		return lang.Sprintf("with %s that the journal lacks and a balance of %s; the journal has %s that the copy lacks",
				extra, c.Balance, text.Count(c.Missing, "record")),
			lang.Sprintf("only the journal counts: move the copy out of the folder, or to use it, leave the game, move the journal out and rename the copy to %s", name)
	case c.Extra > 0:
		return lang.Sprintf("with %s that the journal lacks and a balance of %s", extra, c.Balance),
			lang.Sprintf("only the journal counts: to use the copy, leave the game and rename it to %s; or else move it out of the folder", name)
	case c.Missing > 0:
		return lang.Sprintf("that is older by %s", text.Count(c.Missing, "record")), harmless
	}
	return lang.Text("with the same records"), harmless
}
