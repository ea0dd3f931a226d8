package sim

import (
	"math"

	"github.com/twentyone-cli/twentyone/internal/money"
)

// A yardstick is a figure by which runs are compared.
type yardstick uint8

const (
	byEdge yardstick = iota
	byHourly
	byScore
	// byRuin is the share of trips that go broke. It alone is better when it is lower.
	byRuin
)

// An estimate is a figure and its standard error.
type estimate struct{ value, stderr float64 }

// clear reports whether the figure is more than two errors from zero.
func (e estimate) clear() bool { return math.Abs(e.value) > 2*e.stderr }

// estimate returns a run's yardstick, in percent, cents or points, unless it is undefined.
func (r *Report) estimate(m yardstick) (e estimate, ok bool) {
	switch {
	case m == byRuin && r.Trip != nil:
		return estimate{r.Trip.RuinPercent, r.Trip.RuinStderr}, true
	case m == byRuin, r.StderrPercent == nil, m == byScore && r.Score == nil:
		return e, false
	case m == byEdge:
		return estimate{*r.EVPercent, *r.StderrPercent}, true
	case m == byHourly:
		return estimate{r.Gain * r.centsAnHour(), float64(*r.HourlyStderr)}, true
	}
	return estimate{*r.Score, *r.ScoreStderr}, true
}

// centsAnHour is what a win of one unit a round comes to.
func (r *Report) centsAnHour() float64 { return float64(r.Unit) * float64(r.RoundsPerHour) }

// sharesShoes reports whether two runs were dealt the same shoes.
func (v *Variant) sharesShoes(other *Variant) bool {
	a, b := &v.config, &other.config
	return a.Seed == b.Seed && a.Rules.Decks == b.Rules.Decks && a.needsEngine() == b.needsEngine()
}

// pairsWith reports whether the luck of two runs can be set off batch by batch.
func (v *Variant) pairsWith(other *Variant, m yardstick) bool {
	if m == byRuin {
		return v.sharesShoes(other) && min(v.Trip.Trips, other.Trip.Trips) >= mostBatches
	}
	return v.sharesShoes(other) && v.Rounds == other.Rounds && v.Sample.matches(other.Sample)
}

// luck returns how far each batch moves a yardstick from where the other batches would have it.
func (v *Variant) luck(m yardstick) []float64 {
	switch m {
	case byEdge:
		return v.Sample.luck(100, func(b batchSums) float64 { return b.wagered })
	case byHourly:
		return v.Sample.luck(v.centsAnHour(), func(b batchSums) float64 { return b.rounds })
	case byScore:
		return v.Sample.luck(2**v.Score/v.Gain, func(b batchSums) float64 { return b.rounds })
	default:
		return v.Trip.ruinLuck
	}
}

// minus returns how much higher a yardstick is in v than in another run.
func (v *Variant) minus(other *Variant, m yardstick) (e estimate, ok bool) {
	a, okA := v.estimate(m)
	b, okB := other.estimate(m)
	if !okA || !okB {
		return e, false
	}
	if !v.pairsWith(other, m) {
		return estimate{a.value - b.value, math.Hypot(a.stderr, b.stderr)}, true
	}
	var squares float64
	otherLuck := other.luck(m)
	for i, luck := range v.luck(m) {
		squares += (luck - otherLuck[i]) * (luck - otherLuck[i])
	}
	n := float64(len(otherLuck))
	return estimate{a.value - b.value, math.Sqrt(squares * n / (n - 1))}, true
}

// Difference is a run's figures less those of the first run, each with its standard error.
type Difference struct {
	EVPercent     float64     `json:"ev_percent"`
	StderrPercent float64     `json:"stderr_percent"`
	Hourly        money.Cents `json:"win_per_hour_cents"`
	HourlyStderr  money.Cents `json:"win_per_hour_stderr_cents"`
	// Score and ScoreStderr are nil unless both runs have an edge.
	Score       *float64 `json:"score"`
	ScoreStderr *float64 `json:"score_stderr"`
	// TripRuin and TripRuinStderr are nil unless both runs have trips.
	TripRuin       *float64 `json:"trip_ruin_percent"`
	TripRuinStderr *float64 `json:"trip_ruin_stderr_percent"`
	// Paired is set if the errors allow for the two runs' having the same shoes.
	Paired bool `json:"paired"`
}

// differenceFrom returns nil if either run is too short to have an error.
func (v *Variant) differenceFrom(first *Variant) *Difference {
	edge, ok := v.minus(first, byEdge)
	if !ok {
		return nil
	}
	hourly, _ := v.minus(first, byHourly)
	d := &Difference{
		EVPercent: edge.value, StderrPercent: edge.stderr, Paired: v.pairsWith(first, byEdge),
		Hourly: v.Hourly - first.Hourly, HourlyStderr: nearestCent(hourly.stderr),
	}
	if score, ok := v.minus(first, byScore); ok {
		d.Score, d.ScoreStderr = &score.value, &score.stderr
	}
	if ruin, ok := v.minus(first, byRuin); ok {
		d.TripRuin, d.TripRuinStderr = &ruin.value, &ruin.stderr
	}
	return d
}

func nearestCent(cents float64) money.Cents { return money.Cents(math.Round(cents)) }
