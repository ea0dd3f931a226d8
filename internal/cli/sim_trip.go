package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/advice/sim"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/figures"
)

// tripFlags ask sim what happens on a trip with the bankroll.
type tripFlags struct {
	hours *option[float64]
	goal  *option[money.Cents]
	trips *option[int64]
	plain *bool
}

func addTripFlags(cmd *cobra.Command) tripFlags {
	flags := cmd.Flags()
	return tripFlags{
		hours: addOption(flags, "hours", "play whole trips of so many `HOURS` with --bankroll, for the chances of going broke and of ending ahead", sim.ParseHours),
		goal:  addOption(flags, "goal", "end a trip once the bankroll reaches this `AMOUNT`", amountUpTo(money.MaxAmount)),
		trips: addOption(flags, "trips", "play `N` trips; --rounds is only for the long-run figures (default as many as fit a few seconds)", parseTrips),
		plain: flags.Bool("plain", false, "tell of a trip in sentences and no drawings, for screen readers"),
	}
}

func parseTrips(typed string) (int64, error) {
	trips, err := parseRounds(typed)
	if err != nil || trips < 2 || trips > sim.MaxTrips {
		return 0, fault.Input("expected a whole number from 2 to %s", text.Number(sim.MaxTrips)).WithHint("write it as 5000 or 50k")
	}
	return trips, nil
}

func (f tripFlags) trip(stakes sim.Stakes) sim.Trip {
	return sim.Trip{Stakes: stakes, Hours: f.hours.value, Goal: f.goal.value, Trips: f.trips.value}
}

// checkTrip returns an error if the flags ask for a trip that cannot be played.
func (f tripFlags) checkTrip(stakes sim.Stakes) error {
	const hint = "for example: --bankroll 500 --hours 8 --goal 1000"
	switch {
	case !f.hours.given && (f.goal.given || f.trips.given):
		return fault.Input("a trip needs --hours, the time that you play").WithHint(hint)
	case !f.hours.given:
		return nil
	case stakes.Bankroll == 0:
		return fault.Input("a trip needs --bankroll, the money that you take").WithHint(hint)
	}
	return f.trip(stakes).Check()
}

// addTrip plays the trips that were asked for, if any. An interruption leaves those played so far.
func (c *simCommand) addTrip(ctx context.Context, report *sim.Report, run *simRun) (err error) {
	if run.trip == nil {
		return nil
	}
	const thousandths = 1000
	config := run.config
	var eraseBar func()
	config.Progress, eraseBar = c.progressBar(thousandths)
	defer eraseBar()
	report.Trip, err = sim.PlayTrips(ctx, config, *run.trip)
	return err
}

// printTrip prints a report that has a trip: first that, and then the long run.
func (c *simCommand) printTrip(report *sim.Report) error {
	width := c.console.width()
	const ampleTrips = 10_000 // With these, no chance has an error above half a point.
	var notes []string
	switch trip := report.Trip; {
	case trip.Rough():
		notes = append(notes, "So few trips give only rough figures: raise --trips.")
	case trip.Trips < ampleTrips && !trip.Interrupted && !c.flags.trips.given:
		notes = append(notes, "No more trips fit a short wait. For closer figures, give --trips 10k.")
	}
	if *c.flags.plain || dumbTerminal() {
		longRun := slices.Concat([]string{"", "In the long run:"}, report.Lines(width))
		for i, line := range longRun {
			longRun[i] = strings.TrimRight(line, " ░│█") // These draw the bars of the table by count.
		}
		return c.console.print(slices.Concat(report.Trip.Sentences(), notes, longRun))
	}
	page := figures.Trip{TripReport: report.Trip, Notes: notes, Shaded: true}
	lines := slices.Concat(page.Lines(width), []string{"", figures.Heading("In the long run", "", width)}, report.Lines(width))
	return c.color.print(lines)
}
