package cli

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twentyone-cli/twentyone/internal/advice/sim"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
)

// betFlags ask sim what to bet, and how much to bring.
type betFlags struct {
	spread *option[sim.Spread]
	// risk is in percent.
	risk *option[float64]
}

func addBetFlags(cmd *cobra.Command) betFlags {
	flags := cmd.Flags()
	return betFlags{
		spread: addOption(flags, "spread", "find and play the best ramp for this `SPREAD` of units, such as 1-12", sim.ParseSpread),
		risk:   addOption(flags, "risk", "give the bankroll whose risk of ruin is this `PERCENT`, such as 5%", parseRisk),
	}
}

var riskPattern = lazy.Regexp(`^(\d{1,2}|\d{0,2}[.,]\d{1,6}) ?(%?)$`)

// parseRisk returns a percentage. It refuses a bare decimal below 1, which may be meant as a fraction.
func parseRisk(typed string) (float64, error) {
	if parts := riskPattern().FindStringSubmatch(strings.TrimSpace(typed)); parts != nil {
		number := strings.Replace(parts[1], ",", ".", 1)
		percent, _ := strconv.ParseFloat(number, 64)
		if percent > 0 && percent < 1 && parts[2] == "" {
			asFraction, _ := strconv.ParseFloat(number+"e2", 64)
			small, large := strconv.FormatFloat(percent, 'f', -1, 64), strconv.FormatFloat(asFraction, 'f', -1, 64)
			return 0, fault.Input("it could mean %s%% or %s%%", small, large).WithHint("write the one that you mean, with its percent sign")
		}
		if percent > 0 {
			return percent, nil
		}
	}
	return 0, fault.Input("expected a chance above 0%% and below 100%%").WithHint("write it as 5%% or 0.5%%")
}

// checkBets returns an error if the flags both give the bets and ask for them.
func (f *simFlags) checkBets() error {
	switch {
	case f.spread.given && f.ramp.given:
		return fault.Input("--spread finds a ramp, and --ramp gives one").WithHint("give only one of them")
	case f.spread.given && f.namesBot():
		return fault.Input("a bot chooses its own bets, so it has no best ramp").WithHint("leave out --spread, which is for a chart")
	}
	return nil
}

// findRamp gives a run the best ramp for its spread, if it has one.
func (c *simCommand) findRamp(ctx context.Context, run *simRun) (err error) {
	if run.stakes.Spread == nil {
		return nil
	}
	trial := run.config
	var eraseBar func()
	trial.Progress, eraseBar = c.progressBar(sim.TrialRounds(trial))
	defer eraseBar()
	run.config.Player.Ramp, err = sim.BestRamp(ctx, trial, *run.stakes.Spread)
	return err
}
