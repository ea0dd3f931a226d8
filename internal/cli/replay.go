package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/ui"
)

func (a *app) replayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay [ROUND]",
		Short: "Step through a past round; the last, unless given its number",
		Example: `  twentyone replay --account Ada
  twentyone replay --account Ada 1 --plain`,
	}
	whose := a.addWhose(cmd)
	plain := cmd.Flags().Bool("plain", false, "tell the round in words, all at once")
	asJSON := cmd.Flags().Bool("json", false, "write the round as JSON")
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		number := 0
		if len(args) > 0 {
			if number, err = wholeNumber("ROUND", 1, 1_000_000_000)(args[0]); err != nil {
				return err
			}
		}
		store, info, err := whose()
		if err != nil {
			return err
		}
		round, err := history.Find(store.Records(info.ID), number)
		if err != nil {
			return err
		}
		told, err := coach.NewReplay(cmd.Context(), round)
		if err != nil {
			return err
		}
		switch in, out := terminal(a.stdin), terminal(a.stdout); {
		case *asJSON:
			return a.printJSON(told)
		case *plain || in == nil || out == nil || os.Getenv("TERM") == "dumb":
			return a.print(told.Text())
		default:
			color, err := a.savedColor()
			if err != nil {
				return err
			}
			return ui.Replay(in, out, color, info.Name, round)
		}
	}
	return cmd
}
