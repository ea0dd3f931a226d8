package cli

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/twentyone-cli/twentyone/internal/advice/sim"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// A simRun is all that the flags ask of one run, ready to be played.
type simRun struct {
	config sim.Config
	stakes sim.Stakes
	// trip is nil unless trips were asked for.
	trip *sim.Trip
	// strategy and indices name the way of playing.
	strategy, indices string
	// log is nil unless the rounds are to be written to a file.
	log *sim.Log
	// sample is kept, once the rounds have been played, if the run is one of a comparison.
	sample *sim.Sample
}

// prepare reads the flags as they stand, and tells of whatever may not have been meant.
func (c *simCommand) prepare(ctx context.Context) (*simRun, error) {
	choice, err := c.rules.resolve("")
	if err != nil {
		return nil, err
	}
	f, table := c.flags, choice.Table
	run := &simRun{stakes: f.stakes(table.Limits), strategy: f.strategy.or(basicStrategy)}
	if err := cmp.Or(f.checkBets(), f.checkTrip(run.stakes)); err != nil {
		return nil, err
	}
	if run.config, err = f.config(ctx, table, c.console.note); err != nil {
		return nil, err
	}
	run.indices = f.chosenIndices().String()
	if f.hours.given {
		run.trip = new(f.trip(run.stakes))
	}
	if f.counts() && !f.system.given {
		c.console.note(fault.New("no --count was given, so the bets follow %s", run.config.Player.Counter.Name))
	}
	if len(table.SideBets) > 0 {
		c.console.note(fault.New("side bets are not simulated").WithHint("`twentyone edge --side-bet NAME` prices one exactly"))
	}
	c.warnOfIdleFlags()
	c.warnOfLimits(run.config.Player.Ramp, run.stakes)
	return run, nil
}

// shareEffort makes the runs that answer a question a short wait together, unless the flags set their length.
func (c *simCommand) shareEffort(runs ...*simRun) {
	effort := int64(sim.AnswerEffort)
	withTrials := false
	var configs []*sim.Config
	for _, run := range runs {
		configs = append(configs, &run.config)
		withTrials = withTrials || run.stakes.Spread != nil
		if run.trip != nil {
			run.trip.Effort, effort = run.config.TripEfforts()
			run.trip.Effort /= int64(len(runs))
		}
	}
	rounds := sim.RoundsWithin(effort, withTrials, configs...)
	for _, config := range configs {
		if !c.flags.rounds.given {
			config.Rounds = rounds
		}
	}
}

// play returns both a report and an error when ctx ends in mid-run.
func (c *simCommand) play(ctx context.Context, run *simRun) (report *sim.Report, err error) {
	err = c.findRamp(ctx, run)
	if err == nil {
		report, err = c.playRounds(ctx, run)
	}
	if err == nil {
		err = c.addTrip(ctx, report, run)
	}
	if ctx.Err() != nil && terminal(c.console.stderr) != nil {
		fmt.Fprintln(c.console.stderr) // This moves past the ^C that the terminal has echoed.
	}
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	return report, err
}

func (c *simCommand) playRounds(ctx context.Context, run *simRun) (report *sim.Report, err error) {
	config := run.config
	var eraseBar func()
	config.Progress, eraseBar = c.progressBar(config.Rounds)
	defer eraseBar()
	if run.log != nil {
		config.Log, config.Threads = run.log, 1
	}
	start := time.Now()
	var tally *sim.Tally
	if len(c.varied) > 0 {
		tally, run.sample, err = sim.RunSampled(ctx, config)
	} else {
		tally, err = sim.Run(ctx, config)
	}
	if tally == nil {
		return nil, err
	}
	report = sim.NewReport(config, tally, run.stakes, time.Since(start))
	report.Strategy, report.Indices = run.strategy, run.indices
	if run.log != nil {
		err = cmp.Or(writeLog(c.log.value, c.bom, run.log, report.Rounds), err)
	}
	return report, err
}
