package cli

import (
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/history"
)

func newHistoryCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "history",
		Short: "List an account's finished rounds",
		Example: `  twentyone history --account Ada --last 20
  twentyone history --account Ada --format csv`,
	}
	whose := addAccountFlag(cmd, env.data)
	last := addOption(cmd.Flags(), "last", "list only the last `N` rounds", func(typed string) (int, error) {
		return parseRoundNumber("last", typed)
	})
	formats := addFormatFlags(cmd, "write as `FORMAT`: text, csv or json", parseNamed[history.Format], history.JSON)
	complete(cmd, "format", oneOf(history.Text, history.CSV, history.JSON))
	bom := addBOMFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		format, err := formats.chosen()
		if err != nil {
			return err
		}
		if err := bom.check(format == history.CSV); err != nil {
			return err
		}
		store, info, err := whose.find()
		if err != nil {
			return err
		}
		if err := bom.begin(env.console.stdout); err != nil {
			return outputError(err)
		}
		return history.Export(env.console.stdout, history.Past{Store: store, ID: info.ID}.Last(last.value), format)
	}
	return cmd
}
