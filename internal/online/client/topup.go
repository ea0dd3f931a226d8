package client

import (
	"cmp"
	"crypto/rand"
	"net/http"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// TopUp adds to the balance. After one that got no reply, the same amount is a
// retry: it goes with the same key, and so counts once.
func (s *Seat) TopUp(amount money.Cents) error {
	key := cmp.Or(s.unsure[amount], rand.Text())
	header := s.client.header()
	header.Set(wire.KeyHeader, key)
	after, err := callWith[wire.Profile](s.link.ctx, s.client, http.MethodPost, "/me/topup", header, &wire.TopUp{Amount: amount})
	if temporary(err) {
		s.unsure[amount] = key
		return fault.Input("%w", err).WithHint("top up %s again: it counts only once", amount.Short())
	}
	if needsOwnReason(err) {
		return fault.Input("the server does not take a top-up of %s", amount.Short()).WithHint("type a smaller amount")
	}
	if err != nil {
		return err
	}
	delete(s.unsure, amount)
	s.toppedUp += amount
	s.view.Balance = after.Balance
	// If this fails, what the money makes legal only follows a moment later.
	version, _ := s.link.version()
	s.awaitVersion(version)
	return nil
}
