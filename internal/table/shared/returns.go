package shared

import (
	"sync"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/money"
)

// returns remembers the stakes that each account has got back since its last bet,
// at any table, so that a player who was away can be told. It is safe for concurrent use.
type returns struct {
	mu   sync.Mutex
	sums map[uuid.UUID]money.Cents
}

func (r *returns) add(id uuid.UUID, amount money.Cents) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.sums == nil {
		r.sums = map[uuid.UUID]money.Cents{}
	}
	r.sums[id] += amount
}

func (r *returns) to(id uuid.UUID) money.Cents {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.sums[id]
}

func (r *returns) forget(id uuid.UUID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.sums, id)
}
