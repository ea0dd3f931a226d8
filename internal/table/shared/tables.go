// Package shared is a table for several people and bots, whose truth is a log of
// its own. Start with [NewTables], which creates and reopens each [Table].
package shared

import (
	"path/filepath"
	"slices"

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
	// OnFinding hears where a log and the journals disagreed, and what was done.
	// It must not block, or call the table.
	OnFinding func(Finding)
	// HoldFolder is asked before a table goes back to its files after a failure. It
	// fails if the data folder is no longer the caller's alone.
	HoldFolder func() error
}

// Result is how a round ended for one person. It is in their journal already.
type Result struct {
	Account uuid.UUID
	Table   string
	// Sitting is the round at which they sat down.
	Sitting int
	Round   int
	Net     money.Cents
}

// Tables creates and reopens the shared tables of one data folder. It is safe
// for concurrent use.
type Tables struct {
	// Accounts are those that the tables have open.
	Accounts *Accounts
	// Debts are those to settle once their accounts can be reached.
	Debts Debts

	options Options
	returns returns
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

// Known returns the IDs of the tables that have a log, open or closed, or that a survey found.
func (all *Tables) Known(survey Survey) ([]string, error) {
	ids := survey.Tables()
	files, err := all.logFiles()
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if id, ok := tableOfLog(file); ok {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

func (all *Tables) newLog(id string) tableLog {
	o := all.options
	return tableLog{
		tableID: id, fs: o.FS, path: filepath.Join(all.logDir(), id+logSuffix),
		witness: witness{fs: o.FS, path: filepath.Join(o.Store.Dir(), "cache", "table-"+id+".version")},
	}
}

// open loads a table, and has start take it from there.
func (all *Tables) open(id string, survey Survey, start func(*Table) error) (*Table, error) {
	t := &Table{id: id, tables: all, feed: feed{clock: all.options.Clock}, log: all.newLog(id)}
	t.mu.Lock()
	defer t.mu.Unlock()
	err := load(t, survey)
	if err == nil {
		err = start(t)
	}
	if err != nil {
		t.letGo()
		return nil, err
	}
	return t, nil
}

func (all *Tables) load(s Setup) (loadedSetup, error) {
	return s.load(all.options.Store.Dir(), all.options.Random)
}

// Spec is what a new table starts with.
type Spec struct {
	Name string
	// Host may change the setup. While they do not sit there, so may whoever has sat longest.
	Host uuid.UUID
	// Code makes the table private.
	Code  string
	Setup Setup
}

// Create opens a new table under an ID that no open table has.
func (all *Tables) Create(id string, spec Spec) (*Table, error) {
	loaded, err := all.load(spec.Setup)
	if err != nil {
		return nil, err
	}
	return all.open(id, Survey{}, func(t *Table) error {
		g := &t.game
		if !g.Closed {
			return fault.New("table %s is still open", id)
		}
		// The numbers go on, and so does what the last table of this ID owes.
		g.state = state{
			Name: spec.Name, Host: spec.Host, Code: spec.Code, Setup: spec.Setup, Shoe: wire.NewProof(g.random()),
			Version: g.Version, Round: g.Round, OpenedAfter: g.Round - 1, Owed: g.Owed, Seen: g.Seen, seen: g.seen,
		}
		g.current, g.cards = loaded, nil
		return t.commit()
	})
}

// Reopen is [Tables.ReopenWith], with a survey of its own.
func (all *Tables) Reopen(id string) (*Table, error) { return all.ReopenWith(id, all.Survey()) }

// ReopenWith brings a table back from its log, with its seats and its open round,
// and reconciles it with the journals. For one that was retired, or has no log,
// it settles what it can and returns [ErrClosed].
func (all *Tables) ReopenWith(id string, survey Survey) (*Table, error) {
	return all.open(id, survey, func(t *Table) error {
		if !t.game.Closed {
			return goOn(t, words.NoticeServerBack)
		}
		if t.books.changed {
			t.game.Version++
			if err := t.save(); err != nil {
				return err
			}
		}
		return ErrClosed
	})
}
