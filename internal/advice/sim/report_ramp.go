package sim

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// rampAdvice says what to bet: the ramp that was found for a spread, or else a better one than was played.
func (r *Report) rampAdvice() []string {
	if r.Spread == nil {
		return r.kellyAdvice()
	}
	ramp := r.config.Player.Ramp
	if found := SpreadOf(ramp); found.Most == r.Spread.Least && r.Spread.Most > r.Spread.Least {
		return []string{"The bet is never raised: the edge does not clearly rise with this count."}
	}
	advice := []string{fmt.Sprintf("Every figure above is for the best ramp with a spread of %s:", r.Spread), r.rampFlags(ramp)}
	switch {
	case r.Inconclusive || r.EVPercent == nil:
	case r.Gain <= 0:
		advice = append(advice, "Even this ramp loses. Widen --spread, or skip the poor counts with --enter or --leave.")
	case r.Bankroll > 0:
		advice = append(advice, r.kellyUnitAdvice())
	}
	return advice
}

// rampFlags writes the flags that bet a ramp on the spots of the run, and on the same part of each shoe.
func (r *Report) rampFlags(ramp strategy.Ramp) string {
	flags := "--ramp " + ramp.String()
	if r.Spots > 1 {
		flags += fmt.Sprintf(" --spots %d", r.Spots)
	}
	if r.Enter != nil {
		flags += fmt.Sprintf(" --enter %d", *r.Enter)
	}
	if r.Leave != nil {
		flags += fmt.Sprintf(" --leave %d", *r.Leave)
	}
	return flags
}

func (r *Report) kellyAdvice() []string {
	least, _ := r.legalUnits()
	switch {
	case r.kelly.noRaise:
		return []string{fmt.Sprintf("No Kelly ramp: a bankroll of %s is too small to bet more than %s at any count. Raise --bankroll, or play for less.",
			r.Bankroll.Short(), r.cents(float64(least)).Short())}
	case r.kelly.noBetter:
		return []string{fmt.Sprintf("Keep your ramp: none was found, within its spread and the table's limits, that grows %s faster.", r.Bankroll.Short())}
	case r.Bankroll == 0:
		return []string{"Give --bankroll for a Kelly ramp: the bets that grow it fastest."}
	case r.Kelly == nil:
		return []string{"No Kelly ramp: it needs an edge that clearly rises with the count, and a unit that fits the table's limits."}
	}
	advice := []string{
		fmt.Sprintf("Kelly ramp, to grow %s fastest with a spread of at most 1 to %d:", r.Bankroll.Short(), r.kelly.spread),
		r.rampFlags(r.kelly.ramp),
		r.kellyResult(),
	}
	return append(append(advice, r.kellyCaveats()...), r.kellyFirstStep()...)
}

// kellyResult says what the suggested ramp wins and risks.
func (r *Report) kellyResult() string {
	k := r.Kelly
	win := fmt.Sprintf("On these rounds it makes %s ± %s an hour", k.Hourly.Signed(), k.HourlyStderr)
	if k.Score == nil || k.Hourly < 2*k.HourlyStderr {
		return win + ". Its risk of ruin needs more rounds."
	}
	return fmt.Sprintf("%s, with a SCORE of %.2f and a risk of ruin of %s. Halve the bets for far less risk.", win, *k.Score, chance(k.RuinPercent))
}

// kellyCaveats says what holds the suggested ramp back, and why it is offered if it wins less than the one played.
func (r *Report) kellyCaveats() (caveats []string) {
	if r.Kelly.CutByLimit {
		caveats = append(caveats, fmt.Sprintf("The table's maximum of %s cuts it off: this bankroll could bet more. Try --max-bet, or another --table.", r.Limits.Max.Short()))
	}
	switch {
	case r.Kelly.Hourly >= r.Hourly:
	case !r.allows(r.config.Player.Ramp):
		caveats = append(caveats, "Your ramp wins more, but makes bets that this table does not take.")
	default:
		caveats = append(caveats, "Your ramp wins more here, but allowing for its swings it can be expected to grow this bankroll more slowly.")
	}
	return caveats
}

// kellyFirstStep explains a first step that is no raise.
func (r *Report) kellyFirstStep() []string {
	legal, _ := r.legalUnits()
	switch {
	case r.kelly.mustSitOut:
		return []string{"The first step sits out below " + text.Signed(r.kelly.ramp.SitsInAt) + ": betting on more rounds would not grow this bankroll here."}
	case r.SitsInAt != nil && *r.SitsInAt > strategy.MinCount:
		return []string{"The first step sits out below " + text.Signed(*r.SitsInAt) + ", as this run did."}
	case r.kelly.least == 1:
		return nil
	}
	step := fmt.Sprintf("%d is the lowest count: until the first raise, bet %s", strategy.MinCount, r.cents(float64(r.kelly.least)).Short())
	if r.kelly.least == legal {
		step += " to meet the table's minimum"
	}
	return []string{step + "."}
}
