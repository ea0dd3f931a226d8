package sim

import (
	"math"

	"github.com/twentyone-cli/twentyone/internal/money"
)

// TripReport is how many trips went. docs/planning.md defines each figure.
type TripReport struct {
	Bankroll money.Cents `json:"bankroll_cents"`
	Goal     money.Cents `json:"goal_cents,omitempty"`
	Hours    float64     `json:"hours"`
	// Rounds is how many are dealt on a trip that lasts its hours.
	Rounds int64 `json:"rounds"`
	// LeastBet is what a player who has gone broke cannot cover.
	LeastBet    money.Cents `json:"broke_below_cents"`
	Trips       int64       `json:"trips"`
	Interrupted bool        `json:"interrupted"`

	RuinPercent float64 `json:"ruin_percent"`
	RuinStderr  float64 `json:"ruin_stderr_percent"`
	// GoalPercent and GoalStderr are nil for a trip with no goal.
	GoalPercent  *float64 `json:"goal_percent"`
	GoalStderr   *float64 `json:"goal_stderr_percent"`
	AheadPercent float64  `json:"ahead_percent"`
	AheadStderr  float64  `json:"ahead_stderr_percent"`

	MeanNet       money.Cents `json:"mean_net_cents"`
	MeanNetStderr money.Cents `json:"mean_net_stderr_cents"`
	MeanHours     float64     `json:"mean_hours"`

	// End is the bankroll that is taken home.
	End       Percentiles `json:"percentiles"`
	EndStderr Percentiles `json:"percentiles_stderr"`
	// Fan is the bankroll over the hours, from the start to the end.
	Fan []FanPoint `json:"fan"`

	// ruinLuck is how far each batch of trips moves RuinPercent, for a [Comparison].
	ruinLuck []float64
}

// Percentiles are the amounts that 5, 25, 50, 75 and 95 trips in 100 do not pass.
type Percentiles struct {
	P5  money.Cents `json:"p5_cents"`
	P25 money.Cents `json:"p25_cents"`
	P50 money.Cents `json:"p50_cents"`
	P75 money.Cents `json:"p75_cents"`
	P95 money.Cents `json:"p95_cents"`
}

func percentilesOf(at func(share float64) money.Cents) Percentiles {
	return Percentiles{at(0.05), at(0.25), at(0.5), at(0.75), at(0.95)}
}

// A FanPoint is the bankroll after some hours. A trip that has ended keeps what it ended with.
type FanPoint struct {
	Hours float64 `json:"hours"`
	Percentiles
}

// A tripTally is the sums of some trips.
type tripTally struct {
	trip Trip
	// nets has what had been won by the end of each stage.
	nets []histogram

	trips, rounds         int64
	broke, reached, ahead int64
	net, netSquares       float64
	// batches are dealt the trips in turn, as those of a [Sample] are dealt blocks.
	batches [mostBatches]struct{ trips, broke float64 }
}

func newTripTally(trip Trip) *tripTally {
	return &tripTally{trip: trip, nets: make([]histogram, trip.stages())}
}

func (t *tripTally) add(journeys []journey) {
	for i := range journeys {
		j := &journeys[i]
		for stage := range t.nets {
			t.nets[stage].add(j.balances[stage] - t.trip.Bankroll)
		}
		end := j.balances[len(t.nets)-1]
		batch := &t.batches[t.trips%mostBatches]
		batch.trips++
		switch {
		case t.trip.brokeAt(end):
			t.broke++
			batch.broke++
		case t.trip.reachedBy(end):
			t.reached++
		}
		if end > t.trip.Bankroll {
			t.ahead++
		}
		net := float64(end - t.trip.Bankroll)
		t.trips++
		t.rounds += j.rounds
		t.net += net
		t.netSquares += float64(net * net) // The conversion forbids a fused multiply-add.
	}
}

// chance returns the share of the trips that some are, and its standard error. The error
// counts one more trip of each kind, so that what was never seen is not called certain.
func (t *tripTally) chance(some int64) (percent, stderr float64) {
	trips := float64(t.trips)
	share := float64(some+1) / (trips + 2)
	return 100 * float64(some) / trips, 100 * math.Sqrt(share*(1-share)/trips)
}

func (t *tripTally) report() *TripReport {
	trip, trips := t.trip, float64(t.trips)
	mean := t.net / trips
	variance := max(0, t.netSquares-float64(mean*t.net)) / max(trips-1, 1)
	r := &TripReport{
		Bankroll: trip.Bankroll, Goal: trip.Goal, Hours: trip.Hours, Rounds: trip.rounds(), LeastBet: trip.leastBet(), Trips: t.trips,
		MeanNet:       money.Cents(math.Round(mean)),
		MeanNetStderr: money.Cents(math.Round(math.Sqrt(variance / trips))),
		MeanHours:     trip.Hours * float64(t.rounds) / float64(trip.rounds()) / trips,
		Fan:           []FanPoint{{Percentiles: percentilesOf(func(float64) money.Cents { return trip.Bankroll })}},
	}
	r.RuinPercent, r.RuinStderr = t.chance(t.broke)
	for _, batch := range t.batches {
		r.ruinLuck = append(r.ruinLuck, (100*batch.broke-r.RuinPercent*batch.trips)/trips)
	}
	r.AheadPercent, r.AheadStderr = t.chance(t.ahead)
	if trip.Goal > 0 {
		percent, stderr := t.chance(t.reached)
		r.GoalPercent, r.GoalStderr = &percent, &stderr
	}
	for stage := range t.nets {
		r.End = percentilesOf(func(share float64) money.Cents { return trip.Bankroll + t.nets[stage].quantile(share) })
		r.Fan = append(r.Fan, FanPoint{trip.Hours * float64(trip.roundsBy(stage)) / float64(r.Rounds), r.End})
	}
	r.EndStderr = percentilesOf(t.nets[len(t.nets)-1].quantileError)
	return r
}
