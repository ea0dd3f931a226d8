// Package shared is a table for several people and bots, whose truth is a log of
// its own. Start with [NewTables], which creates and reopens each [Table].
package shared

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/jonboulle/clockwork"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Options are what the tables of a data folder share. Only Store is required.
type Options struct {
	Store *account.Store
	// FS holds the tables' logs.
	FS disk.FS
	// Clock times bets, decisions and idle seats.
	Clock clockwork.Clock
	// Random gives each shoe its secret, and the bots their seed. Several tables
	// may call it at once.
	Random func() deck.Seed
	// OnChange hears, after each change, whose round has ended and which scripts
	// have failed. It must not block, or call the table.
	OnChange func(tableID string, finished []Result, failures []error)
}

// Result is how a round ended for one person. It is in their journal already.
type Result struct {
	Account uuid.UUID
	Name    string
	Table   string
	Round   int
	Net     money.Cents
}

// Tables creates and reopens the shared tables of one data folder. It is safe
// for concurrent use.
type Tables struct {
	// Accounts are those that the tables have open.
	Accounts *Accounts

	options Options
}

// NewTables fills in what options leave out with the real disk, clock and randomness.
func NewTables(options Options) *Tables {
	if options.FS == nil {
		options.FS = disk.OS
	}
	if options.Clock == nil {
		options.Clock = clockwork.NewRealClock()
	}
	if options.Random == nil {
		options.Random = deck.RandomSeed
	}
	return &Tables{Accounts: &Accounts{store: options.Store, inUse: map[uuid.UUID]*accountInUse{}}, options: options}
}

func (all *Tables) logDir() string { return filepath.Join(all.options.Store.Dir(), "shared") }

// IDs returns those of the tables that have a log, open or closed.
func (all *Tables) IDs() (ids []string, err error) {
	files, err := all.options.FS.List(all.logDir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, disk.ReadError(all.logDir(), err)
	}
	for _, file := range files {
		if id, ok := strings.CutSuffix(file, logSuffix); ok {
			ids = append(ids, id)
		}
	}
	return ids, nil
}

func (all *Tables) newTable(id string) *Table {
	o := all.options
	return &Table{
		id: id, tables: all, feed: feed{clock: o.Clock},
		log:  tableLog{tableID: id, fs: o.FS, path: filepath.Join(all.logDir(), id+logSuffix), accounts: all.Accounts},
		game: game{tableID: id, clock: o.Clock, random: o.Random},
	}
}

func (all *Tables) load(s Setup) (loadedSetup, error) {
	return s.load(all.options.Store.Dir(), all.options.Random)
}

// Spec is what a new table starts with.
type Spec struct {
	Name string
	// Host may change the setup. Without one, the first to sit down is host.
	Host uuid.UUID
	// Code makes the table private.
	Code  string
	Setup Setup
}

// Create opens a new table under an ID that no open table has.
func (all *Tables) Create(id string, spec Spec) (*Table, error) {
	t := all.newTable(id)
	g := &t.game
	g.state = state{Name: spec.Name, Host: spec.Host, Code: spec.Code, Setup: spec.Setup, Round: 1, Shoe: wire.NewProof(g.random())}
	states, err := t.log.open()
	switch {
	case err == nil:
		_ = t.log.close() // Nothing was written.
		last := states[len(states)-1]
		if !last.Closed {
			return nil, fault.New("table %s is still open", id)
		}
		g.Round = last.Round + 1
		g.Version = last.Version
	case !errors.Is(err, fs.ErrNotExist):
		return nil, err
	}
	if g.current, err = all.load(spec.Setup); err != nil {
		return nil, err
	}
	g.Version++
	if err := t.log.restart(&g.state); err != nil {
		return nil, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.publish()
	return t, nil
}

// Reopen brings a table back from its log, with its seats and its open round, and
// makes any postings that a crash left out. It returns [ErrClosed] for one that was
// retired. If an account that it needs is in use elsewhere, try again later.
func (all *Tables) Reopen(id string) (_ *Table, err error) {
	t := all.newTable(id)
	defer func() {
		if err != nil {
			t.Stop()
		}
	}()
	g := &t.game
	if g.state, err = t.log.recover(); err != nil {
		return nil, err
	}
	if g.Closed {
		return nil, ErrClosed
	}
	if err := all.reseat(g); err != nil {
		return nil, err
	}
	g.current = all.reload(&g.Setup, &g.news)
	if g.Next != nil {
		g.next = all.reload(g.Next, &g.news)
	}
	if err := g.resume(all.options.Store.Dir()); err != nil {
		return nil, err
	}
	return t, t.change(func() error {
		g.news.announce(words.Notice{Code: words.NoticeServerBack})
		if g.anyBet() {
			g.startTurn()
		}
		return nil
	})
}

// reseat opens the players' accounts. One that cannot be opened loses its seat,
// which is an error if it has a bet down.
func (all *Tables) reseat(g *game) (failure error) {
	g.Players = slices.DeleteFunc(g.Players, func(p *person) bool {
		a, err := all.Accounts.take(p.ID, g.tableID)
		if err != nil && p.Bet > 0 {
			failure = err
		}
		p.account = a
		p.place = -1
		p.activeAt = g.clock.Now()
		return err != nil
	})
	return failure
}

// reload loads a stored setup. If its files are gone, it takes the scripts and
// the bots out of it, so that the table goes on.
func (all *Tables) reload(setup *Setup, pending *news) loadedSetup {
	loaded, err := all.load(*setup)
	if err == nil {
		return loaded
	}
	pending.failures = append(pending.failures, err)
	pending.announce(words.Notice{Code: words.NoticeScriptsDropped})
	setup.Bots = nil
	setup.Table.HouseRules = nil
	setup.Table.SideBets = nil
	return loadedSetup{}.describing(*setup)
}
