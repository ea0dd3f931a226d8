package shared

import (
	"errors"
	"math"
	"sync"

	"github.com/google/uuid"
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// These are the errors that callers tell apart. Other bad input is an illegal move.
var (
	ErrStale     = errors.New("that question has been answered")
	ErrSeated    = table.ErrSeatedElsewhere
	ErrNotSeated = errors.New("you have no seat at this table")
	ErrFull      = errors.New("the table is full")
	ErrNotHost   = errors.New("only the table's host may do that")
	ErrClosed    = errors.New("the table is closed")
	// ErrPaused refuses a change that could not be saved. It may be sent again.
	ErrPaused = errors.New("the table is paused, because the server cannot save its changes")
	// ErrUnsettled refuses a player whose journal the table cannot reach, or has yet to put right.
	ErrUnsettled = errors.New("the table cannot use your account just now")
)

var errUnchanged = errors.New("nothing has changed")

// Table is a table for several people and bots. It takes each change through its
// game, its log and its feed, in that order. It is safe for concurrent use.
//
// After a write fails only the files can tell what reached the disk, so it opens
// them again. Until that works it is paused: see [Table.Recover].
type Table struct {
	id     string
	tables *Tables
	feed   feed

	// configuring is held through a whole change of the setup. It is taken before mu.
	configuring sync.Mutex

	// mu guards the rest.
	mu    sync.Mutex
	game  game
	log   tableLog
	books books
	timer clockwork.Timer
	// awaited is the price of a side bet that the last view lacks, or nil.
	awaited *script.Quote
	// failure is ErrPaused, or says that the table was stopped.
	failure error
}

// ID names the table, in routes and in its players' journals.
func (t *Table) ID() string { return t.id }

// Creator returns the account that opened the table, or uuid.Nil if none did.
func (t *Table) Creator() uuid.UUID { return t.feed.latest().creator }

// OpenedAfter returns the number of the last round of earlier tables with this ID.
func (t *Table) OpenedAfter() int { return t.feed.latest().openedAfter }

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

// Needed returns a channel that is closed once a seated player is asked something or
// loses their seat, or the table stops play. Other changes do not wake whoever waits on it.
func (t *Table) Needed(id uuid.UUID) <-chan struct{} { return t.feed.needed(id) }

// Admits reports whether an account, or someone with this code, may see the table and sit at it.
func (t *Table) Admits(id uuid.UUID, code string) bool { return t.feed.latest().admits(id, code) }

// Proofs returns those of the last few shoes that were retired, oldest first.
func (t *Table) Proofs() []wire.Proof { return append([]wire.Proof{}, t.feed.latest().proofs...) }

// Sit gives an account a seat. One that has a seat here keeps it, with its hand.
func (t *Table) Sit(id uuid.UUID, aces blackjack.AceMode) error {
	g := &t.game
	return t.change(func() error {
		if p := g.player(id); p != nil {
			if p.account == nil {
				if err := t.books.attach(p); err != nil {
					return err
				}
				t.books.reconcile([]uuid.UUID{id}, LogOlder)
			}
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
		p := &person{ID: id, Since: g.Round, Order: g.Version, Aces: aces, place: -1, activeAt: g.clock.Now()}
		if err := t.books.attach(p); err != nil {
			return err
		}
		g.seat(p)
		g.news.announce(words.Notice{Code: words.NoticeSatDown, Name: p.Name})
		t.books.reconcile([]uuid.UUID{id}, LogOlder)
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

// TopUp adds to the balance of a seated account, once for each key, and shows it.
// See [account.Account.DepositOnce].
func (t *Table) TopUp(id uuid.UUID, amount money.Cents, key string) error {
	deposited := false
	err := t.change(func() error {
		if deposited {
			return nil
		}
		p := t.game.player(id)
		if p == nil || p.account == nil {
			return fault.Input("%w", ErrNotSeated)
		}
		err := p.account.DepositOnce(amount, key)
		if err != nil && !fault.IsInput(err) {
			return t.fail(err)
		}
		deposited = err == nil
		return err
	})
	if deposited { // The money is in the journal, whatever became of the table.
		return nil
	}
	return err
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

// Settle compares one account's journal with the log, and puts right what it can.
func (t *Table) Settle(id uuid.UUID) {
	// What fails here is reported, and tried again.
	_ = t.change(func() error {
		t.books.changed = false
		t.books.reconcile([]uuid.UUID{id}, LogOlder)
		if !t.books.changed && len(t.game.news.notices) == 0 {
			return errUnchanged
		}
		return nil
	})
}

// Recover tries to bring back a table that is paused, and reports whether it did.
func (t *Table) Recover() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !errors.Is(t.failure, ErrPaused) {
		return false
	}
	if recoverFromFiles(t) != nil {
		t.letGo()
		return false
	}
	t.failure = nil
	return true
}

// Stop lets go of the table's files and accounts. Its seats and its round stay
// in its log, for [Tables.Reopen].
func (t *Table) Stop() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.letGo()
	t.failure = fault.New("table %s has stopped", t.id)
}

func (t *Table) letGo() {
	t.stopTimer()
	_ = t.log.close() // Every record was synced when it was made.
	for _, p := range t.game.Players {
		t.books.detach(p)
	}
}

// change runs f, and commits what it did. If f fails it must have changed nothing.
// If the table recovers from a failed write without the change, f runs once more.
func (t *Table) change(f func() error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.failure != nil:
		return t.failure
	case t.game.Closed:
		return fault.Input("%w", ErrClosed)
	}
	for range 2 {
		if err := f(); err != nil {
			return err
		}
		before := t.log.saved
		err := t.commit()
		if err == nil {
			return nil
		}
		logged := t.log.saved != before
		if err := t.fail(err); t.failure != nil {
			return err
		}
		if logged { // The table has gone on from a log that holds the change.
			return nil
		}
	}
	return ErrUnsettled
}

// commit plays on as far as the table can by itself, saves, and only then tells everyone.
func (t *Table) commit() error {
	g := &t.game
	g.Version++
	if err := g.playOn(); err != nil {
		t.books.report(Finding{Kind: RoundUnplayable, Err: err})
		g.Due, g.news.events = nil, nil
		t.books.callOff(0)
	}
	t.books.holdBack()
	gone := g.clearSeats()
	err := t.save()
	for _, p := range gone {
		g.news.announce(words.Notice{Code: words.NoticeLeft, Name: p.Name})
		t.books.detach(p)
	}
	if err == nil {
		g.announceHost()
		t.publish()
	}
	return err
}

// save puts the state in the log, and then moves the money.
func (t *Table) save() error {
	if err := t.log.append(&t.game.state); err != nil {
		return err
	}
	if err := t.books.post(); err != nil {
		return err
	}
	t.log.witness.note(t.game.Version)
	t.books.returnStakes()
	return t.log.compact(t.game.state)
}

// fail goes back to the files after a write has failed, or else pauses the table
// and tells its players. It returns the error for whoever made the change.
func (t *Table) fail(cause error) error {
	t.books.report(Finding{Kind: WriteFailed, Err: cause})
	if recoverFromFiles(t) == nil {
		return ErrUnsettled
	}
	t.letGo()
	t.failure = ErrPaused
	paused := t.feed.latest().paused()
	told := news{notices: []words.Notice{{Code: words.NoticeTablePaused}}}
	t.feed.publish(paused, told.forPlayers(paused.public.Version))
	return ErrPaused
}

// publish shows a change that has been saved, and sets the timer for whatever
// the table waits on next.
func (t *Table) publish() {
	g := &t.game
	happened := g.endChange()
	t.stopTimer()
	if due := g.nextTimeout(); !due.IsZero() {
		// A failure here has been reported, and has paused the table if need be.
		t.timer = g.clock.AfterFunc(g.clock.Until(due), func() { _ = t.change(g.timeOut) })
	}
	t.awaitPrice(g.takePrices())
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
