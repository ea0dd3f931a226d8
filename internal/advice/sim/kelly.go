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

// newKellyRamp suggests a ramp that sits out where the one played does. If that
// would shrink the bankroll, it sits out wherever the house has the edge.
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
	mustSitOut := fit.growth(t, ramp, stakes) <= 0
	if mustSitOut {
		ramp.SitsOut = true
		ramp.SitsInAt = fit.firstWinning()
	}
	return kellyRamp{ramp: ramp, mustSitOut: mustSitOut}
}
