package sim

import (
	"math"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Stakes turns a run's units and rounds into money and hours.
type Stakes struct {
	Unit          money.Cents `json:"unit_cents"`
	Bankroll      money.Cents `json:"bankroll_cents,omitempty"` // It is 0 if it is not known.
	RoundsPerHour int         `json:"rounds_per_hour"`
	// RiskPercent, unless it is 0, is the risk of ruin for which a bankroll is wanted.
	RiskPercent float64 `json:"risk_percent,omitempty"`
	// Spread is set if the ramp is the [BestRamp] for it.
	Spread *Spread          `json:"spread,omitempty"`
	Limits blackjack.Limits `json:"-"`
}

func (s Stakes) cents(units float64) money.Cents {
	return money.Cents(math.Round(units * float64(s.Unit)))
}

func (s Stakes) bankrollUnits() float64 { return float64(s.Bankroll) / float64(s.Unit) }

// allows reports whether the table takes every bet of a ramp.
func (s Stakes) allows(ramp strategy.Ramp) bool {
	least, most := s.legalUnits()
	bets := SpreadOf(ramp)
	return bets.Least >= least && bets.Most <= most
}

// legalUnits returns the least and the most whole units that the table takes.
func (s Stakes) legalUnits() (least, most int) {
	return max(1, int((s.Limits.Min+s.Unit-1)/s.Unit)), int(min(strategy.MaxUnits, s.Limits.Max/s.Unit))
}
