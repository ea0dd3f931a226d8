package sim

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
)

// Spread is the least and the most that a player will bet on a spot, in units.
type Spread struct {
	Least int `json:"least"`
	Most  int `json:"most"`
}

func (s Spread) String() string { return fmt.Sprintf("%d-%d", s.Least, s.Most) }

// SpreadOf returns the least and the most that a ramp bets, when it does not sit out.
func SpreadOf(ramp strategy.Ramp) Spread {
	s := Spread{Least: strategy.MaxUnits}
	for count := strategy.MinCount; count <= strategy.MaxCount; count++ {
		if units := ramp.Units(count); units > 0 {
			s = Spread{Least: min(s.Least, units), Most: max(s.Most, units)}
		}
	}
	return s
}

var spreadPattern = lazy.Regexp(`^(?:(\d{1,4})\s*(?:-|–|—|:|/|\.\.|to)\s*)?(\d{1,4})$`)

// ParseSpread reads "1-12", "1:12", "1 to 12", or "12" for a spread from one unit.
func ParseSpread(typed string) (Spread, error) {
	s := Spread{Least: 1}
	if ends := spreadPattern().FindStringSubmatch(strings.ToLower(strings.TrimSpace(typed))); ends != nil {
		if ends[1] != "" {
			s.Least, _ = strconv.Atoi(ends[1])
		}
		s.Most, _ = strconv.Atoi(ends[2])
	}
	if s.Least < 1 || s.Least > s.Most || s.Most > strategy.MaxUnits {
		return Spread{}, fault.Input("expected the least bet and then the most, from 1 to %d units", strategy.MaxUnits).
			WithHint("for bets of €25 to €300, write --spread 1-12 --unit 25; to bet nothing at low counts, add --sit-out-below or --enter")
	}
	return s, nil
}

// roundsPerTrialRound is how many times longer a run is than the trial that chooses its ramp.
const roundsPerTrialRound = 4

// TrialRounds returns how many rounds [BestRamp] plays before a run of c.
func TrialRounds(c Config) int64 {
	const fewest, fewestByEngine = 5_000_000, 200_000
	if c.needsEngine() {
		return max(c.Rounds/roundsPerTrialRound, fewestByEngine)
	}
	return max(c.Rounds/roundsPerTrialRound, fewest)
}

// BestRamp returns the ramp within a spread that has the highest SCORE. It sits out where
// c's ramp does. It measures each count on shoes of its own, since a ramp that was fitted
// to the luck of c's shoes would look better on them than it is.
func BestRamp(ctx context.Context, c Config, spread Spread) (strategy.Ramp, error) {
	if c.Bot != nil {
		return strategy.Ramp{}, fault.Input("a bot chooses its own bets, so it has no best ramp").WithHint("leave out --spread, which is for a chart")
	}
	c.Rounds = TrialRounds(c)
	c.Seed = ^c.Seed
	c.Player.Ramp.Steps = nil
	t, err := Run(ctx, c)
	if err != nil {
		return strategy.Ramp{}, err
	}
	return bestRamp(t, &c, spread), nil
}

// bestRamp searches the ramps that bet in proportion to edge over variance, as nearly as the
// chips allow. The best of all ramps is one of those. If the count tells nothing, it bets the least.
func bestRamp(t *Tally, c *Config, spread Spread) strategy.Ramp {
	ramp := c.Player.Ramp
	if fit, ok := fitEdge(t, t.rounds(), c.spotsAt); ok {
		outlook := newOutlook(t, fit)
		bets := chipsBetween(spread.Least, spread.Most)
		best := math.Inf(-1)
		// A scale is a Kelly bankroll in units. The last bets the most at the slightest edge.
		for scale := 10.0; scale < 1e8; scale *= 1.02 {
			tried := startingAt(spread.Least, c.Player.Ramp, outlook.raises(bets, scale, c.Player.Ramp))
			if merit := outlook.merit(tried); merit > best {
				ramp, best = tried, merit
			}
		}
		ramp = outlook.shorten(ramp)
	}
	if len(ramp.Steps) == 0 {
		ramp.Steps = []strategy.Step{{Count: strategy.MinCount, Units: spread.Least}}
	}
	return ramp
}

// startingAt returns a ramp that sits out as another does, and bets the least until the first of some raises.
func startingAt(least int, sitsOutAs strategy.Ramp, raises []strategy.Step) strategy.Ramp {
	ramp := sitsOutAs
	ramp.Steps = raises
	if least > 1 && (len(raises) == 0 || raises[0].Count > strategy.MinCount) {
		ramp.Steps = slices.Insert(raises, 0, strategy.Step{Count: strategy.MinCount, Units: least})
	}
	return ramp
}
