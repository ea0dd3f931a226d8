package server

import (
	"errors"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const maxKeyBytes = 255

func (api *accountAPI) topUp(c call) error {
	request, err := read[wire.TopUp](c)
	if err != nil {
		return err
	}
	if err := api.checkDeposit(request.Amount); err != nil {
		return err
	}
	key := c.Header.Get(wire.KeyHeader)
	if keys := c.Header.Values(wire.KeyHeader); len(keys) > 1 || len(keys) == 1 && key == "" || len(key) > maxKeyBytes {
		return badRequest("a top-up takes one "+wire.KeyHeader+", of 1 to "+text.Count(maxKeyBytes, "byte"), "send a random one, such as a UUID")
	}
	if !api.rates.topUps.allow(c.session.Account.String()) {
		return tooMany("top-ups")
	}
	if err := api.deposit(c.session.Account, request.Amount, key); err != nil {
		return err
	}
	return api.profile(c)
}

// deposit goes through the account's table, if it has one, so that its view shows the money.
func (api *accountAPI) deposit(id uuid.UUID, amount money.Cents, key string) error {
	if t, err := api.lobby.find(api.open.TableOf(id)); err == nil {
		if err := t.TopUp(id, amount, key); !errors.Is(err, shared.ErrNotSeated) && !errors.Is(err, shared.ErrClosed) {
			return err
		}
	}
	return api.open.Use(id, func(a *account.Account) error { return a.DepositOnce(amount, key) })
}
