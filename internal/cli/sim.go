package cli

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/advice/sim"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

func (a *app) simCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sim [RULES]",
		Short: "Measure what a strategy, count and bet ramp win and risk",
		Long:  "Play whole shoes, and report the edge, the win an hour and the risk of going broke. Ctrl-C prints the result so far.",
		Example: `  twentyone sim --decks 6 --rounds 1e9
  twentyone sim --decks 6 --count hi-lo --ramp 1:2,2:4,3:8,4:12 --bankroll 20000
  twentyone sim --strategy chart.csv --seats 5 --seed 1
  twentyone sim --strategy examples/charlie.star --house-rule five-card-charlie`,
	}
	flags := addSimFlags(cmd)
	rules := a.addRuleFlags(cmd)
	rules.addHouseRuleFlag(cmd)
	var stopped error
	a.reports(cmd, func([]string) (result, error) {
		choice, err := rules.resolve("")
		if err != nil {
			return nil, err
		}
		ctx, stop := untilSignal()
		defer stop()
		report, err := a.simulate(ctx, flags, choice)
		if report == nil {
			return nil, cmp.Or(context.Cause(ctx), err)
		}
		stopped = err
		return simReport{report, a.width()}, nil
	})
	runAndPrint := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		err := runAndPrint(cmd, args)
		return cmp.Or(stopped, err)
	}
	return cmd
}

// simulate returns both a report and an error when ctx ends in mid-run.
func (a *app) simulate(ctx context.Context, f *simFlags, choice tableChoice) (report *sim.Report, err error) {
	defer func() {
		if report == nil && ctx.Err() != nil {
			a.tell("note", fault.New("interrupted before any round was played, so there is no result"))
		}
	}()
	c, err := f.config(ctx, choice.Table)
	if err != nil {
		return nil, err
	}
	if _, given := f.counter(); f.counts() && !given {
		a.tell("note", fault.New("no --count was given, so the bets follow %s", c.Player.Counter.Name))
	}
	if len(choice.Table.SideBets) > 0 {
		a.tell("note", fault.New("side bets are not simulated").WithHint("`twentyone edge --side-bet NAME` prices one exactly"))
	}
	a.warnOfIdleFlags(f)
	stakes := f.stakes(choice.Table.Limits)
	a.warnOfLimits(c.Player.Ramp, stakes)

	var clearBar func()
	c.Progress, clearBar = a.simProgress(c.Rounds)
	start := time.Now()
	tally, err := sim.Run(ctx, c)
	took := time.Since(start)
	if clearBar(); ctx.Err() != nil && terminal(a.stderr) != nil {
		_, _ = fmt.Fprintln(a.stderr) // past the ^C that the terminal has echoed
	}
	if tally == nil || (err != nil && ctx.Err() == nil) {
		return nil, err
	}
	report = sim.NewReport(c, tally, stakes, took)
	report.Strategy, report.Indices = f.strategy.or(basicStrategy), f.chosenIndices().String()
	return report, err
}

func (a *app) warnOfIdleFlags(f *simFlags) {
	counter, _ := f.counter()
	why := counter.Name + " goes by the running count"
	if !f.counts() {
		why = "there is no --count"
	}
	if f.estimate.given && (!f.counts() || !counter.Balanced()) {
		a.warn(fault.New("--deck-estimate has no effect: %s", why))
	}
	if f.rounding.given && (!f.counts() || (!counter.Balanced() && !counter.Halves)) {
		a.warn(fault.New("--rounding has no effect: %s", why))
	}
}

func (a *app) warnOfLimits(ramp strategy.Ramp, s sim.Stakes) {
	least, top := strategy.MaxUnits, 0
	for count := strategy.MinCount; count <= strategy.MaxCount; count++ {
		if units := ramp.Units(count); units > 0 {
			least, top = min(least, units), max(top, units)
		}
	}
	if bet := s.Unit * money.Cents(least); bet < s.Limits.Min {
		a.warn(fault.New("the least bet, %s or %s, is below the table's minimum of %s", text.Count(least, "unit"), bet.Short(), s.Limits.Min.Short()).
			WithHint("it is simulated all the same: raise --unit or --ramp, or choose another --table"))
	}
	if bet := s.Unit * money.Cents(top); bet > s.Limits.Max {
		a.warn(fault.New("the top bet, %s or %s, passes the table's maximum of %s", text.Count(top, "unit"), bet.Short(), s.Limits.Max.Short()).
			WithHint("it is simulated all the same: lower --unit or --ramp, or choose another --table"))
	}
}

// simProgress draws a bar on a terminal, once a run has proved to be a long one.
func (a *app) simProgress(rounds int64) (show func(done int64), erase func()) {
	if terminal(a.stderr) == nil {
		return nil, func() {}
	}
	const patience = 500 * time.Millisecond
	start := time.Now()
	bar := progressbar.NewOptions64(rounds,
		progressbar.OptionSetWriter(a.stderr), progressbar.OptionSetDescription("Playing"),
		progressbar.OptionSetTheme(progressbar.ThemeASCII), progressbar.OptionSetWidth(15),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	return func(done int64) {
		if time.Since(start) > patience {
			_ = bar.Set64(done)
		}
	}, func() { _ = bar.Clear() }
}

type simReport struct {
	*sim.Report
	width int
}

func (r simReport) Text() []string { return r.Lines(r.width) }
