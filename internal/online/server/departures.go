package server

import (
	"errors"
	"sync"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// departures gives up the seats of accounts whose last login has ended, so that
// nobody waits for a player who cannot answer.
type departures struct {
	lobby    *lobby
	sessions *sessions
	// waiting has, by uuid.UUID, the accounts whose table could not save that they left.
	waiting sync.Map
}

// loginEnded gives up an account's seat, unless it has another login.
func (d *departures) loginEnded(id uuid.UUID) {
	d.waiting.Delete(id)
	if len(d.sessions.of(id)) > 0 {
		return
	}
	// A paused table has let go of its accounts, so only its view says who sits there.
	for _, t := range d.lobby.all() {
		if view, _ := t.View(id); view.Own == nil {
			continue
		}
		if err := t.Leave(id); err != nil && !errors.Is(err, shared.ErrNotSeated) {
			d.waiting.Store(id, true)
		}
	}
}

// retry tries again for the seats that could not be given up.
func (d *departures) retry() {
	for key := range d.waiting.Range {
		if id, ok := key.(uuid.UUID); ok {
			d.loginEnded(id)
		}
	}
}
