package server

import (
	"errors"
	"log/slog"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

const usualDeposit = 1000 * money.Euro

// accountAPI has the routes for accounts and their tokens.
type accountAPI struct {
	auth   *authenticator
	store  *account.Store
	open   *shared.Accounts
	lobby  *lobby
	limits *Limits
	rates  rates
	log    *slog.Logger
	// count is how many accounts the data folder holds.
	count gauge
}

func (api *accountAPI) checkDeposit(amount money.Cents) error {
	if amount < 1 || amount > api.limits.Deposit {
		return fault.Input("a deposit is from one cent to %s", api.limits.Deposit.Short()).WithHint("choose an amount in that range")
	}
	return nil
}

// checkPlayerName also refuses the words with which a round is told.
func checkPlayerName(typed string) error {
	name, err := account.CheckName(typed)
	if account.NamesAlike(name, "dealer") || account.NamesAlike(name, "you") {
		return fault.Input("a player named %s would be mistaken for someone else at the table", name).WithHint("choose another name")
	}
	return err
}

func (api *accountAPI) register(c call) error {
	request, err := read[wire.Credentials](c)
	if err != nil {
		return err
	}
	if request.Deposit == nil {
		request.Deposit = new(min(usualDeposit, api.limits.Deposit))
	}
	if err := checkPlayerName(request.Name); err != nil {
		return err
	}
	switch err := api.checkDeposit(*request.Deposit); {
	case err != nil:
		return err
	case !api.rates.registrations.allow(c.address()):
		return tooMany("new accounts from this address")
	case !api.count.take(api.limits.Accounts):
		return forbidden("the server takes no more accounts", "log in to one, or ask whoever runs the server")
	}
	var info account.Info
	err = api.auth.hashInTurn(c, func() (err error) {
		info, err = api.store.CreateWithPassword(request.Name, *request.Deposit, request.Password)
		return err
	})
	if err != nil {
		api.count.give()
		return err
	}
	api.log.Info("new account", "name", info.Name)
	return api.issueToken(c, info)
}

func (api *accountAPI) login(c call) error {
	request, err := read[wire.Credentials](c)
	if err != nil {
		return err
	}
	if !api.rates.logins.allow(c.address()) {
		return tooMany("logins from this address")
	}
	name, err := account.CheckName(request.Name)
	if err != nil {
		return errLogin
	}
	var info account.Info
	// Failures are counted inside the slot, so that a queue of guesses cannot outrun the count.
	err = api.auth.hashInTurn(c, func() (err error) {
		key := digest(foldName(name))
		if api.rates.failedLogins.spent(key) {
			return tooMany("failed logins to that name")
		}
		if info, err = api.auth.verifyPassword(name, request.Password); err != nil {
			api.rates.failedLogins.spend(key)
		}
		return err
	})
	if err != nil {
		return err
	}
	api.lobby.settleStakes(info.ID)
	return api.issueToken(c, info)
}

func (api *accountAPI) guest(c call) error {
	if !api.rates.guests.allow(c.address()) {
		return tooMany("guests from this address")
	}
	return api.issueToken(c, account.Info{})
}

func (api *accountAPI) issueToken(c call, info account.Info) error {
	token, expires, err := api.auth.sessions.issue(info.ID, info.PasswordID)
	if err != nil {
		return err
	}
	return reply(c, wire.Token{Token: token, Name: info.Name, Expires: expires.Truncate(time.Second)})
}

func (api *accountAPI) logout(c call) error {
	request, err := read[wire.Logout](c)
	if err != nil {
		return err
	}
	revoked := []*session{c.session}
	if request.All {
		revoked = api.auth.sessions.ofSameAccount(c.session)
	}
	if err := api.auth.sessions.revoke(revoked...); err != nil {
		return err
	}
	return reply(c, wire.Empty{})
}

func (api *accountAPI) profile(c call) error {
	id := c.session.Account
	if api.open.TableOf(id) == "" {
		api.lobby.settleStakes(id)
	}
	var info account.Info
	err := api.open.Use(id, func(a *account.Account) error {
		info = a.Info()
		return nil
	})
	if errors.Is(err, account.ErrInUse) {
		info, err = api.store.Find(id.String())
	}
	if err != nil {
		return err
	}
	return reply(c, wire.Profile{Name: info.Name, Balance: info.Balance, Table: api.open.TableOf(id)})
}
