package server

import (
	"cmp"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/order"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// firstTable is the operator's. It is never retired.
const firstTable = "1"

// openTable is a table in play.
type openTable struct {
	*shared.Table
	encoded viewCache
	// emptyAt is the version at which the upkeep first found the table empty, and emptySince is when.
	emptyAt    int64
	emptySince time.Time
}

// lobby is the tables of a server. Its lock is never held around a table's work.
type lobby struct {
	tables   *shared.Tables
	limits   *Limits
	log      *slog.Logger
	operator operatorSetup

	mu   sync.RWMutex
	open map[string]*openTable
	// hosts has the host of every ID that is taken, even by a table that is not open yet.
	hosts map[string]uuid.UUID
	// waiting says why each table could not reopen.
	waiting map[string]string
}

func newLobby(tables *shared.Tables, limits *Limits, log *slog.Logger) *lobby {
	return &lobby{
		tables: tables, limits: limits, log: log,
		open: map[string]*openTable{}, hosts: map[string]uuid.UUID{}, waiting: map[string]string{},
	}
}

// start reopens the tables that have a log, settles with those who played at any
// other, and gives the first table the operator's setup.
func (l *lobby) start(operator operatorSetup) error {
	l.operator = operator
	survey := l.tables.Survey()
	ids, err := l.tables.Known(survey)
	if err != nil {
		return err
	}
	for _, id := range ids {
		l.reopen(id, survey)
	}
	if t := l.open[firstTable]; t != nil {
		return operator.apply(t)
	}
	if _, waits := l.waiting[firstTable]; waits {
		return nil
	}
	if _, err := l.createAt(firstTable, operator.spec()); err != nil {
		return err
	}
	return operator.remember()
}

// reopen returns nil for a table that is closed, or must wait.
func (l *lobby) reopen(id string, survey shared.Survey) *openTable {
	t, err := l.tables.ReopenWith(id, survey)
	if err == nil {
		return l.add(t)
	}
	if errors.Is(err, shared.ErrClosed) {
		l.free(id)
		return nil
	}
	l.mu.Lock()
	last := l.waiting[id]
	l.waiting[id] = err.Error()
	l.hosts[id] = uuid.Nil
	l.mu.Unlock()
	if last != err.Error() {
		l.log.Warn("a table cannot reopen yet", "table", id, "error", err, "hint", fault.Hint(err))
	}
	return nil
}

// retry tries again whatever waits: tables that could not reopen or are paused,
// and debts to accounts that were out of reach.
func (l *lobby) retry() {
	l.mu.RLock()
	ids := slices.Collect(maps.Keys(l.waiting))
	l.mu.RUnlock()
	survey := l.tables.Survey()
	for _, id := range ids {
		if t := l.reopen(id, survey); t != nil {
			l.log.Info("a table has reopened", "table", id)
			if id == firstTable {
				l.logSetup(l.operator.apply(t))
			}
		}
	}
	if l.claim(firstTable) {
		_, err := l.createAt(firstTable, l.operator.spec())
		l.logSetup(err)
	}
	for _, t := range l.all() {
		if t.Recover() {
			l.log.Info("a table has recovered", "table", t.ID())
		}
	}
	for _, debt := range l.tables.Debts.All() {
		l.settle(debt)
	}
}

func (l *lobby) logSetup(err error) {
	if err != nil {
		l.log.Error("the first table is not as asked", "table", firstTable, "error", err)
	}
}

// settleStakes gets an account back any stake that no round will settle.
func (l *lobby) settleStakes(id uuid.UUID) {
	for _, stake := range l.tables.Stakes(id) {
		l.settle(stake)
	}
}

// settle reconciles one account with one table, whether that is open or closed.
func (l *lobby) settle(debt shared.Debt) {
	if t, err := l.find(debt.Table); err == nil {
		t.Settle(debt.Account)
	} else if l.claim(debt.Table) {
		l.reopen(debt.Table, shared.Only(debt))
	}
}

// claim takes an ID, and reports whether it was free.
func (l *lobby) claim(id string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	_, taken := l.hosts[id]
	if !taken {
		l.hosts[id] = uuid.Nil
	}
	return !taken
}

func (l *lobby) add(opened *shared.Table) *openTable {
	t := &openTable{Table: opened}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.open[t.ID()] = t
	l.hosts[t.ID()] = opened.Creator()
	delete(l.waiting, t.ID())
	return t
}

func (l *lobby) free(id string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.open, id)
	delete(l.hosts, id)
	delete(l.waiting, id)
}

func (l *lobby) find(id string) (*openTable, error) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	if t := l.open[id]; t != nil {
		return t, nil
	}
	if _, waits := l.waiting[id]; waits {
		return nil, errReopening
	}
	return nil, errNoTable
}

// all returns the open tables in the order of their numbers.
func (l *lobby) all() []*openTable {
	l.mu.RLock()
	tables := slices.Collect(maps.Values(l.open))
	l.mu.RUnlock()
	order.Sort(tables, func(a, b *openTable) int {
		return cmp.Or(cmp.Compare(len(a.ID()), len(b.ID())), cmp.Compare(a.ID(), b.ID()))
	})
	return tables
}

// create opens a table under the lowest number that is free.
func (l *lobby) create(spec shared.Spec) (*openTable, error) {
	id, err := l.reserve(spec.Host)
	if err != nil {
		return nil, err
	}
	spec.Name = cmp.Or(spec.Name, wire.NumberedTable.English()+" "+id)
	return l.createAt(id, spec)
}

func (l *lobby) createAt(id string, spec shared.Spec) (*openTable, error) {
	t, err := l.tables.Create(id, spec)
	if err != nil {
		l.free(id)
		return nil, err
	}
	return l.add(t), nil
}

// reserve takes the lowest number that is free, for a host who may open another table.
func (l *lobby) reserve(host uuid.UUID) (string, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	hosted := 0
	for _, other := range l.hosts {
		if other == host {
			hosted++
		}
	}
	if hosted >= l.limits.TablesPerAccount {
		e := tooMany("tables: an account hosts at most " + text.Number(hosted))
		e.Hint = "use one of yours; it closes once it has been empty for " + text.Duration(l.limits.EmptyTable)
		return "", e
	}
	for n := 2; n <= l.limits.Tables; n++ {
		id := strconv.Itoa(n)
		if _, taken := l.hosts[id]; !taken {
			l.hosts[id] = host
			return id, nil
		}
	}
	return "", unavailable("the server has no room for another table", "sit at one that is open")
}

// retireEmpty closes the tables that have been empty and unchanged for long enough.
func (l *lobby) retireEmpty(now time.Time) {
	for _, t := range l.all() {
		switch view, _ := t.View(uuid.Nil); {
		case t.ID() == firstTable || view.People > 0:
		case t.emptyAt != view.Version:
			t.emptyAt, t.emptySince = view.Version, now
		case now.Sub(t.emptySince) >= l.limits.EmptyTable && t.Retire() == nil:
			t.Stop()
			l.free(t.ID())
		}
	}
}

func (l *lobby) stop() {
	for _, t := range l.all() {
		t.Stop()
	}
}
