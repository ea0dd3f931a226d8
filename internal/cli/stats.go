package cli

import (
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/history"
)

func (a *app) statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "stats",
		Short:   "Sum up an account's play, and plot its balance",
		Example: `  twentyone stats --account Ada`,
	}
	whose := a.addWhose(cmd)
	return a.reports(cmd, func([]string) (result, error) {
		store, info, err := whose()
		if err != nil {
			return nil, err
		}
		stats, err := history.Summarize(store.Records(info.ID), nil)
		return statsReport{Stats: stats, width: a.width()}, err
	})
}

type statsReport struct {
	*history.Stats
	width int
}

func (r statsReport) Text() []string { return r.Lines(r.width) }
