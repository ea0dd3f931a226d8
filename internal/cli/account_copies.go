package cli

import (
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// copyReport is a file that holds an account's records, and is not its journal.
type copyReport struct {
	File    string      `json:"file"`
	Extra   int         `json:"extra_records"`
	Missing int         `json:"missing_records"`
	Balance money.Cents `json:"balance_cents"`
	Error   string      `json:"error,omitempty"`

	warning error
}

// findCopies is [account.Store.Copies] for a command that goes on if that fails.
func findCopies(console *console, store *account.Store, id uuid.UUID) []account.Copy {
	copies, err := store.Copies(id)
	if err != nil {
		console.warn(err)
	}
	return copies
}

// addCopies puts each copy into its account's report. One whose journal is gone has
// no report, and becomes a warning. With all unset, there is one report.
func addCopies(console *console, store *account.Store, reports checkList, all bool) {
	id := uuid.Nil
	if !all {
		id = reports[0].ID
	}
	for _, c := range findCopies(console, store, id) {
		i := slices.IndexFunc(reports, func(r checkReport) bool { return r.ID == c.ID })
		if i < 0 {
			console.warn(c.Warning())
			continue
		}
		report := copyReport{File: c.Path, Extra: c.Extra, Missing: c.Missing, Balance: c.Balance, warning: c.Warning()}
		if c.Err != nil {
			report.Error = c.Err.Error()
		}
		reports[i].Copies = append(reports[i].Copies, report)
	}
}

func warnOfCopies(console *console, store *account.Store) {
	for _, c := range findCopies(console, store, uuid.Nil) {
		console.warn(c.Warning())
	}
}
