package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func newAccountListCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the accounts", Example: "  twentyone account list --json"}
	return reporting(cmd, env.console, func(context.Context, []string) (result, error) {
		store, err := env.data.store()
		if err != nil {
			return nil, err
		}
		infos, err := store.List()
		for _, info := range infos {
			if info.Err != nil {
				env.console.warn(info.Err)
			}
		}
		if err == nil {
			warnOfCopies(env.console, store)
		}
		return newAccountList(infos), err
	})
}

type accountList []accountReport

// newAccountList never returns nil, which JSON would write as null.
func newAccountList(infos []account.Info) accountList {
	list := accountList{}
	for _, info := range infos {
		list = append(list, newAccountReport(info, ""))
	}
	return list
}

func (l accountList) Text() []string {
	if len(l) == 0 {
		return []string{lang.Text("There are no accounts yet. Make one with `twentyone account create NAME`.")}
	}
	rows := []accountRow{{name: lang.Text("Name"), balance: lang.Text("Balance"), id: lang.Text("ID")}}
	for _, r := range l {
		rows = append(rows, newAccountRow(r))
	}
	var nameWidth, balanceWidth int
	for _, row := range rows {
		nameWidth = max(nameWidth, text.Width(row.name))
		balanceWidth = max(balanceWidth, text.Width(row.balance))
	}
	var lines []string
	for _, row := range rows {
		cells := []string{text.Pad(row.name, nameWidth), text.PadLeft(row.balance, balanceWidth), row.id, row.note}
		lines = append(lines, strings.TrimRight(strings.Join(cells, "  "), " "))
	}
	return lines
}

type accountRow struct{ name, balance, id, note string }

// newAccountRow shows only the start of the ID, which is enough to name the account.
func newAccountRow(r accountReport) accountRow {
	row := accountRow{name: text.Safe(r.Name), balance: r.Balance.String(), id: r.ID.String()[:8]}
	switch {
	case r.Problem != "":
		row.balance = "?"
		row.note = lang.Text("damaged")
	case r.OpenRound:
		row.note = lang.Sprintf("%s in an open round", r.Staked)
	}
	return row
}
