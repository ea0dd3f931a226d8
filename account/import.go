package account

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Import makes an account for one that another program knew by a number, from 1
// to 2³¹-1, with a balance of up to €1,000,000,000,000. It is named like
// "Account 7". If an account has that number already, even in the trash, Import
// changes nothing, and returns that account with [ErrExists]. It fails with
// [ErrDamaged] while a damaged journal may hide the number.
func (s *Store) Import(number int, balance Cents) (Info, error) {
	if number < 1 || number > maxCount {
		return Info{}, fault.Input("an account's number is from 1 to %s", text.Number(maxCount))
	}
	if balance < 0 || balance > maxBalance {
		return Info{}, fault.Input("%w: an imported balance is from €0 to %s", ErrAmount, maxBalance.Short())
	}
	unlock, err := s.lockNames()
	if err != nil {
		return Info{}, err
	}
	defer unlock()
	all, err := s.list(s.accountsDir(), s.names.read)
	if err != nil {
		return Info{}, err
	}
	trash, err := s.list(s.trashDir(), s.readAt)
	if err != nil {
		return Info{}, err
	}
	known := slices.Concat(all, trash)
	for _, info := range known {
		if info.Number == number {
			return info, fault.Input("account number %d %w, as %s", number, ErrExists, quote(info.Name))
		}
	}
	for i, info := range known {
		if err := s.checkNumberKnown(info, i >= len(all)); err != nil {
			return Info{}, err
		}
	}
	name := fmt.Sprintf("Account %d", number)
	for n := 2; len(withName(all, name)) > 0; n++ {
		name = fmt.Sprintf("Account %d (%d)", number, n)
	}
	return s.create(Info{Name: name, Balance: balance, Number: number}, "")
}

// checkNumberKnown refuses an account that may have a number which cannot be read.
func (s *Store) checkNumberKnown(info Info, deleted bool) error {
	const doubt = "cannot tell whether it was imported before: %w"
	if isUnreadableForNow(info) {
		return fault.New(doubt, info.Err)
	}
	path := s.journalPath(info.ID)
	restoreFirst := ""
	if deleted {
		path = journalIn(s.trashDir(), info.ID)
		restoreFirst = fmt.Sprintf("`twentyone account restore %s`, then ", info.ID)
	}
	if !errors.Is(info.Err, ErrDamaged) || info.Number != 0 {
		return nil
	}
	for r, intact := range journal.Salvage(s.fs, path) {
		if intact && (r.Seq == 1 || isCheckpoint(r.Text)) {
			return nil // It would hold the number.
		}
	}
	return fault.New(doubt, info.Err).WithHint("run %s`twentyone account check %s --repair`, and import again", restoreFirst, info.ID)
}

// newID returns a random ID. An imported account's is of version 8 and ends with
// its number, so that the journal's name keeps the number through any damage.
func newID(number int) uuid.UUID {
	id := uuid.New()
	if number != 0 {
		id[6] = importedVersion<<4 | id[6]&0x0f
		binary.BigEndian.PutUint32(id[12:], uint32(number)) //nolint:gosec // Import bounds it.
	}
	return id
}

const importedVersion = 8 // RFC 9562 leaves its layout to the application.

// numberIn returns the number that newID put in id, or 0.
func numberIn(id uuid.UUID) int {
	if id.Version() != importedVersion {
		return 0
	}
	return int(binary.BigEndian.Uint32(id[12:]) & maxCount)
}
