package sim

import (
	"fmt"
	"math"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// score is what 100 rounds win when their bets are scaled to Kelly for a bankroll of 10,000.
func score(gain, variance float64) float64 { return 1e6 * gain * gain / variance }

// ruinChance is the diffusion estimate of ever losing a bankroll. All is in units.
func ruinChance(gain, variance, bankroll float64) float64 {
	if gain <= 0 {
		return 1
	}
	return math.Exp(-2 * gain * bankroll / variance)
}

func (r *Report) addRisk() {
	variance := r.SD * r.SD
	if r.Gain > 0 {
		if variance == 0 {
			return
		}
		r.N0 = new(variance / (r.Gain * r.Gain))
		r.Score = new(score(r.Gain, variance))
		r.addBankrollForRisk(variance)
		r.addUnitForRisk()
	}
	if r.Bankroll == 0 {
		return
	}
	ruin := 100 * ruinChance(r.Gain, variance, r.bankrollUnits())
	if r.BrokePercent != nil {
		// The formula knows nothing of bets that follow past results, and cannot overrule what was seen.
		ruin = max(ruin, *r.BrokePercent)
	}
	r.RuinPercent = &ruin
}

// addBankrollForRisk solves the formula of [ruinChance] for the bankroll.
func (r *Report) addBankrollForRisk(variance float64) {
	if r.RiskPercent == 0 {
		return
	}
	cents := math.Ceil(-math.Log(r.RiskPercent/100) * variance / (2 * r.Gain) * float64(r.Unit))
	if cents < math.MaxInt64 {
		r.BankrollForRisk = new(money.Cents(cents))
	}
}

// relativeError is the standard error of the edge as a share of the edge, for a conclusive run.
func (r *Report) relativeError() float64 { return *r.StderrPercent / math.Abs(*r.EVPercent) }

func (r *Report) riskFigures() []figure {
	n0 := figure{"N0", "none", "rounds to outrun luck: it needs an edge"}
	score := figure{"SCORE", "none", "a game's worth at equal risk: it needs an edge"}
	switch {
	case r.Inconclusive:
		n0, score = unknown(n0.name), unknown(score.name)
	case r.N0 != nil:
		n0 = figure{"N0", text.Number(int64(min(math.Round(*r.N0), 1e18))), "rounds until the expected win is one deviation"}
		score = figure{"SCORE", fmt.Sprintf("%.2f", *r.Score), fmt.Sprintf("± %.2f, won in 100 rounds by a Kelly bank of 10,000", *r.ScoreStderr)}
	}
	figures := []figure{n0, score, r.ruinFigure()}
	if r.RiskPercent > 0 {
		figures = append(figures, r.bankrollFigure())
	}
	if r.asksForUnit() {
		figures = append(figures, r.unitFigure())
	}
	return figures
}

func unknown(name string) figure { return figure{name, "unknown", "it needs more rounds"} }

// wentBroke reports whether a bot was seen to lose its balance.
func (r *Report) wentBroke() bool { return r.Broke != nil && *r.Broke > 0 }

func (r *Report) ruinFigure() figure {
	const name = "Risk of ruin"
	switch {
	case !r.Inconclusive && r.Gain <= 0:
		return figure{name, "100%", "with no edge, any bankroll is lost in the end"}
	case r.wentBroke() && (r.Inconclusive || r.RuinPercent == nil || *r.RuinPercent <= *r.BrokePercent):
		return figure{name, atLeast(*r.BrokePercent), fmt.Sprintf("as seen: %s of the bot's starts lost %s within %s",
			shareWord(*r.BrokePercent), r.Balance.Short(), text.Count(min(engineBlock, r.Rounds), "round"))}
	case r.Trip != nil && r.Trip.RuinPercent > 0 && (r.Inconclusive || r.RuinPercent == nil || *r.RuinPercent < r.Trip.RuinPercent):
		return figure{name, atLeast(r.Trip.RuinPercent), "as seen: " + shareWord(r.Trip.RuinPercent) + " of the trips went broke"}
	case r.Inconclusive, r.RuinPercent == nil && r.Bankroll > 0:
		return unknown(name)
	case r.RuinPercent != nil:
		return figure{name, chance(*r.RuinPercent), "of ever losing " + r.Bankroll.Short() + " (diffusion estimate)"}
	case r.BankrollForRisk != nil:
		return figure{name, fmt.Sprintf("%g%%", r.RiskPercent), "as you asked, of ever losing this bankroll:"}
	}
	return figure{name, "unknown", "give --bankroll for the chance of going broke"}
}

func (r *Report) bankrollFigure() figure {
	const name = "Bankroll needed"
	switch {
	case r.Inconclusive:
		return unknown(name)
	case r.BankrollForRisk == nil:
		return figure{name, "none", fmt.Sprintf("is enough for a risk of %g%%: it needs an edge", r.RiskPercent)}
	}
	return figure{name, wholeEuros(*r.BankrollForRisk), fmt.Sprintf("± %s, for a %g%% risk of ruin", wholeEuros(r.bankrollError()), r.RiskPercent)}
}

// bankrollError is the standard error of the bankroll for a risk, in a conclusive run that has one.
func (r *Report) bankrollError() money.Cents {
	return money.Cents(float64(*r.BankrollForRisk) * r.relativeError())
}

// chance writes a percentage, and never rounds one to zero or to certainty.
func chance(percent float64) string {
	switch {
	case percent < 0.01:
		return "<0.01%"
	case percent >= 100:
		return "100%"
	case percent > 99.99:
		return ">99.99%"
	}
	return fmt.Sprintf("%.2f%%", percent)
}

// atLeast writes a chance that is known only to be no less than a percentage above zero.
func atLeast(percent float64) string {
	switch {
	case percent < 0.01:
		return ">0%"
	case percent > 99.99:
		return chance(percent)
	}
	return "≥" + chance(percent)
}

// shareWord refers to a percentage that has just been given.
func shareWord(percent float64) string {
	if percent >= 100 {
		return "all"
	}
	return "that share"
}

// wholeEuros writes an amount rounded up.
func wholeEuros(amount money.Cents) string {
	return ((amount + money.Euro - 1) / money.Euro * money.Euro).Short()
}
