package cli

import (
	"strconv"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// doneWidth is the width, in cells, at which the sentence above a report wraps.
const doneWidth = 80

type accountReport struct {
	ID          uuid.UUID   `json:"id"`
	Name        string      `json:"name"`
	Balance     money.Cents `json:"balance_cents"`
	OpenRound   bool        `json:"open_round"`
	Staked      money.Cents `json:"staked_cents"`
	HasPassword bool        `json:"has_password"`
	Number      int         `json:"old_number,omitempty"`
	// Problem says why the account cannot be read. The amounts then mean nothing.
	Problem string `json:"error,omitempty"`

	// done says what the command has just done to the account, if anything.
	done string
}

func newAccountReport(info account.Info, done string) accountReport {
	r := accountReport{
		ID:          info.ID,
		Name:        info.Name,
		Balance:     info.Balance,
		OpenRound:   info.Staked > 0,
		Staked:      info.Staked,
		HasPassword: info.PasswordID != "",
		Number:      info.Number,
		done:        done,
	}
	if info.Err != nil {
		r.Problem = info.Err.Error()
	}
	return r
}

func (r accountReport) Text() []string {
	var lines []string
	if r.done != "" {
		lines = text.Wrap(r.done, doneWidth)
	}
	lines = append(lines, "Name     "+text.Safe(r.Name), "Balance  "+r.Balance.String())
	if r.OpenRound {
		lines = append(lines, "Staked   "+r.Staked.String()+", in a round that goes on at the next login")
	}
	if r.HasPassword {
		lines = append(lines, "Password set")
	}
	if r.Number != 0 {
		lines = append(lines, "Number   "+strconv.Itoa(r.Number))
	}
	return append(lines, "ID       "+r.ID.String())
}
