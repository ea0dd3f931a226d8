package sim

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Sentences is the whole report in words, a paragraph each.
func (r *TripReport) Sentences() []string {
	return slices.Concat([]string{r.Question()}, r.Chances(), []string{r.Average(), r.ranges(), r.Method()})
}

// Title names the trip in a few words.
func (r *TripReport) Title() string {
	if r.Hours == 1 {
		return lang.Sprintf("%s for an hour", r.Bankroll.Short())
	}
	return lang.Sprintf("%s for %s hours", r.Bankroll.Short(), HoursText(r.Hours))
}

// HoursText writes a number of hours with no more decimals than it needs, and at most two.
func HoursText(hours float64) string {
	return lang.Number(strconv.FormatFloat(math.Round(100*hours)/100, 'f', -1, 64))
}

// Question says what was asked.
func (r *TripReport) Question() string {
	bankroll, hours := r.Bankroll.Short(), HoursText(r.Hours)
	switch {
	case r.Hours == 1 && r.Goal > 0:
		return lang.Sprintf("You take %s, and play for an hour or until you have %s.", bankroll, r.Goal.Short())
	case r.Hours == 1:
		return lang.Sprintf("You take %s, and play for an hour.", bankroll)
	case r.Goal > 0:
		return lang.Sprintf("You take %s, and play for %s hours or until you have %s.", bankroll, hours, r.Goal.Short())
	}
	return lang.Sprintf("You take %s, and play for %s hours.", bankroll, hours)
}

// Chances has a sentence for going broke, for the goal if there is one, and for ending ahead.
func (r *TripReport) Chances() []string {
	sentences := []string{lang.Sprintf("You go broke on %s of such trips.", ChanceText(r.RuinPercent))}
	if r.RuinPercent == 0 {
		sentences[0] = lang.Text("You went broke on none of the trips that were played.")
	}
	if r.GoalPercent != nil {
		sentences = append(sentences, lang.Sprintf("You reach %s and stop on %s of them.", r.Goal.Short(), ChanceText(*r.GoalPercent)))
	}
	return append(sentences, lang.Sprintf("You come home ahead on %s of them.", ChanceText(r.AheadPercent)))
}

// ChanceText writes a chance in whole percent, but with enough decimals near
// the ends that it is 0% only for none, and 100% only for all.
func ChanceText(percent float64) string {
	decimals := 0
	if nearness := min(percent, 100-percent); nearness > 0 && nearness < 1 {
		decimals = int(math.Ceil(-math.Log10(nearness)))
	}
	return lang.Number(fmt.Sprintf("%.*f%%", decimals, percent))
}

// Average says what a trip wins or loses on average. It names neither where chance could have turned the sign.
func (r *TripReport) Average() string {
	margin := 2 * r.MeanNetStderr
	switch {
	case r.MeanNet > margin:
		return lang.Sprintf("On average you win about %s a trip.", r.rounded(r.MeanNet))
	case r.MeanNet < -margin:
		return lang.Sprintf("On average you lose about %s a trip.", r.rounded(-r.MeanNet))
	case margin == 0:
		return lang.Text("On average you neither win nor lose.")
	}
	return lang.Sprintf("The average trip is between a loss of %s and a win of %s.", r.rounded(margin-r.MeanNet), r.rounded(margin+r.MeanNet))
}

// rounded writes an amount that is not negative as exactly as the average is known. Cents are noise beside an error of euros.
func (r *TripReport) rounded(amount money.Cents) string {
	grain := money.Cents(1)
	if r.MeanNetStderr >= money.Euro {
		grain = money.Euro
	}
	return ((amount + grain/2) / grain * grain).Short()
}

// ranges gives the percentiles in words.
func (r *TripReport) ranges() string {
	end := r.End
	switch {
	case end.P5 == end.P95:
		return lang.Sprintf("At least 9 in 10 trips end with %s.", end.P50.Short())
	case end.P25 == end.P75:
		return lang.Sprintf("At least half of the trips end with %s, and 9 in 10 with %s to %s.", end.P50.Short(), end.P5.Short(), end.P95.Short())
	}
	return lang.Sprintf("The middle trip ends with %s. Half of the trips end with %s to %s, and 9 in 10 with %s to %s.",
		end.P50.Short(), end.P25.Short(), end.P75.Short(), end.P5.Short(), end.P95.Short())
}

// Method says where the figures come from, and how far to trust them.
func (r *TripReport) Method() string {
	stderr := max(r.RuinStderr, r.AheadStderr)
	if r.GoalStderr != nil {
		stderr = max(stderr, *r.GoalStderr)
	}
	sentences := []string{
		lang.Sprintf("Trips played: %s. Rounds in a full trip: %s.", text.Number(r.Trips), text.Number(r.Rounds)),
		lang.Sprintf("The standard error is at most %.1f points for a chance, and %s for the average.", math.Ceil(10*stderr)/10, r.rounded(r.MeanNetStderr)),
		lang.Sprintf("Broke means having less than %s, the smallest bet.", r.LeastBet.Short()),
	}
	if r.Interrupted {
		sentences = append(sentences, lang.Text("The run was interrupted, and this is the result so far."))
	}
	return strings.Join(sentences, " ")
}

// Rough reports whether so few trips were played that the figures are only a guide.
func (r *TripReport) Rough() bool { return r.Trips < 400 }
