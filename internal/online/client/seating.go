package client

import (
	"net/http"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
)

// Vacate gives up the account's seat at a table, so that it can take another at once.
// It refuses while a bet is down, which would hold the seat until the round ends.
func (c *Client) Vacate(id string) error {
	view, err := get[wire.View](c.ctx, c, tablePath(id))
	if err != nil || view.Own == nil {
		return err
	}
	if slices.ContainsFunc(view.Seats, func(s wire.Seat) bool { return s.Seat == view.Seat && s.Bet > 0 }) {
		return fault.Input("you have a bet on %s", tableName(view.Summary)).WithHint("finish that round first")
	}
	_, err = call[wire.View, wire.Empty](c.ctx, c, http.MethodDelete, tablePath(id)+"/seat", nil)
	return err
}

// ComeBack has the deal wait again for a player who was away.
func (s *Seat) ComeBack() error {
	after, err := call[wire.View](s.link.ctx, s.client, http.MethodPost, s.link.path("/seat"), &wire.Sit{Aces: s.aces})
	s.awaitVersion(after.Version)
	return err
}
