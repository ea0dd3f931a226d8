package table

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/journal"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Errors of a shared table that callers tell apart. Other bad input is an illegal move.
var (
	ErrStale     = errors.New("that question has been answered")
	ErrNotSeated = errors.New("you have no seat at this table")
	ErrFull      = errors.New("the table is full")
	ErrNotHost   = errors.New("only the table's host may do that")
	ErrClosed    = errors.New("the table is closed")
)

const (
	// The table stops waiting for a player who has missed this many bets in a row.
	awayAfter = 2
	// A player who has not bet for this long loses their seat.
	idleLimit  = 30 * time.Minute
	proofsKept = 3
)

// Shared is a table for several people and bots. It is safe for concurrent use.
//
// After a write fails it refuses every change, because only a new start can tell
// what reached the disk.
type Shared struct {
	id   string
	bank *Bank

	mu sync.Mutex
	state
	staff
	nextStaff staff
	log       *journal.Writer
	failure   error
	hand      *inPlay // the open round, or the last
	cards     *shoe   // nil until the shoe's first deal
	deadline  time.Time
	clock     *time.Timer
	news      News // of the change in progress
	published published
}

// Founding is what a new shared table starts with.
type Founding struct {
	Name string
	// Host may change the setup. Without one, the first to sit down is host.
	Host  uuid.UUID
	Code  string // makes the table private
	Setup Setup
}

// Found opens a new table under an ID that no open table has.
func (b *Bank) Found(id string, f Founding) (*Shared, error) {
	t := &Shared{id: id, bank: b, state: state{Name: f.Name, Host: f.Host, Code: f.Code, Setup: f.Setup, Round: 1, Shoe: newProof()}}
	log, states, err := b.openLog(id)
	switch {
	case err == nil:
		last := states[len(states)-1]
		if _ = log.Close(); !last.Closed {
			return nil, fault.New("table %s is still open", id)
		}
		t.Round, t.Version = last.Round+1, last.Version
	case !errors.Is(err, fs.ErrNotExist):
		return nil, err
	}
	if t.staff, err = f.Setup.hire(b.Store.Dir()); err != nil {
		return nil, err
	}
	t.Version++
	if err := t.restartLog(); err != nil {
		return nil, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.publish()
	return t, nil
}

// ID names the table, in routes and in its players' journals.
func (t *Shared) ID() string { return t.id }

// change runs f, plays on as far as the table can by itself, saves, and only then
// tells everyone. If f fails it must have changed nothing.
func (t *Shared) change(f func() error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.failure != nil:
		return t.failure
	case t.Closed:
		return fault.Input("%w", ErrClosed)
	}
	if err := f(); err != nil {
		return err
	}
	t.Version++
	err := t.playOn()
	gone := t.clearSeats()
	if err == nil {
		err = t.write()
	}
	for _, p := range gone {
		t.bank.release(p.ID, t.id)
	}
	if err != nil {
		// Not wrapped: whatever caused it, the move was not at fault.
		t.failure = fault.New("table %s has stopped: %s", t.id, err.Error()).WithHint("%s", cmp.Or(fault.Hint(err), "restart the server"))
		return t.failure
	}
	t.publish()
	return nil
}

func (t *Shared) announce(format string, args ...any) {
	t.news.Notices = append(t.news.Notices, fmt.Sprintf(format, args...))
}

func (t *Shared) find(id uuid.UUID) *person {
	if i := slices.IndexFunc(t.Players, func(p *person) bool { return p.ID == id }); i >= 0 {
		return t.Players[i]
	}
	return nil
}

// Sit gives an account a seat. One that has a seat here keeps it, with its hand.
func (t *Shared) Sit(id uuid.UUID, aces blackjack.AceMode) error {
	return t.change(func() error {
		if p := t.find(id); p != nil {
			if p.Leaving, p.Missed, p.active = false, 0, time.Now(); p.Bet == 0 {
				p.Aces = aces
			}
			return nil
		}
		if len(t.Players) >= blackjack.MaxSeats {
			return fault.Input("%w", ErrFull).WithHint("watch it, or pick another")
		}
		a, err := t.bank.take(id, t.id)
		if err != nil {
			return err
		}
		p := &person{ID: id, Name: a.Info().Name, Since: t.Round, Order: t.Version, Aces: aces, account: a, place: -1, active: time.Now()}
		for p.Seat < len(t.Players) && t.Players[p.Seat].Seat == p.Seat {
			p.Seat++
		}
		t.Players = slices.Insert(t.Players, p.Seat, p)
		t.announce("%s sits down.", p.Name)
		t.makeRoom()
		return nil
	})
}

// makeRoom lets go, from the next round, of the bots whose seats people need.
func (t *Shared) makeRoom() {
	setup, hired, room := t.upcoming(), t.staff, blackjack.MaxSeats-len(t.Players)
	if len(setup.Bots) <= room {
		return
	}
	if t.Next != nil {
		hired = t.nextStaff
	}
	for seat := room; seat < len(hired.bots); seat++ {
		t.announce("The bot %s gives up its seat from the next round.", words.Name(hired.terms.Bots, seat))
	}
	setup.Bots, hired.bots = setup.Bots[:room:room], hired.bots[:room:room]
	hired.terms = hired.describe(setup)
	t.Next, t.nextStaff = &setup, hired
}

// Leave gives up a seat. A bet that is down stays, and its hand stands.
func (t *Shared) Leave(id uuid.UUID) error {
	return t.change(func() error {
		p := t.find(id)
		if p == nil {
			return fault.Input("%w", ErrNotSeated)
		}
		p.Leaving = true
		return nil
	})
}

// clearSeats removes those who are leaving and have nothing at stake.
func (t *Shared) clearSeats() (gone []*person) {
	t.Players = slices.DeleteFunc(t.Players, func(p *person) bool {
		if p.Leaving && p.Bet == 0 {
			gone = append(gone, p)
			t.announce("%s leaves.", p.Name)
		}
		return p.Leaving && p.Bet == 0
	})
	return gone
}

// host is the founder, or at a table without one, whoever has sat longest.
func (t *Shared) host() uuid.UUID {
	if t.Host != uuid.Nil || len(t.Players) == 0 {
		return t.Host
	}
	return slices.MinFunc(t.Players, func(a, b *person) int { return cmp.Compare(a.Order, b.Order) }).ID
}

func (t *Shared) upcoming() Setup { return *cmp.Or(t.Next, &t.Setup) }

// Configure changes the setup from the next round, and tells everyone. By is the
// host, or uuid.Nil for the server's operator, whose bots give way to people.
func (t *Shared) Configure(by uuid.UUID, edit func(*Setup) error) error {
	t.mu.Lock()
	setup, host := t.upcoming(), t.host()
	t.mu.Unlock()
	if by != uuid.Nil && by != host {
		return fault.Input("%w", ErrNotHost)
	}
	if err := edit(&setup); err != nil {
		return err
	}
	hired, err := setup.hire(t.bank.Store.Dir()) // slow, so the table plays on meanwhile
	if err != nil {
		return err
	}
	return t.change(func() error {
		if free := blackjack.MaxSeats - len(t.Players); len(setup.Bots) > free && by != uuid.Nil {
			return fault.Input("the table has room for %s, not %d", text.Count(free, "bot"), len(setup.Bots))
		}
		if changes := setup.changesFrom(t.upcoming(), hired.terms.Bots); len(changes) > 0 {
			t.announce("From the next round: %s.", strings.Join(changes, "; "))
		}
		t.Next, t.nextStaff = &setup, hired
		t.makeRoom()
		return nil
	})
}

// Retire closes a table that nobody sits at, for good, and reveals its shoe.
func (t *Shared) Retire() error {
	return t.change(func() error {
		if len(t.Players) > 0 {
			return fault.Input("someone still sits at the table")
		}
		t.Closed = true
		t.retireShoe()
		t.announce("The table closes.")
		return nil
	})
}

// Stop lets go of the table's files and accounts. Its seats and its round stay
// in its log, for [Bank.Reopen].
func (t *Shared) Stop() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.clock != nil {
		t.clock.Stop()
	}
	if t.log != nil {
		_ = t.log.Close() // every record was synced when it was made
	}
	for _, p := range t.Players {
		if p.account != nil {
			t.bank.release(p.ID, t.id)
		}
	}
	t.log, t.Players, t.failure = nil, nil, fault.New("table %s has stopped", t.id)
}
