package server

import (
	"log/slog"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// warnOfCopies tells the operator of each file that holds an account's records and
// is not its journal.
func warnOfCopies(store *account.Store, log *slog.Logger) {
	copies, err := store.Copies(uuid.Nil)
	if err != nil {
		log.Warn("cannot look for copies of journals", "error", err)
	}
	for _, found := range copies {
		warning := found.Warning()
		log.Warn("a journal has a copy", "found", warning, "hint", fault.Hint(warning))
	}
}

// warnOfLogCopies does the same for the tables' logs.
func warnOfLogCopies(tables *shared.Tables, log *slog.Logger) {
	copies, err := tables.Copies()
	if err != nil {
		log.Warn("cannot look for copies of logs", "error", err)
	}
	for _, found := range copies {
		warning := found.Warning()
		log.Warn("a table's log has a copy", "found", warning, "hint", fault.Hint(warning))
	}
}
