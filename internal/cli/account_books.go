package cli

import (
	"errors"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/server"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
)

// findingReport is one way in which a journal and a shared table's log disagree.
type findingReport struct {
	Kind    shared.FindingKind `json:"kind"`
	Table   string             `json:"table"`
	Amount  money.Cents        `json:"amount_cents,omitempty"`
	Handled bool               `json:"handled"`
	Reason  string             `json:"reason"`

	serverMayMend bool
}

// fails reports whether the finding is a fault that is still there. A crash leaves a
// posting due, and a log may be thrown away once nothing is staked in it. Another
// program's round may well be open.
func (f findingReport) fails() bool {
	return !f.Handled && f.Kind != shared.PostingDue && f.Kind != shared.LogMissing && f.Kind != shared.StakeForeign
}

// addFindings compares the journals with the shared tables' logs. What is about
// none of the reports' accounts is a warning, if all accounts were asked for.
func addFindings(console *console, store *account.Store, reports checkList, all, repair bool) {
	reportOn := func(id uuid.UUID) int {
		return slices.IndexFunc(reports, func(r checkReport) bool { return r.ID == id })
	}
	tables := shared.NewTables(shared.Options{Store: store})
	findings, err := tables.Audit()
	if err != nil {
		console.warn(err)
	}
	copies, _ := tables.Copies() // The audit has met the same failure.
	for _, c := range copies {
		console.warn(c.Warning())
	}
	findings = slices.DeleteFunc(findings, func(f shared.Finding) bool {
		return !all && f.Account != uuid.Nil && reportOn(f.Account) < 0
	})
	if repair && len(findings) > 0 {
		findings = reconcile(console, store, findings, all)
	}
	noteRunningServer(store, findings)
	findings = append(findings, foreignStakes(console, tables, reports, repair && !all)...)
	for _, f := range findings {
		i := reportOn(f.Account)
		if i < 0 {
			console.warn(findingWarning(f))
			continue
		}
		r := &reports[i]
		r.Findings = append(r.Findings, findingReport{
			Kind: f.Kind, Table: f.Table, Amount: f.Amount, Handled: f.Handled, Reason: f.Sentence(), serverMayMend: f.ServerMayMend,
		})
		if info, err := store.Find(r.ID.String()); err == nil && r.Whole {
			r.Balance = &info.Balance
		}
		if f.Handled && (f.Kind == shared.StakeStranded || f.Kind == shared.StakeForeign || f.Kind == shared.PostingDue) {
			r.Records++
		}
	}
}

// noteRunningServer marks the stakes whose round a running server may still have in memory.
func noteRunningServer(store *account.Store, findings []shared.Finding) {
	for i, f := range findings {
		logIsBehind := func(other shared.Finding) bool {
			return other.Table == f.Table && (other.Kind == shared.LogMissing || other.Kind == shared.LogOlder)
		}
		if f.Kind == shared.StakeStranded && !f.Handled && slices.ContainsFunc(findings, logIsBehind) {
			findings[i].ServerMayMend = server.Running(store)
		}
	}
}

// foreignStakes finds the stakes at tables that are no server's, and returns them if asked to.
func foreignStakes(console *console, tables *shared.Tables, reports checkList, giveBack bool) (findings []shared.Finding) {
	for i, r := range reports {
		for _, f := range tables.ForeignStakes(r.ID) {
			var err error
			if giveBack {
				f, err = tables.ReturnForeignStake(f)
			}
			if err != nil {
				console.warn(err)
				reports[i].Whole = false
				reports[i].Error = err.Error()
			}
			findings = append(findings, f)
		}
	}
	return findings
}

// reconcile does for the tables with findings what a server does when it starts.
// It returns what was done, and the findings that are left.
func reconcile(console *console, store *account.Store, findings []shared.Finding, all bool) (outcome []shared.Finding) {
	lock, err := server.LockFolder(store)
	if errors.Is(err, server.ErrRunning) {
		err = fault.New("a server is running, so its tables were left to it").
			WithHint("it settles with an account when that logs in; or stop the server, and repair again")
	}
	if err != nil {
		console.warn(err)
		return findings
	}
	defer func() { _ = lock.Close() }()
	tables := shared.NewTables(shared.Options{Store: store, OnFinding: func(f shared.Finding) { outcome = append(outcome, f) }})
	survey := tables.Survey()
	var ids []string
	for _, f := range findings {
		if f.Kind != shared.LogUnreadable && (all || f.Account != uuid.Nil) {
			ids = append(ids, f.Table)
		}
	}
	for _, id := range slices.Compact(ids) {
		table, err := tables.ReopenWith(id, survey)
		if err == nil {
			table.Stop()
		} else if !errors.Is(err, shared.ErrClosed) {
			console.warn(err)
		}
	}
	left, _ := tables.Audit() // Its failure was told of above.
	for _, f := range left {
		same := func(other shared.Finding) bool {
			return f.Kind == other.Kind && f.Table == other.Table && f.Account == other.Account
		}
		if slices.ContainsFunc(findings, same) && !slices.ContainsFunc(outcome, same) {
			outcome = append(outcome, f)
		}
	}
	return outcome
}

func findingWarning(f shared.Finding) error {
	said := f.Sentence()
	if f.Account != uuid.Nil {
		said = lang.Sprintf("account %s: %s", f.Account, said)
	}
	if f.Err != nil {
		return fault.New("%s (%w)", said, f.Err)
	}
	return fault.New("%s", said)
}
