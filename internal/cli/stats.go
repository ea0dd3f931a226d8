package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
)

func (a *app) statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Sum up an account's play, and plot its balance",
		Example: `  twentyone stats --account Ada
  twentyone stats --account Ada --price`,
	}
	whose := a.addWhose(cmd)
	price := cmd.Flags().Bool("price", false, "first work out what mistakes cost, in the rounds where that is not yet known")
	plain := cmd.Flags().Bool("plain", false, "use sentences and no drawings, for screen readers")
	return a.reports(cmd, func([]string) (result, error) {
		store, info, err := whose()
		if err != nil {
			return nil, err
		}
		stats, err := coach.Summarize(store, info.ID)
		if err == nil && *price && stats.Unpriced > 0 {
			if err = a.priceRounds(store, info, stats.Unpriced); err == nil {
				stats, err = coach.Summarize(store, info.ID)
			}
		}
		return statsReport{Stats: stats, width: a.width(), plain: *plain || os.Getenv("TERM") == "dumb"}, err
	})
}

// priceRounds shows its progress where stderr is a terminal.
func (a *app) priceRounds(store *account.Store, info account.Info, rounds int) error {
	ctx, stop := untilSignal()
	defer stop()
	bar := progressbar.NewOptions(rounds,
		progressbar.OptionSetWriter(a.stderr), progressbar.OptionSetVisibility(terminal(a.stderr) != nil),
		progressbar.OptionSetDescription("Pricing"), progressbar.OptionSetTheme(progressbar.ThemeASCII),
		progressbar.OptionSetWidth(20), progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish())
	defer func() { _ = bar.Clear() }()
	return coach.Price(ctx, store, info.ID, func() { _ = bar.Add(1) })
}

type statsReport struct {
	*coach.Stats
	width int
	plain bool
}

func (r statsReport) Text() []string {
	if r.plain {
		return r.Sentences()
	}
	return r.Lines(r.width)
}
