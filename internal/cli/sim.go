package cli

import (
	"cmp"
	"context"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/advice/sim"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

type simCommand struct {
	console *console
	color   colorChoice
	flags   *simFlags
	rules   *ruleFlags
	formats formatFlags[simFormat]
	bom     bomFlag
	log     *option[string]
	// varied holds each --vary as it was typed.
	varied []string
}

func newSimCommand(env environment) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sim [RULES]",
		Short: "Measure what a strategy, count and bet ramp win and risk",
		Long:  "Play whole shoes, and report the edge, the win an hour and the risk of going broke. Ctrl-C prints the result so far.",
		Example: `  twentyone sim --decks 6 --rounds 1e9
  twentyone sim --decks 6 --bankroll 500 --hours 8 --goal 1000
  twentyone sim --decks 6 --count hi-lo --spread 1-12 --risk 5%
  twentyone sim --count hi-lo --spread 1-12 --vary decks=2,6,8
  twentyone sim --decks 6 --count hi-lo --ramp 1:2,2:4,3:8,4:12 --bankroll 20000
  twentyone sim --decks 6 --ramp 1:2,2:4,3:2x4,4:2x8
  twentyone sim --strategy chart.csv --seats 5 --seed 1
  twentyone sim --strategy examples/charlie.star --house-rule five-card-charlie`,
	}
	c := &simCommand{console: env.console, color: env.color, flags: addSimFlags(cmd), rules: addRuleFlags(cmd, env.data)}
	c.rules.addHouseRuleFlag(cmd)
	addList(cmd.Flags(), &c.varied, "vary", "compare runs in one table, by `FLAG=A,B` such as decks=1,2,6 or enter=none,1; repeat it, with one value each, for values that hold commas", notEmpty)
	c.log = addOption(cmd.Flags(), "log", "write each round to this CSV `FILE`, for a run of up to 100,000 rounds (1,000 unless --rounds says)", notEmpty)
	c.formats = addFormatFlags(cmd, "write as `FORMAT`: text, csv or json", parseNamed[simFormat], simJSON)
	c.bom = addBOMFlag(cmd)
	complete(cmd, "format", oneOf(simText, simCSV, simJSON))
	cmd.RunE = func(*cobra.Command, []string) error { return c.run(cmd) }
	return cmd
}

// run prints the result so far of a run that is interrupted, and exits as interrupted.
func (c *simCommand) run(cmd *cobra.Command) error {
	format, err := c.formats.chosen()
	if err != nil {
		return err
	}
	if err := c.bom.check(format == simCSV || c.log.given); err != nil {
		return err
	}
	if len(c.varied) > 0 {
		return c.runComparison(cmd, format)
	}
	ctx, stop := untilSignal()
	report, err := c.simulate(ctx)
	interruption := context.Cause(ctx)
	stop()
	if report == nil {
		return cmp.Or(interruption, err)
	}
	if report.Trip != nil && format == simText {
		return cmp.Or(err, c.printTrip(report))
	}
	return cmp.Or(err, c.print(report, format))
}

// simulate returns both a report and an error when ctx ends in mid-run.
func (c *simCommand) simulate(ctx context.Context) (report *sim.Report, err error) {
	defer func() {
		if report == nil {
			c.noteEarlyInterrupt(ctx)
		}
	}()
	run, err := c.prepare(ctx)
	if err != nil {
		return nil, err
	}
	if run.trip != nil || run.stakes.Spread != nil || run.stakes.RiskPercent > 0 {
		c.shareEffort(run)
	}
	if err := c.prepareLog(run); err != nil {
		return nil, err
	}
	return c.play(ctx, run)
}

func (c *simCommand) noteEarlyInterrupt(ctx context.Context) {
	if ctx.Err() != nil {
		c.console.note(fault.New("interrupted before any round was played, so there is no result"))
	}
}

func (c *simCommand) warnOfIdleFlags() {
	f := c.flags
	counter := f.counter()
	why := counter.Name + " goes by the running count"
	if !f.counts() {
		why = "there is no --count"
	}
	if *f.plain && !f.hours.given {
		c.console.warn(fault.New("--plain has no effect: it is for a trip, and there is no --hours"))
	}
	if f.estimate.given && (!f.counts() || !counter.Balanced()) {
		c.console.warn(fault.New("--deck-estimate has no effect: %s", why))
	}
	if f.rounding.given && (!f.counts() || (!counter.Balanced() && !counter.Halves)) {
		c.console.warn(fault.New("--rounding has no effect: %s", why))
	}
}

func (c *simCommand) warnOfLimits(ramp strategy.Ramp, s sim.Stakes) {
	bets, flag := sim.SpreadOf(ramp), "--ramp"
	if s.Spread != nil {
		bets, flag = *s.Spread, "--spread"
	}
	least, top := bets.Least, bets.Most
	if bet := s.Unit * money.Cents(least); bet < s.Limits.Min {
		c.console.warn(fault.New("the least bet, %s or %s, is below the table's minimum of %s", text.Count(least, "unit"), bet.Short(), s.Limits.Min.Short()).
			WithHint("it is simulated all the same: raise --unit or %s, or choose another --table", flag))
	}
	if bet := s.Unit * money.Cents(top); bet > s.Limits.Max {
		c.console.warn(fault.New("the top bet, %s or %s, passes the table's maximum of %s", text.Count(top, "unit"), bet.Short(), s.Limits.Max.Short()).
			WithHint("it is simulated all the same: lower --unit or %s, or choose another --table", flag))
	}
}

// progressBar draws a bar on a terminal, once a run has proved to be a long one.
func (c *simCommand) progressBar(rounds int64) (show func(done int64), erase func()) {
	if terminal(c.console.stderr) == nil {
		return nil, func() {}
	}
	const shownAfter = 500 * time.Millisecond
	start := time.Now()
	bar := progressbar.NewOptions64(rounds,
		progressbar.OptionSetWriter(c.console.stderr), progressbar.OptionSetDescription("Playing"),
		progressbar.OptionSetTheme(progressbar.ThemeASCII), progressbar.OptionSetWidth(15),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	show = func(done int64) {
		if time.Since(start) > shownAfter {
			_ = bar.Set64(done)
		}
	}
	return show, func() { _ = bar.Clear() }
}
