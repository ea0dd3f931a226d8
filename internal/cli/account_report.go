package cli

import (
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const doneWidth = 80 // cells

type accountReport struct {
	ID          uuid.UUID   `json:"id"`
	Name        string      `json:"name"`
	Balance     money.Cents `json:"balance_cents"`
	OpenRound   bool        `json:"open_round"`
	Staked      money.Cents `json:"staked_cents"`
	HasPassword bool        `json:"has_password"`
	Number      int         `json:"old_number,omitempty"`
	Problem     string      `json:"error,omitempty"` // why it cannot be read; the amounts then mean nothing

	done string // what the command has just done
}

func newAccountReport(info account.Info, done string) accountReport {
	r := accountReport{ID: info.ID, Name: info.Name, Balance: info.Balance, OpenRound: info.Staked > 0, Staked: info.Staked, done: done}
	r.HasPassword, r.Number = info.PasswordID != "", info.Number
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

type accountList []accountReport

func (l accountList) Text() []string {
	if len(l) == 0 {
		return []string{"There are no accounts yet. Make one with `twentyone account create NAME`."}
	}
	rows := []accountRow{{name: "Name", balance: "Balance", id: "ID"}}
	for _, r := range l {
		rows = append(rows, r.row())
	}
	var nameWidth, balanceWidth int
	for _, row := range rows {
		nameWidth, balanceWidth = max(nameWidth, text.Width(row.name)), max(balanceWidth, text.Width(row.balance))
	}
	var lines []string
	for _, row := range rows {
		cells := []string{text.Pad(row.name, nameWidth), text.PadLeft(row.balance, balanceWidth), row.id, row.note}
		lines = append(lines, strings.TrimRight(strings.Join(cells, "  "), " "))
	}
	return lines
}

type accountRow struct{ name, balance, id, note string }

// row shows only the start of the ID, which is enough to name the account.
func (r accountReport) row() accountRow {
	row := accountRow{name: text.Safe(r.Name), balance: r.Balance.String(), id: r.ID.String()[:8]}
	switch {
	case r.Problem != "":
		row.balance, row.note = "?", "damaged"
	case r.OpenRound:
		row.note = r.Staked.String() + " in an open round"
	}
	return row
}
