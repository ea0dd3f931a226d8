package shared

import (
	"maps"
	"slices"
	"sync"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
)

// Survey says which accounts have played at which of a server's tables. It reads
// the end of each journal once, when it is first asked.
type Survey struct {
	players func() map[string][]uuid.UUID
}

// Survey covers every account.
func (all *Tables) Survey() Survey {
	return Survey{sync.OnceValue(func() map[string][]uuid.UUID {
		players := map[string][]uuid.UUID{}
		// A journal that cannot be read now is compared when its owner comes back.
		accounts, _ := all.options.Store.List()
		for _, info := range accounts {
			for _, position := range all.positions(info.ID) {
				players[position.Key.Table] = append(players[position.Key.Table], info.ID)
			}
		}
		return players
	})}
}

// Only is a survey that has found just one account, at one table.
func Only(d Debt) Survey {
	return Survey{func() map[string][]uuid.UUID { return map[string][]uuid.UUID{d.Table: {d.Account}} }}
}

// Tables returns the IDs of the tables that were played at.
func (s Survey) Tables() []string { return slices.Sorted(maps.Keys(s.players())) }

// at returns the accounts that played at a table. The zero Survey has none.
func (s Survey) at(tableID string) []uuid.UUID {
	if s.players == nil {
		return nil
	}
	return s.players()[tableID]
}

// positions leaves out the tables of other programs: a server numbers its own.
func (all *Tables) positions(id uuid.UUID) []account.Position {
	positions, _ := all.options.Store.Positions(id) // One that cannot be read has none.
	return slices.DeleteFunc(positions, func(p account.Position) bool { return !tableNumber().MatchString(p.Key.Table) })
}

// Stakes returns the tables at which an account's journal holds a stake.
func (all *Tables) Stakes(id uuid.UUID) (stakes []Debt) {
	for _, position := range all.positions(id) {
		if position.Staked > 0 {
			stakes = append(stakes, Debt{Table: position.Key.Table, Account: id})
		}
	}
	return stakes
}

// held reads where an account's journal stands at a table.
func (all *Tables) held(id uuid.UUID, tableID string) (mark, error) {
	positions, err := all.options.Store.Positions(id)
	for _, position := range positions {
		if position.Key.Table == tableID {
			return markOf(position.Key, position.Staked), nil
		}
	}
	return mark{}, err
}

// Debt names an account that a table has yet to settle with.
type Debt struct {
	Table   string
	Account uuid.UUID
}

// Debts are those that wait for an account to be within reach. It is safe for concurrent use.
type Debts struct{ set sync.Map }

// All returns them in no order.
func (d *Debts) All() (all []Debt) {
	for key := range d.set.Range {
		if debt, ok := key.(Debt); ok {
			all = append(all, debt)
		}
	}
	return all
}

// add reports whether the debt is new.
func (d *Debts) add(debt Debt) bool {
	_, known := d.set.LoadOrStore(debt, true)
	return !known
}

func (d *Debts) remove(debt Debt) { d.set.Delete(debt) }
