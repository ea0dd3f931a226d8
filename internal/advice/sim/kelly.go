package sim

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// A kellyRamp is the ramp that would grow a bankroll fastest. It has no steps if
// none can be suggested.
type kellyRamp struct {
	ramp strategy.Ramp
	// noRaise is set if the bankroll is too small for any bet above the least.
	noRaise bool
	// mustSitOut is set if the ramp wins only by sitting out where the house has the edge.
	mustSitOut bool
}

// newKellyRamp suggests a ramp that takes the spots of the one played, and sits out where
// it does. If that would shrink the bankroll, it sits out wherever the house has the edge.
func newKellyRamp(t *Tally, fit edgeFit, played strategy.Ramp, stakes Stakes, rows []CountRow) kellyRamp {
	least, most := stakes.legalUnits()
	lowest, highest := rows[0].To, rows[len(rows)-1].From
	if least >= most || fit.edge(highest) <= 0 {
		return kellyRamp{}
	}
	ramp := played
	ramp.Steps = fit.raises(stakes, lowest, highest)
	if len(ramp.Steps) == 0 {
		return kellyRamp{noRaise: true}
	}
	if least > 1 && ramp.Steps[0].Count > strategy.MinCount {
		ramp.Steps = slices.Insert(ramp.Steps, 0, strategy.Step{Count: strategy.MinCount, Units: least})
	}
	ramp.Steps = withSpots(ramp, played, func(count int) int { return fit.bestUnits(stakes, min(count, highest), fit.spotsAt(count)) })
	mustSitOut := fit.growth(t, ramp, stakes) <= 0
	if mustSitOut {
		ramp.SitsOut = true
		ramp.SitsInAt = fit.firstWinning()
	}
	return kellyRamp{ramp: ramp, mustSitOut: mustSitOut}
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
