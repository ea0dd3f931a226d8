package server

import (
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

const usualDeposit = 1000 * money.Euro

type credentials struct {
	Name     string       `json:"name"`
	Password string       `json:"password"`
	Deposit  *money.Cents `json:"deposit_cents"`
}

type tokenReply struct {
	Token   string    `json:"token"`
	Name    string    `json:"name,omitempty"`
	Expires time.Time `json:"expires_at"`
}

type profile struct {
	Name    string      `json:"name"`
	Balance money.Cents `json:"balance_cents"`
	Table   string      `json:"table"`
}

func (s *Server) checkDeposit(amount money.Cents) error {
	if amount < 1 || amount > s.limits.Deposit {
		return fault.Input("a deposit is from one cent to %s", s.limits.Deposit.Short()).WithHint("choose an amount in that range")
	}
	return nil
}

// checkPlayerName also refuses the words with which a round is told.
func checkPlayerName(typed string) error {
	name, err := account.CheckName(typed)
	if folded := foldName(name); folded == "dealer" || folded == "you" {
		return fault.Input("a player named %s would be mistaken for someone else at the table", name).WithHint("choose another name")
	}
	return err
}

func (s *Server) register(c call) error {
	r, err := read[credentials](c)
	if err != nil {
		return err
	}
	if r.Deposit == nil {
		r.Deposit = new(min(usualDeposit, s.limits.Deposit))
	}
	if err := checkPlayerName(r.Name); err != nil {
		return err
	}
	switch err := s.checkDeposit(*r.Deposit); {
	case err != nil:
		return err
	case !s.rates.registrations.allow(c.address()):
		return tooMany("new accounts from this address")
	case !s.accounts.take(s.limits.Accounts):
		return forbidden("the server takes no more accounts", "log in to one, or ask its operator")
	}
	var info account.Info
	err = s.hashInTurn(c, func() (err error) {
		info, err = s.store.CreateWithPassword(r.Name, *r.Deposit, r.Password)
		return err
	})
	if err != nil {
		s.accounts.give()
		return err
	}
	s.log.Info("new account", "name", info.Name)
	return s.welcome(c, info)
}

func (s *Server) login(c call) error {
	r, err := read[credentials](c)
	if err != nil {
		return err
	}
	if !s.rates.logins.allow(c.address()) {
		return tooMany("logins from this address")
	}
	name, err := account.CheckName(r.Name)
	if err != nil {
		return errLogin
	}
	var info account.Info
	// Counted inside the slot, so that a queue of guesses cannot outrun the count.
	err = s.hashInTurn(c, func() (err error) {
		key := digest(foldName(name))
		if s.rates.failedLogins.spent(key) {
			return tooMany("failed logins to that name")
		}
		if info, err = s.verify(name, r.Password); err != nil {
			s.rates.failedLogins.allow(key)
		}
		return err
	})
	if err != nil {
		return err
	}
	return s.welcome(c, info)
}

func (s *Server) guest(c call) error {
	if !s.rates.guests.allow(c.address()) {
		return tooMany("guests from this address")
	}
	return s.welcome(c, account.Info{})
}

func (s *Server) welcome(c call, info account.Info) error {
	token, expires, err := s.sessions.issue(info.ID, info.PasswordID)
	if err != nil {
		return err
	}
	return reply(c, tokenReply{token, info.Name, expires.Truncate(time.Second)})
}

func (s *Server) logout(c call) error {
	r, err := read[struct {
		All bool `json:"all"`
	}](c)
	if err != nil {
		return err
	}
	these := []*session{c.session}
	if r.All {
		these = s.sessions.kin(c.session)
	}
	if err := s.sessions.revoke(these...); err != nil {
		return err
	}
	return reply(c, struct{}{})
}

func (s *Server) me(c call) error {
	id := c.session.Account
	var info account.Info
	err := s.bank.Accounts.Use(id, func(a *account.Account) error {
		info = a.Info()
		return nil
	})
	if errors.Is(err, account.ErrInUse) {
		info, err = s.store.Find(id.String())
	}
	if err != nil {
		return err
	}
	return reply(c, profile{info.Name, info.Balance, s.bank.Accounts.TableOf(id)})
}

func (s *Server) topUp(c call) error {
	r, err := read[struct {
		Amount money.Cents `json:"amount_cents"`
	}](c)
	if err != nil {
		return err
	}
	if err := s.checkDeposit(r.Amount); err != nil {
		return err
	}
	if !s.rates.topUps.allow(c.session.Account.String()) {
		return tooMany("top-ups")
	}
	if err := s.deposit(c.session.Account, r.Amount); err != nil {
		return err
	}
	return s.me(c)
}

// deposit goes through the account's table, if it has one, so that its view shows the money.
func (s *Server) deposit(id uuid.UUID, amount money.Cents) error {
	if t, err := s.lobby.find(s.bank.Accounts.TableOf(id)); err == nil {
		if err := t.TopUp(id, amount); !errors.Is(err, shared.ErrNotSeated) && !errors.Is(err, shared.ErrClosed) {
			return err
		}
	}
	return s.bank.Accounts.Use(id, func(a *account.Account) error { return a.Deposit(amount) })
}
