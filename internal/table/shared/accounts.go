package shared

import (
	"errors"
	"slices"
	"sync"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// Accounts holds the accounts that are in use at a server, so that each is open
// once, and sits at one table at a time. It is safe for concurrent use.
type Accounts struct {
	store *account.Store

	mu    sync.Mutex
	inUse map[uuid.UUID]*accountInUse
}

type accountInUse struct {
	// opening is held while the account is opened.
	opening sync.Mutex
	account *account.Account
	users   int
	// table is the ID of the table at which the account sits, or "".
	table string
}

// Use runs f with an account open, whether or not it is at a table.
func (all *Accounts) Use(id uuid.UUID, f func(*account.Account) error) error {
	a, err := all.take(id, "")
	if err != nil {
		return err
	}
	defer all.release(id, "")
	return f(a)
}

// TableOf returns the ID of the table at which an account sits, or "".
func (all *Accounts) TableOf(id uuid.UUID) string {
	all.mu.Lock()
	defer all.mu.Unlock()
	if used := all.inUse[id]; used != nil {
		return used.table
	}
	return ""
}

// IsLost reports whether err means that a journal is gone, and not to the trash.
func (all *Accounts) IsLost(id uuid.UUID, err error) bool {
	if !errors.Is(err, account.ErrNotFound) {
		return false
	}
	trash, _ := all.store.Trash() // If it cannot be read, the journal is not known to be there.
	return !slices.ContainsFunc(trash, func(info account.Info) bool { return info.ID == id })
}

// take opens an account, and seats it at a table unless that is "".
func (all *Accounts) take(id uuid.UUID, table string) (*account.Account, error) {
	used, err := all.addUser(id, table)
	if err != nil {
		return nil, err
	}
	used.opening.Lock()
	if used.account == nil {
		used.account, err = all.store.Open(id)
	}
	a := used.account
	used.opening.Unlock()
	if err != nil {
		all.release(id, table)
	}
	return a, err
}

func (all *Accounts) addUser(id uuid.UUID, table string) (*accountInUse, error) {
	all.mu.Lock()
	defer all.mu.Unlock()
	used := all.inUse[id]
	if used == nil {
		used = new(accountInUse)
		all.inUse[id] = used
	}
	if table != "" {
		if used.table != "" {
			return nil, fault.Input("you are %w at table %s", ErrSeated, used.table).WithHint("leave that table first")
		}
		used.table = table
	}
	used.users++
	return used, nil
}

// release undoes take. The last user closes the account.
func (all *Accounts) release(id uuid.UUID, table string) {
	all.mu.Lock()
	defer all.mu.Unlock()
	used := all.inUse[id]
	if table != "" {
		used.table = ""
	}
	used.users--
	if used.users > 0 {
		return
	}
	if used.account != nil {
		_ = used.account.Close() // Every change was synced when it was made.
	}
	delete(all.inUse, id)
}
