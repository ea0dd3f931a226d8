package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/oldgame"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func (a *app) importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FOLDER",
		Short: "Bring in the accounts of the C game",
		Long: "Bring in the accounts of the C game, whose data folder holds 1.txt, 2.txt and so on. " +
			"Each old number still logs in. Importing again adds nothing, and the old files are never changed.",
		Example:           "  twentyone account import data",
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
	}
	var report importReport
	a.reports(cmd, func(args []string) (_ result, err error) {
		report, err = a.importFolder(args[0])
		return report, err
	})
	// What was imported is reported even when some files were not.
	cmd.PostRunE = func(*cobra.Command, []string) error {
		if len(report.Failed) == 0 {
			return nil
		}
		return fault.Input("%s could not be imported", text.Count(len(report.Failed), "file")).
			WithHint("mend what is named above and import again, which adds nothing twice")
	}
	return cmd
}

func (a *app) importFolder(dir string) (importReport, error) {
	r := importReport{Imported: accountList{}, Existing: accountList{}, Failed: []importFailure{}}
	store, err := a.store()
	if err != nil {
		return r, err
	}
	files, err := oldgame.Files(dir)
	if len(files) == 0 {
		return r, cmp.Or[error](err, fault.Input("%s holds no account of the C game", text.Safe(dir)).
			WithHint("name its data folder, which holds 1.txt, 2.txt and so on"))
	}
	for _, file := range files {
		switch info, err := file.Import(store); {
		case err == nil:
			r.Imported = append(r.Imported, newAccountReport(info, ""))
		case errors.Is(err, account.ErrExists):
			r.Existing = append(r.Existing, newAccountReport(info, ""))
		case fault.IsInput(err):
			a.warn(err)
			r.Failed = append(r.Failed, importFailure{file.Path, err.Error()})
		default:
			return r, err
		}
	}
	if len(r.Imported) > 0 {
		r.firstLogin = strconv.Itoa(r.Imported[0].Number)
		if found, _ := store.Find(r.firstLogin); found.ID != r.Imported[0].ID { // the number is someone's name
			r.firstLogin = quoted(r.Imported[0].Name)
		}
	}
	return r, nil
}

type importReport struct {
	Imported accountList     `json:"imported"`
	Existing accountList     `json:"existing"`
	Failed   []importFailure `json:"failed"`

	firstLogin string // names the first that was imported
}

type importFailure struct {
	File    string `json:"file"`
	Problem string `json:"error"`
}

func (r importReport) Text() []string {
	var lines []string
	for _, a := range r.Existing {
		lines = append(lines, fmt.Sprintf("Number %d was imported before, as %s.", a.Number, text.Safe(a.Name)))
	}
	for _, a := range r.Imported {
		lines = append(lines, fmt.Sprintf("Number %d is now %s, with %s.", a.Number, a.Name, a.Balance))
	}
	if len(r.Imported) == 0 {
		return append(lines, "Nothing was added.")
	}
	return append(lines, fmt.Sprintf("Imported %s. To play, run: twentyone --account %s", text.Count(len(r.Imported), "account"), r.firstLogin))
}
