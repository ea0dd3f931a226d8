package sim

import (
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// usualSpread is the widest that is suggested to a player who bet flat: a top bet of so many of the least.
const usualSpread = 16

// KellyFigures are what the suggested ramp wins and risks on the rounds of the run.
type KellyFigures struct {
	Hourly money.Cents `json:"win_per_hour_cents"`
	// HourlyStderr takes the rounds as unrelated.
	HourlyStderr money.Cents `json:"win_per_hour_stderr_cents"`
	Score        *float64    `json:"score"`
	RuinPercent  float64     `json:"risk_of_ruin_percent"`
	// CutByLimit is set if the table's maximum holds the top bet down.
	CutByLimit bool `json:"cut_by_limit"`
}

// A kellyRamp is the ramp that would grow a bankroll fastest. It has no steps if
// none can be suggested.
type kellyRamp struct {
	ramp strategy.Ramp
	// least is the bet before the first raise, and spread the most that the top bet may be a multiple of it.
	least, spread int
	// noRaise is set if the bankroll is too small for any bet above the least.
	noRaise bool
	// noBetter is set if the ramp that was played fits the table, and grows the bankroll as fast.
	noBetter bool
	// mustSitOut is set if the ramp wins only by sitting out where the house has the edge.
	mustSitOut bool
	cutByLimit bool
}

// A kellySearch looks for a kellyRamp.
type kellySearch struct {
	fit     edgeFit
	outlook outlook
	stakes  Stakes
	played  strategy.Ramp
	// lowest and highest are the counts between which bets rise.
	lowest, highest int
}

// newKellyRamp suggests a ramp that takes the spots and the spread of the one played, and sits
// out where it does. If that would shrink the bankroll, it sits out wherever the house has the edge.
func newKellyRamp(t *Tally, fit edgeFit, played strategy.Ramp, stakes Stakes, rows []CountRow) kellyRamp {
	s := kellySearch{fit: fit, outlook: newOutlook(t, fit), stakes: stakes, played: played, lowest: rows[0].To, highest: rows[len(rows)-1].From}
	if least, most := stakes.legalUnits(); least >= most || fit.edge(s.highest) <= 0 {
		return kellyRamp{}
	}
	best := s.best(played)
	if !best.noRaise && s.growth(best.ramp) <= 0 {
		best = s.best(strategy.Ramp{SitsOut: true, SitsInAt: fit.firstWinning()})
		best.mustSitOut = true
	}
	if !best.noRaise && stakes.allows(played) && s.growth(best.ramp) <= s.growth(played) {
		return kellyRamp{noBetter: true}
	}
	_, most := stakes.legalUnits()
	s.stakes.Limits.Max = strategy.MaxUnits * stakes.Unit
	sitsOutAs := strategy.Ramp{SitsOut: best.ramp.SitsOut, SitsInAt: best.ramp.SitsInAt}
	best.cutByLimit = SpreadOf(s.best(sitsOutAs).ramp).Most > most
	return best
}

func (s kellySearch) growth(ramp strategy.Ramp) float64 {
	return s.outlook.growth(ramp, s.stakes.bankrollUnits())
}

// best tries each least bet that the table takes, with the top bet that the spread then allows.
func (s kellySearch) best(sitsOutAs strategy.Ramp) kellyRamp {
	spread := usualSpread
	if played := SpreadOf(s.played); played.Most > played.Least {
		spread = (played.Most + played.Least - 1) / played.Least
	}
	best, bestGrowth := kellyRamp{noRaise: true}, math.Inf(-1)
	legal := chipsBetween(s.stakes.legalUnits())
	for _, least := range legal {
		bets := chipsBetween(least, min(least*spread, legal.most()))
		raises := s.raises(bets)
		if len(raises) == 0 {
			break
		}
		ramp := startingAt(least, sitsOutAs, raises)
		ramp.Steps = withSpots(ramp, s.played, func(count int) int { return bets.nearest(s.idealUnits(count)) })
		if growth := s.growth(ramp); growth > bestGrowth {
			best, bestGrowth = kellyRamp{ramp: ramp, least: least, spread: spread}, growth
		}
	}
	return best
}

// idealUnits is the bet on each spot that Kelly asks for at a count: a round's gain over
// its variance, as a share of the bankroll.
func (s kellySearch) idealUnits(count int) float64 {
	spots := s.fit.spotsAt(count)
	if s.fit.variance[spots] == 0 {
		return 0 // No round was played on so many spots.
	}
	return float64(spots) * s.fit.edge(min(count, s.highest)) / s.fit.variance[spots] * s.stakes.bankrollUnits()
}

// raises returns the steps at which the best of some bets changes.
func (s kellySearch) raises(bets chips) (steps []strategy.Step) {
	last := bets.least()
	for count := s.lowest; count <= s.highest; count++ {
		if units := bets.nearest(s.idealUnits(count)); units != last {
			steps = append(steps, strategy.Step{Count: count, Units: units})
			last = units
		}
	}
	return s.outlook.shorten(strategy.Ramp{Steps: steps}).Steps
}

// withSpots returns the steps of ramp, with the spots that played names at each count.
// Where those change, there is a step of the best units for them.
func withSpots(ramp, played strategy.Ramp, bestUnits func(count int) int) (steps []strategy.Step) {
	spotsBelow := 0
	for count := strategy.MinCount; count <= strategy.MaxCount; count++ {
		spots := played.At(count).Spots
		listed := slices.IndexFunc(ramp.Steps, func(s strategy.Step) bool { return s.Count == count })
		switch {
		case listed >= 0:
			steps = append(steps, strategy.Step{Count: count, Units: ramp.Steps[listed].Units, Spots: spots})
		case spots != spotsBelow:
			steps = append(steps, strategy.Step{Count: count, Units: bestUnits(count), Spots: spots})
		}
		spotsBelow = spots
	}
	return steps
}

// figures bets the ramp on the rounds of a run. No bet changes the cards, so they need not be played again.
func (k kellyRamp) figures(t *Tally, s Stakes) *KellyFigures {
	var won, squares float64
	for level := range levels {
		sums, units := t.seated(level), float64(k.ramp.Units(level+strategy.MinCount))
		won += units * float64(sums.Sum) / bet
		squares += units * units * float64(sums.Squares) / (bet * bet)
	}
	rounds, hour := float64(t.rounds()), float64(s.RoundsPerHour)
	gain := won / rounds
	variance := max(0, squares/rounds-gain*gain)
	figures := &KellyFigures{
		Hourly: s.cents(gain * hour), HourlyStderr: s.cents(math.Sqrt(variance/rounds) * hour),
		RuinPercent: 100 * ruinChance(gain, variance, s.bankrollUnits()), CutByLimit: k.cutByLimit,
	}
	if gain > 0 && variance > 0 {
		figures.Score = new(score(gain, variance))
	}
	return figures
}
