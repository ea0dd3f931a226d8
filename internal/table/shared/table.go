package shared

import (
	"cmp"
	"errors"
	"math"
	"sync"

	"github.com/google/uuid"
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// These are the errors that callers tell apart. Other bad input is an illegal move.
var (
	ErrStale     = errors.New("that question has been answered")
	ErrSeated    = errors.New("already seated")
	ErrNotSeated = errors.New("you have no seat at this table")
	ErrFull      = errors.New("the table is full")
	ErrNotHost   = errors.New("only the table's host may do that")
	ErrClosed    = errors.New("the table is closed")
)

// Table is a table for several people and bots. It takes each change through its
// game, its log and its feed, in that order. It is safe for concurrent use.
//
// After a write fails it refuses every change, because only a new start can tell
// what reached the disk.
type Table struct {
	id     string
	tables *Tables
	feed   feed

	// mu guards the rest.
	mu      sync.Mutex
	game    game
	log     tableLog
	timer   clockwork.Timer
	failure error
}

// ID names the table, in routes and in its players' journals.
func (t *Table) ID() string { return t.id }

// Creator returns the account that opened the table, or uuid.Nil if none did.
func (t *Table) Creator() uuid.UUID { return t.feed.latest().creator }

// View returns the table as an account sees it; uuid.Nil only watches. The
// channel is closed at the next change. Nothing in the view may be modified.
func (t *Table) View(id uuid.UUID) (wire.View, <-chan struct{}) {
	view, _, changed := t.feed.since(id, math.MaxInt64)
	return view, changed
}

// Since is [Table.View], with the changes after a version, as far as they are kept.
func (t *Table) Since(id uuid.UUID, version int64) (wire.View, []wire.News, <-chan struct{}) {
	return t.feed.since(id, version)
}

// Admits reports whether an account, or someone with this code, may see the table and sit at it.
func (t *Table) Admits(id uuid.UUID, code string) bool { return t.feed.latest().admits(id, code) }

// Proofs returns those of the last few shoes that were retired, oldest first.
func (t *Table) Proofs() []wire.Proof { return append([]wire.Proof{}, t.feed.latest().proofs...) }

// Sit gives an account a seat. One that has a seat here keeps it, with its hand.
func (t *Table) Sit(id uuid.UUID, aces blackjack.AceMode) error {
	g := &t.game
	return t.change(func() error {
		if p := g.player(id); p != nil {
			p.Leaving = false
			p.Missed = 0
			p.activeAt = g.clock.Now()
			if p.Bet == 0 {
				p.Aces = aces
			}
			return nil
		}
		if g.freeSeats() <= 0 {
			return fault.Input("%w", ErrFull).WithHint("watch it, or pick another")
		}
		a, err := t.tables.Accounts.take(id, t.id)
		if err != nil {
			return err
		}
		name := a.Info().Name
		g.seat(&person{ID: id, Name: name, Since: g.Round, Order: g.Version, Aces: aces, account: a, place: -1, activeAt: g.clock.Now()})
		g.news.announce(words.Notice{Code: words.NoticeSatDown, Name: name})
		g.dropSpareBots()
		return nil
	})
}

// Leave gives up a seat. A bet that is down stays, and its hand stands.
func (t *Table) Leave(id uuid.UUID) error {
	return t.change(func() error {
		p := t.game.player(id)
		if p == nil {
			return fault.Input("%w", ErrNotSeated)
		}
		p.Leaving = true
		return nil
	})
}

// TopUp adds to the balance of a seated account, and shows it.
func (t *Table) TopUp(id uuid.UUID, amount money.Cents) error {
	return t.change(func() error {
		p := t.game.player(id)
		if p == nil {
			return fault.Input("%w", ErrNotSeated)
		}
		return p.account.Deposit(amount)
	})
}

// Answer is a player's reply to the question that Turn names. It is a bet if Action is zero.
type Answer struct {
	Turn   string
	Action blackjack.Action
	Bet    money.Cents
	Sides  []blackjack.SideBet
	// Seed is mixed into the shuffle, if the round is a shoe's first.
	Seed string
}

// Answer plays a person's bet or move.
func (t *Table) Answer(id uuid.UUID, a Answer) error {
	return t.change(func() error { return t.game.answer(id, a) })
}

// Configure changes the setup from the next round, and tells everyone. By is the
// host, or uuid.Nil for the server's operator, whose bots give way to people.
func (t *Table) Configure(by uuid.UUID, edit func(*Setup) error) error {
	g := &t.game
	t.mu.Lock()
	setup := g.upcoming()
	host := g.host()
	t.mu.Unlock()
	if by != uuid.Nil && by != host {
		return fault.Input("%w", ErrNotHost)
	}
	if err := edit(&setup); err != nil {
		return err
	}
	// Loading is slow, so the table plays on meanwhile.
	loaded, err := t.tables.load(setup)
	if err != nil {
		return err
	}
	return t.change(func() error {
		if free := g.freeSeats(); len(setup.Bots) > free && by != uuid.Nil {
			return fault.Input("the table has room for %s, not %d", text.Count(free, "bot"), len(setup.Bots))
		}
		if changes := setup.changesFrom(g.upcoming(), loaded.terms.Bots); len(changes) > 0 {
			g.news.announce(words.Notice{Code: words.NoticeTermsChanged, Changes: changes})
		}
		g.Next, g.next = &setup, loaded
		g.dropSpareBots()
		return nil
	})
}

// Retire closes a table that nobody sits at, for good, and reveals its shoe.
func (t *Table) Retire() error {
	g := &t.game
	return t.change(func() error {
		if len(g.Players) > 0 {
			return fault.Input("someone still sits at the table")
		}
		g.Closed = true
		g.retireShoe()
		g.news.announce(words.Notice{Code: words.NoticeTableClosed})
		return nil
	})
}

// Stop lets go of the table's files and accounts. Its seats and its round stay
// in its log, for [Tables.Reopen].
func (t *Table) Stop() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.stopTimer()
	_ = t.log.close() // Every record was synced when it was made.
	for _, p := range t.game.Players {
		if p.account != nil {
			t.tables.Accounts.release(p.ID, t.id)
		}
	}
	t.game.Players = nil
	t.failure = fault.New("table %s has stopped", t.id)
}

// change runs f, plays on as far as the table can by itself, saves, and only then
// tells everyone. If f fails it must have changed nothing.
func (t *Table) change(f func() error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	g := &t.game
	switch {
	case t.failure != nil:
		return t.failure
	case g.Closed:
		return fault.Input("%w", ErrClosed)
	}
	if err := f(); err != nil {
		return err
	}
	g.Version++
	err := g.playOn()
	gone := g.clearSeats()
	if err == nil {
		err = t.log.write(&g.state)
	}
	for _, p := range gone {
		g.news.announce(words.Notice{Code: words.NoticeLeft, Name: p.Name})
		t.tables.Accounts.release(p.ID, t.id)
	}
	if err != nil {
		// The cause is not wrapped: whatever it was, the move was not at fault.
		t.failure = fault.New("table %s has stopped: %s", t.id, err.Error()).WithHint("%s", cmp.Or(fault.Hint(err), "restart the server"))
		return t.failure
	}
	t.publish()
	return nil
}

// publish shows a change that has been saved, and sets the timer for whatever
// the table waits on next.
func (t *Table) publish() {
	g := &t.game
	happened := g.endChange()
	t.stopTimer()
	if due := g.nextTimeout(); !due.IsZero() {
		// A failure here is kept, and reported to whoever acts next.
		t.timer = g.clock.AfterFunc(g.clock.Until(due), func() { _ = t.change(g.timeOut) })
	}
	t.feed.publish(newSnapshot(g), happened.forPlayers(g.Version))
	if onChange := t.tables.options.OnChange; onChange != nil {
		onChange(t.id, happened.finished, happened.failures)
	}
}

func (t *Table) stopTimer() {
	if t.timer != nil {
		t.timer.Stop()
	}
}
