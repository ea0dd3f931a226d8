package cli

import (
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
)

type statsCommand struct {
	console              *console
	account              accountFlag
	price, plain, asJSON *bool
}

func newStatsCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Sum up an account's play, and plot its balance",
		Example: `  twentyone stats --account Ada
  twentyone stats --account Ada --price`,
	}
	c := &statsCommand{
		console: env.console,
		account: addAccountFlag(cmd, env.data),
		price:   cmd.Flags().Bool("price", false, "first work out what mistakes cost, in the rounds where that is not yet known"),
		plain:   cmd.Flags().Bool("plain", false, "use sentences and no drawings, for screen readers"),
		asJSON:  addJSONFlag(cmd),
	}
	cmd.RunE = func(*cobra.Command, []string) error { return c.run() }
	return cmd
}

func (c *statsCommand) run() error {
	stats, err := c.summarize()
	if err != nil {
		return err
	}
	if !*c.asJSON && (*c.plain || dumbTerminal()) {
		return c.console.print(stats.Sentences())
	}
	return c.console.printResult(fitted{stats, c.console.width()}, *c.asJSON)
}

func (c *statsCommand) summarize() (*coach.Stats, error) {
	store, info, err := c.account.find()
	if err != nil {
		return nil, err
	}
	stats, err := coach.Summarize(store, info.ID)
	if err != nil || !*c.price || stats.Unpriced == 0 {
		return stats, err
	}
	if err := c.priceRounds(store, info, stats.Unpriced); err != nil {
		return nil, err
	}
	return coach.Summarize(store, info.ID)
}

// priceRounds shows its progress where stderr is a terminal.
func (c *statsCommand) priceRounds(store *account.Store, info account.Info, rounds int) error {
	ctx, stop := untilSignal()
	defer stop()
	bar := c.console.countingBar("Pricing", rounds)
	defer func() { _ = bar.Clear() }()
	return coach.Price(ctx, store, info.ID, func() { _ = bar.Add(1) })
}
