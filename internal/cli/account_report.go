package cli

import (
	"strconv"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// doneWidth is the width, in cells, at which the sentence above a report wraps.
const doneWidth = 80

// labelWidth is the width, in cells, of the column of a report's labels.
const labelWidth = 8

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
	add := func(label lang.Phrase, value string) {
		lines = append(lines, text.Pad(label.String(), labelWidth)+" "+value)
	}
	add("Name", text.Safe(r.Name))
	add("Balance", r.Balance.String())
	if r.OpenRound {
		add("Staked", lang.Sprintf("%s, in a round that goes on at the next login", r.Staked))
	}
	if r.HasPassword {
		add("Password", lang.Text("{password}set"))
	}
	if r.Number != 0 {
		add("Number", strconv.Itoa(r.Number))
	}
	add("ID", r.ID.String())
	return lines
}
