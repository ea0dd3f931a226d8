package sim

import (
	"fmt"
	"math"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// kellyRiskPercent is the risk of ruin of the unit that grows a bankroll fastest.
const kellyRiskPercent = 100 / (math.E * math.E)

// roundUnit rounds a unit down to one that can be bet: whole euros from €10, and steps of a bet below.
func roundUnit(unit money.Cents) money.Cents {
	if unit >= 10*money.Euro {
		return unit / money.Euro * money.Euro
	}
	return unit / blackjack.BetStep * blackjack.BetStep
}

// unitRange returns the least and the most unit at which the table takes every bet of the ramp.
// The least is the greater if the ramp is too wide for the table.
func (r *Report) unitRange() (least, most money.Cents) {
	bets := SpreadOf(r.config.Player.Ramp)
	step := blackjack.BetStep * money.Cents(bets.Least)
	least = max(1, (r.Limits.Min+step-1)/step) * blackjack.BetStep
	most = r.Limits.Max / money.Cents(max(1, bets.Most)) / blackjack.BetStep * blackjack.BetStep
	return least, max(roundUnit(most), min(least, most))
}

// unitAt solves the formula of [ruinChance] for the unit, at a table with no limits. It needs an edge.
func (r *Report) unitAt(riskPercent float64) money.Cents {
	cents := 2 * r.Gain * float64(r.Bankroll) / (r.SD * r.SD * -math.Log(riskPercent/100))
	return roundUnit(money.Cents(min(cents, float64(money.MaxAmount))))
}

// riskAt writes the bankroll's risk of ruin at another unit.
func (r *Report) riskAt(unit money.Cents) string {
	return chance(100 * ruinChance(r.Gain, r.SD*r.SD, float64(r.Bankroll)/float64(unit)))
}

// asksForUnit reports whether the stakes leave only the unit open. A bot's bets need not follow it.
func (r *Report) asksForUnit() bool {
	return r.RiskPercent > 0 && r.Bankroll > 0 && r.config.Bot == nil
}

func (r *Report) addUnitForRisk() {
	if !r.asksForUnit() {
		return
	}
	least, most := r.unitRange()
	if unit := min(r.unitAt(r.RiskPercent), most); unit >= least {
		r.UnitForRisk = &unit
	}
}

func (r *Report) unitFigure() figure {
	const name = "Largest unit"
	asked := fmt.Sprintf("a %g%% risk of losing %s", r.RiskPercent, r.Bankroll.Short())
	least, most := r.unitRange()
	switch {
	case r.Inconclusive:
		return unknown(name)
	case r.Score == nil:
		return figure{name, "none", "keeps to " + asked + ": it needs an edge"}
	case least > most:
		return figure{name, "none", "fits this ramp within the table's limits"}
	case r.UnitForRisk == nil:
		return figure{name, "none", fmt.Sprintf("keeps to %s: the least that the table takes, %s, risks %s", asked, least.Short(), r.riskAt(least))}
	}
	if ideal := r.unitAt(r.RiskPercent); ideal > most {
		return figure{name, most.Short(), fmt.Sprintf("under the table's maximum of %s; %s would allow %s", r.Limits.Max.Short(), asked, ideal.Short())}
	}
	stderr := nearestCent(float64(*r.UnitForRisk) * r.relativeError())
	return figure{name, r.UnitForRisk.Short(), fmt.Sprintf("± %s, for %s", stderr, asked)}
}

// kellyUnitAdvice gives the unit that grows the bankroll fastest within the table's limits. It needs an edge.
func (r *Report) kellyUnitAdvice() string {
	unit, bankroll := r.unitAt(kellyRiskPercent), r.Bankroll.Short()
	least, most := r.unitRange()
	switch {
	case least > most:
		return fmt.Sprintf("No unit fits this ramp between the table's limits of %s and %s. Narrow --spread, or choose another --table.", r.Limits.Min.Short(), r.Limits.Max.Short())
	case unit > most:
		return fmt.Sprintf("The table's maximum of %s holds the unit to %s, at a risk of ruin of %s. Without it, %s would grow %s fastest: try --max-bet, or another --table.",
			r.Limits.Max.Short(), most.Short(), r.riskAt(most), unit.Short(), bankroll)
	case unit < least:
		return fmt.Sprintf("The table's minimum of %s needs a unit of %s, which is more than grows %s fastest, and has a risk of ruin of %s.",
			r.Limits.Min.Short(), least.Short(), bankroll, r.riskAt(least))
	}
	advice := fmt.Sprintf("A unit of %s would grow %s fastest, at a risk of ruin of %s.", unit.Short(), bankroll, r.riskAt(unit))
	if half := roundUnit(unit / 2); half >= least {
		advice += fmt.Sprintf(" One of %s risks %s.", half.Short(), r.riskAt(half))
	}
	return advice
}
