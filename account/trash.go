package account

import (
	"errors"
	"io/fs"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Trash is [Store.List] for the accounts that were deleted.
func (s *Store) Trash() ([]Info, error) { return s.list(s.trashDir(), s.readAt) }

// Delete moves an account, even a damaged one, to the trash, and frees its name.
// One that is open, or has stakes at a shared table, is refused with [ErrInUse].
func (s *Store) Delete(id uuid.UUID) error {
	lock, err := s.lockAccount(id)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()
	unlock, err := s.lockNames()
	if err != nil {
		return err
	}
	defer unlock()
	st, err := readState(s.fs, s.journalPath(id))
	if isUnreadableForNow(Info{Err: err}) {
		return orNotFound(id, err)
	}
	for table, m := range st.tables {
		if table != "" && m.staked > 0 {
			return fault.New("the account %s is %w: it has %s at the shared table %s", quote(st.name()), ErrInUse, m.staked, quote(table)).
				WithHint("finish that round first; if its table is gone, `twentyone account check %s --repair` returns the stake", id)
		}
	}
	if err := disk.MakeDir(s.fs, s.trashDir()); err != nil {
		return err
	}
	return s.move(id, s.accountsDir(), s.trashDir())
}

// Restore brings back the account in the trash that ref means, as [Store.Find]
// reads it. It gets name, or keeps its own if name is empty. A name that another
// account has is refused with [ErrExists].
func (s *Store) Restore(ref, name string) (Info, error) {
	info, err := s.findDeleted(ref)
	if err != nil {
		return Info{}, err
	}
	unlock, err := s.lockNames()
	if err != nil {
		return Info{}, err
	}
	defer unlock()
	if _, err := s.stat(s.journalPath(info.ID)); !errors.Is(err, fs.ErrNotExist) {
		return Info{}, fault.Input("another copy of %s is among the accounts", quote(info.Name)).
			WithHint("to use the deleted one, copy it from %s over that one", text.Safe(s.trashDir()))
	}
	if name == "" {
		// Its name may have changed before the lock was taken.
		err = s.checkUnused(s.readAt(journalIn(s.trashDir(), info.ID), info.ID).Name, info.ID)
	} else {
		err = s.renameDeleted(info.ID, name)
	}
	if err == nil {
		err = s.move(info.ID, s.trashDir(), s.accountsDir())
	}
	if err != nil {
		return Info{}, err
	}
	return s.read(info.ID), nil
}

func (s *Store) findDeleted(ref string) (Info, error) {
	all, err := s.Trash()
	if err != nil {
		return Info{}, err
	}
	matches := withNameOrNumber(all, ref)
	if len(matches) == 0 {
		matches = withIDPrefix(all, ref)
	}
	switch len(matches) {
	case 0:
		return Info{}, fault.Input("%w in the trash matches %.64q", ErrNotFound, ref).WithHint("`twentyone account restore` lists the trash")
	case 1:
		return matches[0], nil
	}
	return Info{}, ambiguous(ref, matches)
}

// renameDeleted renames an account while it is still in the trash, so that no
// crash leaves two accounts with one name. The names lock guards the trash.
func (s *Store) renameDeleted(id uuid.UUID, name string) error {
	name, err := CheckName(name)
	if err != nil {
		return err
	}
	if err := s.checkUnused(name, id); err != nil {
		return err
	}
	a, err := s.open(journalIn(s.trashDir(), id), id, nil)
	if errors.Is(err, ErrDamaged) {
		return fault.New("%w", err).WithHint("a damaged account comes back only under its own name: rename any other account that has it")
	}
	if err != nil {
		return err
	}
	return errors.Join(a.set(KindRename, nameAttribute, name), a.Close())
}
