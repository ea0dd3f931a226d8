package cli

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func newAccountCheckCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [ACCOUNT]",
		Short: "Find damage in the accounts' journals, and repair it",
		Long: "Read every line of one account's journal, or of all, compare it with the shared tables' logs, and name each fault. " +
			"The exit code is 0 if every journal is whole and agrees with them, or has been repaired.",
		Example:           "  twentyone account check\n  twentyone account check ada --repair",
		ValidArgsFunction: env.data.completeAccount,
	}
	repair := cmd.Flags().Bool("repair", false, "rewrite a damaged journal from its intact records, keep the original, and return stakes that have no round")
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		store, err := env.data.store()
		if err != nil {
			return err
		}
		infos, err := accountsToCheck(store, args)
		if err != nil {
			return err
		}
		reports := checkAccounts(env.console, store, infos, *repair)
		warnOfNamesakes(env.console, store, reports)
		addCopies(env.console, store, reports, len(args) == 0)
		addFindings(env.console, store, reports, len(args) == 0, *repair)
		return cmp.Or(env.console.printResult(reports, *asJSON), reports.failure())
	}
	return cmd
}

func accountsToCheck(store *account.Store, args []string) ([]account.Info, error) {
	if len(args) == 0 {
		return store.List()
	}
	info, err := store.Find(args[0])
	if err != nil && info.Err == nil {
		return nil, err
	}
	return []account.Info{info}, nil
}

// warnOfNamesakes tells of each account that has the name of one that was checked,
// as happens when journals are copied in from another folder.
func warnOfNamesakes(console *console, store *account.Store, reports checkList) {
	all, _ := store.List() // It is sorted by name, and was read a moment ago.
	for i := 1; i < len(all); i++ {
		first, second := all[i-1], all[i]
		isEither := func(r checkReport) bool { return r.ID == first.ID || r.ID == second.ID }
		if account.SameName(first.Name, second.Name) && slices.ContainsFunc(reports, isEither) {
			console.warn(fault.New("two accounts are named %s, so neither is found by that name: %s and %s", text.Safe(first.Name), first.ID, second.ID).
				WithHint("rename one: twentyone account rename %s NAME", second.ID))
		}
	}
}

func checkAccounts(console *console, store *account.Store, infos []account.Info, repair bool) checkList {
	examine := store.Check
	if repair {
		examine = store.Repair
	}
	reports := checkList{}
	for _, info := range infos {
		found, err := examine(info.ID)
		if found.Original != "" { // It was repaired, so its balance may have changed.
			info, err = store.Find(info.ID.String())
		}
		if err != nil {
			console.warn(err)
		}
		reports = append(reports, newCheckReport(info, found, err))
	}
	return reports
}

type checkReport struct {
	ID       uuid.UUID       `json:"id"`
	Name     string          `json:"name"`
	File     string          `json:"file"`
	Whole    bool            `json:"whole"`
	Records  int             `json:"records"`
	Damage   []damageReport  `json:"damage"`
	Repairs  []string        `json:"repairs"`
	Copies   []copyReport    `json:"copies,omitempty"`
	Findings []findingReport `json:"findings,omitempty"`
	Original string          `json:"original,omitempty"`
	Balance  *money.Cents    `json:"balance_cents,omitempty"`
	Error    string          `json:"error,omitempty"`
}

type damageReport struct {
	Line   int    `json:"line"`
	Reason string `json:"reason"`
}

func newCheckReport(info account.Info, found account.Report, err error) checkReport {
	r := checkReport{
		ID: info.ID, Name: info.Name, File: found.Path, Records: found.Records, Original: found.Original,
		Whole:  err == nil && (len(found.Damage) == 0 || found.Original != ""),
		Damage: []damageReport{}, Repairs: append([]string{}, found.Repairs...),
	}
	for _, d := range found.Damage {
		r.Damage = append(r.Damage, damageReport(d))
	}
	if r.Whole {
		r.Balance = &info.Balance
	}
	if err != nil {
		r.Error = err.Error()
	}
	return r
}

// disagrees reports whether a shared table's log and the journal are still at odds.
func (r checkReport) disagrees() bool { return slices.ContainsFunc(r.Findings, findingReport.fails) }

func (r checkReport) lines() []string {
	status := lang.Text("damaged")
	switch {
	case r.Original != "":
		status = lang.Text("repaired")
	case r.Whole && r.disagrees():
		status = lang.Text("disagrees with a shared table")
	case r.Whole:
		status = lang.Sprintf("whole, %s", text.Count(r.Records, "record"))
	case len(r.Damage) == 0:
		status = lang.Text("cannot be read")
	}
	lines := []string{r.Name + ": " + status}
	for _, d := range r.Damage {
		lines = append(lines, fmt.Sprintf("  %s:%d: %s", r.File, d.Line, d.Reason))
	}
	for _, c := range r.Copies {
		lines = append(lines, "  "+c.warning.Error(), "    "+hintLine(fault.Hint(c.warning)))
	}
	for _, f := range r.Findings {
		lines = append(lines, "  "+f.Reason)
		if f.Kind == shared.StakeForeign && !f.Handled {
			hint := lang.Sprintf("if that round is gone, `twentyone account check %s --repair` returns the stake", r.ID)
			lines = append(lines, "    "+hintLine(hint))
		}
	}
	for _, repair := range r.Repairs {
		lines = append(lines, "  "+repair)
	}
	if r.Original != "" && r.Whole {
		kept := lang.Plural(r.Records, "Kept %s intact record. The balance is %s.", "Kept %s intact records. The balance is %s.", text.Number(r.Records), *r.Balance)
		lines = append(lines, "  "+kept, "  "+lang.Sprintf("The original is %s", r.Original))
	}
	return lines
}

type checkList []checkReport

func (all checkList) Text() (lines []string) {
	if len(all) == 0 {
		return []string{lang.Text("There are no accounts to check.")}
	}
	for _, r := range all {
		for _, line := range r.lines() {
			lines = append(lines, text.Safe(line))
		}
	}
	return lines
}

// failure returns nil if every journal is whole, and agrees with the shared tables.
func (all checkList) failure() error {
	failed := slices.DeleteFunc(slices.Clone(all), func(r checkReport) bool { return r.Whole && !r.disagrees() })
	if len(failed) == 0 {
		return nil
	}
	said := lang.Plural(len(failed), "%s account did not pass the check", "%s accounts did not pass the check", text.Number(len(failed)))
	return fault.New("%s", said).WithHint("%s", failed.advice())
}

// advice says what to do about accounts that failed. Whatever a repair would spoil comes first.
func (all checkList) advice() string {
	hint := lang.Text("deal with the warnings above, and try again")
	for _, r := range all {
		fuller := slices.IndexFunc(r.Copies, func(c copyReport) bool { return c.Extra > 0 })
		switch {
		case !r.Whole && fuller >= 0:
			return lang.Sprintf("%s has records that the damaged journal lacks, and a repair does not read it: see the hint above before you repair",
				text.Safe(r.Copies[fuller].File))
		case slices.ContainsFunc(r.Findings, func(f findingReport) bool { return f.serverMayMend }):
			return lang.Text("leave the server running, and check again after the next move at that table")
		case r.Whole:
			hint = lang.Text("leave any game and stop any server, then run `twentyone account check --repair`, which returns a stake that has no round")
		case r.Error == "":
			hint = lang.Text("run `twentyone account check --repair`, which keeps the original")
		}
	}
	return hint
}
