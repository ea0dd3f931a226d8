package cli

import (
	"cmp"
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/oldgame"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func newAccountImportCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FOLDER",
		Short: "Bring in the accounts of the C game",
		Long: "Bring in the accounts of the C game, whose data folder holds 1.txt, 2.txt and so on. " +
			"Each old number still logs in. Importing again adds nothing, and the old files are never changed.",
		Example:           "  twentyone account import data",
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
	}
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		store, err := env.data.store()
		if err != nil {
			return err
		}
		report, err := importFolder(env.console, store, args[0])
		if err != nil {
			return err
		}
		// What was imported is reported even when some files were not.
		return cmp.Or(env.console.printResult(report, *asJSON), report.failure())
	}
	return cmd
}

func importFolder(console *console, store *account.Store, dir string) (importReport, error) {
	r := importReport{Imported: accountList{}, Existing: accountList{}, Failed: []importFailure{}}
	files, err := oldgame.Files(dir)
	if len(files) == 0 {
		return r, cmp.Or[error](err, fault.Input("%s holds no account of the C game", text.Safe(dir)).
			WithHint("name its data folder, which holds 1.txt, 2.txt and so on"))
	}
	bar := console.countingBar("Importing", len(files))
	defer func() { _ = bar.Clear() }()
	err = store.ImportMany(func(add oldgame.Importer) error {
		for _, file := range files {
			switch info, err := file.Import(add); {
			case err == nil:
				r.Imported = append(r.Imported, newAccountReport(info, ""))
			case errors.Is(err, account.ErrExists):
				r.Existing = append(r.Existing, newAccountReport(info, ""))
			case fault.IsInput(err):
				_ = bar.Clear()
				console.warn(err)
				r.Failed = append(r.Failed, importFailure{file.Path, err.Error()})
			default:
				return err
			}
			_ = bar.Add(1)
		}
		return nil
	})
	if err != nil {
		return r, err
	}
	if len(r.Imported) > 0 {
		r.firstLogin = loginOf(store, r.Imported[0])
	}
	return r, nil
}

// loginOf returns an imported account's old number, or its name if that number is another account's name.
func loginOf(store *account.Store, imported accountReport) string {
	number := strconv.Itoa(imported.Number)
	if found, _ := store.Find(number); found.ID != imported.ID {
		return quoted(imported.Name)
	}
	return number
}

type importReport struct {
	Imported accountList     `json:"imported"`
	Existing accountList     `json:"existing"`
	Failed   []importFailure `json:"failed"`

	// firstLogin is what to give --account to play as the first that was imported.
	firstLogin string
}

type importFailure struct {
	File    string `json:"file"`
	Problem string `json:"error"`
}

func (r importReport) Text() []string {
	var lines []string
	for _, a := range r.Existing {
		lines = append(lines, lang.Sprintf("Number %d was imported before, as %s.", a.Number, text.Safe(a.Name)))
	}
	for _, a := range r.Imported {
		lines = append(lines, lang.Sprintf("Number %d is now %s, with %s.", a.Number, a.Name, a.Balance))
	}
	if len(r.Imported) == 0 {
		return append(lines, lang.Text("Nothing was added."))
	}
	return append(lines, lang.Plural(len(r.Imported), "Imported %s account. To play, run: twentyone --account %s",
		"Imported %s accounts. To play, run: twentyone --account %s", text.Number(len(r.Imported)), r.firstLogin))
}

func (r importReport) failure() error {
	if len(r.Failed) == 0 {
		return nil
	}
	said := lang.Plural(len(r.Failed), "%s file could not be imported", "%s files could not be imported", text.Number(len(r.Failed)))
	return fault.Input("%s", said).WithHint("mend what is named above and import again, which adds nothing twice")
}
