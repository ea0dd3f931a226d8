package account

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Import makes an account for one that another program knew by a number, from 1
// to 2³¹-1, with a balance of up to €1,000,000,000,000. It is named like
// "Account 7". If an account has that number already, even in the trash, Import
// changes nothing, and returns that account with [ErrExists]. It fails with
// [ErrDamaged] while a damaged journal may hide the number.
func (s *Store) Import(number int, balance Cents) (Info, error) {
	batch := importBatch{store: s}
	defer batch.close()
	return batch.add(number, balance)
}

// ImportMany calls work with a function that does what [Store.Import] does, but
// reads the other accounts only once. It returns work's error. From the first import
// until work returns, whoever creates, renames or deletes an account must wait.
func (s *Store) ImportMany(work func(add func(number int, balance Cents) (Info, error)) error) error {
	batch := importBatch{store: s}
	defer batch.close()
	return work(batch.add)
}

// An importBatch knows the names and numbers that are taken, while it holds the names lock.
type importBatch struct {
	store *Store
	// unlock is nil until the accounts have been read.
	unlock   func()
	names    map[string]bool
	numbered map[int]Info
	// doubt says why an account may have a number that is not in numbered.
	doubt error
}

func (b *importBatch) add(number int, balance Cents) (Info, error) {
	if number < 1 || number > maxCount {
		return Info{}, fault.Input("an account's number is from 1 to %s", text.Number(maxCount))
	}
	if balance < 0 || balance > maxBalance {
		return Info{}, fault.Input("%w: an imported balance is from €0 to %s", ErrAmount, maxBalance.Short())
	}
	if err := b.open(); err != nil {
		return Info{}, err
	}
	if info, ok := b.numbered[number]; ok {
		return info, fault.Input("account number %d %w, as %s", number, ErrExists, quote(info.Name))
	}
	if b.doubt != nil {
		return Info{}, b.doubt
	}
	name := fmt.Sprintf("Account %d", number) //lang:english The name is stored.
	for n := 2; b.names[likeness(name)]; n++ {
		name = fmt.Sprintf("Account %d (%d)", number, n) //lang:english The name is stored.
	}
	info, err := b.store.create(Info{Name: name, Balance: balance, Number: number}, "")
	if err != nil {
		b.close() // Only another reading can tell whether the account is there.
		return Info{}, err
	}
	b.names[likeness(name)] = true
	b.numbered[number] = info
	return info, nil
}

// open takes the lock and reads the accounts, unless that is done.
func (b *importBatch) open() (err error) {
	if b.unlock != nil {
		return nil
	}
	s := b.store
	if b.unlock, err = s.lockNames(); err != nil {
		return err
	}
	live, liveErr := s.list(s.accountsDir(), s.names.read)
	trash, trashErr := s.Trash()
	if err := cmp.Or(liveErr, trashErr); err != nil {
		b.close()
		return err
	}
	b.names = map[string]bool{}
	b.numbered = map[int]Info{}
	b.doubt = nil
	for i, info := range slices.Concat(live, trash) {
		deleted := i >= len(live)
		if !deleted {
			b.names[likeness(info.Name)] = true
		}
		if _, ok := b.numbered[info.Number]; !ok {
			b.numbered[info.Number] = info
		}
		if b.doubt == nil {
			b.doubt = s.checkNumberKnown(info, deleted)
		}
	}
	return nil
}

func (b *importBatch) close() {
	if b.unlock != nil {
		b.unlock()
		b.unlock = nil
	}
}

// checkNumberKnown refuses an account that may have a number which cannot be read.
func (s *Store) checkNumberKnown(info Info, deleted bool) error {
	const doubt = "cannot tell whether it was imported before: %w"
	if isUnreadableForNow(info) {
		return fault.New(doubt, info.Err)
	}
	path := s.journalPath(info.ID)
	hint := lang.Sprintf("run `twentyone account check %s --repair`, and import again", info.ID)
	if deleted {
		path = journalIn(s.trashDir(), info.ID)
		hint = lang.Sprintf("run `twentyone account restore %[1]s`, then `twentyone account check %[1]s --repair`, and import again", info.ID)
	}
	if !errors.Is(info.Err, ErrDamaged) || info.Number != 0 {
		return nil
	}
	for r, intact := range journal.Salvage(s.fs, path) {
		if intact && (r.Seq == 1 || isCheckpoint(r.Text)) {
			return nil // It would hold the number.
		}
	}
	return fault.New(doubt, info.Err).WithHint("%s", hint)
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
