package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
)

func (a *app) historyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "history",
		Short: "List an account's finished rounds",
		Example: `  twentyone history --account Ada --last 20
  twentyone history --account Ada --format csv`,
	}
	whose := a.addWhose(cmd)
	last := addOption(cmd.Flags(), "last", "list only the last `N` rounds", wholeNumber("last", 1, 1_000_000_000))
	format := addOption(cmd.Flags(), "format", "write as `FORMAT`: text, csv or json", parseNamed[history.Format])
	asJSON := cmd.Flags().Bool("json", false, "the same as --format json")
	complete(cmd, "format", oneOf(history.Text, history.CSV, history.JSON))
	cmd.RunE = func(*cobra.Command, []string) error {
		if *asJSON && format.or(history.JSON) != history.JSON {
			return fault.Input("--json contradicts --format %s", format.value).WithHint("give only one of them")
		}
		if *asJSON {
			format.value = history.JSON
		}
		store, info, err := whose()
		if err != nil {
			return err
		}
		return history.Export(a.stdout, history.Last(store.Records(info.ID), last.value), format.value)
	}
	return cmd
}

// addWhose declares --account for a command that only reads. It may be left out
// where there is only one account.
func (a *app) addWhose(cmd *cobra.Command) func() (*account.Store, account.Info, error) {
	ref := addOption(cmd.Flags(), "account", "whose: an `ACCOUNT`'s name or ID", notEmpty)
	return func() (*account.Store, account.Info, error) {
		store, err := a.store()
		if err != nil {
			return nil, account.Info{}, err
		}
		if ref.given {
			info, err := store.Find(ref.value)
			return store, info, err
		}
		all, err := store.List()
		if err == nil && len(all) == 1 {
			return store, all[0], all[0].Err
		}
		if err == nil && len(all) == 0 {
			err = fault.Input("there are no accounts yet").WithHint("run twentyone to create one and play")
		} else if err == nil {
			err = fault.Input("%s needs --account", cmd.Name()).WithHint("twentyone account list shows the names")
		}
		return nil, account.Info{}, err
	}
}

// wholeNumber returns a parser of numbers in a range.
func wholeNumber(what string, least, most int) func(string) (int, error) {
	return func(typed string) (int, error) {
		n, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil || n < least || n > most {
			return 0, fault.Input("%s must be a whole number from %d to %d, not %q", what, least, most, shorten(typed))
		}
		return n, nil
	}
}
