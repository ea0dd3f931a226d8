package table

import (
	"cmp"
	"errors"
	"sync"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// Bank holds the accounts that are in use at a server's shared tables, so that each
// is open once, and sits at one table at a time. It is safe for concurrent use.
type Bank struct {
	Store *account.Store
	FS    disk.FS // for the tables' logs
	// Told, if set, hears after each change whose round has ended and which scripts
	// have failed. It must not block, or call the table.
	Told func(table string, finished []Result, failures []error)

	mu   sync.Mutex
	held map[uuid.UUID]*holding
}

type holding struct {
	open    sync.Mutex // held while the account is opened or closed
	account *account.Account
	users   int
	table   string // where it sits, if anywhere
}

// ErrSeated means that an account already sits at another table.
var ErrSeated = errors.New("already seated")

// Use runs f with an account open, whether or not it is at a table.
func (b *Bank) Use(id uuid.UUID, f func(*account.Account) error) error {
	a, err := b.take(id, "")
	if err != nil {
		return err
	}
	defer b.release(id, "")
	return f(a)
}

// TableOf returns the ID of the table at which an account sits, or "".
func (b *Bank) TableOf(id uuid.UUID) string {
	b.mu.Lock()
	defer b.mu.Unlock()
	if h := b.held[id]; h != nil {
		return h.table
	}
	return ""
}

// take opens an account, and seats it at a table unless that is "".
func (b *Bank) take(id uuid.UUID, table string) (_ *account.Account, err error) {
	b.mu.Lock()
	if b.held == nil {
		b.held = map[uuid.UUID]*holding{}
	}
	h := cmp.Or(b.held[id], new(holding))
	if other := h.table; table != "" && other != "" {
		b.mu.Unlock()
		return nil, fault.Input("you are %w at table %s", ErrSeated, other).WithHint("leave that table first")
	}
	b.held[id], h.users, h.table = h, h.users+1, cmp.Or(h.table, table)
	b.mu.Unlock()

	h.open.Lock()
	if h.account == nil {
		h.account, err = b.Store.Open(id)
	}
	a := h.account
	h.open.Unlock()
	if err != nil {
		b.release(id, table)
	}
	return a, err
}

func (b *Bank) release(id uuid.UUID, table string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	h := b.held[id]
	if table != "" {
		h.table = ""
	}
	if h.users--; h.users == 0 {
		if h.account != nil {
			_ = h.account.Close() // every change was synced when it was made
		}
		delete(b.held, id)
	}
}
