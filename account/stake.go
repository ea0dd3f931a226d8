package account

import (
	"maps"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/fault"
)

// Position is where an account stands at a shared table.
type Position struct {
	// Key is that of the newest posting, and names the table.
	Key Key
	// Staked is above zero while the account has money in that round.
	Staked Cents
}

// Positions returns where an account stands at each shared table that it has
// played at, sorted by table. It takes no lock, and reads only the journal's end.
func (s *Store) Positions(id uuid.UUID) ([]Position, error) {
	st, err := readState(s.fs, s.journalPath(id))
	if err != nil {
		return nil, orNotFound(id, err)
	}
	var positions []Position
	for _, name := range slices.Sorted(maps.Keys(st.tables)) {
		if name != "" {
			positions = append(positions, Position{st.tables[name].key, st.tables[name].staked})
		}
	}
	return positions, nil
}

// ReturnStake gives back what is staked at a shared table whose round no longer
// exists, and returns that amount. Its record, of [KindReturn], takes the round's
// highest step, so [Account.Post] refuses any more of that round. If nothing is
// staked there, it does nothing and returns 0.
func (a *Account) ReturnStake(table string) (Cents, error) {
	if table == "" {
		return 0, fault.Input("%w: only a shared table's stake can be returned", ErrPosting)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	last := a.state.tables[table]
	if last.staked == 0 {
		return 0, nil
	}
	closed := tableState{key: Key{Table: table, Round: last.key.Round, Step: maxCount}}
	if err := a.saveWith(KindReturn, a.transfer(last.staked), encodeTable(closed)); err != nil {
		return 0, err
	}
	return last.staked, nil
}
