package sim

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// A Variant is the run for one value of a flag.
type Variant struct {
	Flag  string `json:"varied"`
	Value string `json:"value"`
	*Report
	// Difference is nil for the first run.
	Difference *Difference `json:"difference"`
	Sample     *Sample     `json:"-"`
}

// A Comparison is the runs for the values of one flag, in the order given.
type Comparison []*Variant

// With returns the comparison with one more run, which it measures against the first.
func (c Comparison) With(v *Variant) Comparison {
	if len(c) > 0 {
		v.Difference = v.differenceFrom(c[0])
	}
	return append(c, v)
}

// DealAlike has all of some runs go through the engine if any must, since it does not
// shuffle as the fast path does.
func DealAlike(configs []*Config) {
	byEngine := slices.ContainsFunc(configs, (*Config).needsEngine)
	for _, c := range configs {
		c.byEngine = byEngine
	}
}

// yardstick chooses the fairest figure that all the runs have. A SCORE allows for risk, and
// an edge says all where the bets are flat. On a trip, going broke comes first.
func (c Comparison) yardstick() yardstick {
	if slices.ContainsFunc(c, func(v *Variant) bool { return v.Trip != nil && v.Trip.RuinPercent > 0 }) {
		return byRuin
	}
	scored, flat := true, true
	for _, v := range c {
		if v.centsAnHour() != c[0].centsAnHour() {
			return byHourly
		}
		scored = scored && v.Score != nil && !v.Inconclusive
		flat = flat && v.Played == v.Rounds && (v.AverageBet == nil || *v.AverageBet == v.Unit)
	}
	switch {
	case flat:
		return byEdge
	case scored:
		return byScore
	}
	return byHourly
}

// Lines writes the comparison as text of the given width, in colour.
func (c Comparison) Lines(width int) []string {
	m := c.yardstick()
	lines := paragraphs(c.setting(), width)
	lines = append(append(lines, c.table(m, width)...), "")
	if ramps := c.ramps(); len(ramps) > 0 {
		lines = append(lines, paragraphs(ramps, width)...)
	}
	for _, line := range paragraphs([]string{c.verdict(m)}, width) {
		lines = append(lines, paint.Bold(line))
	}
	lines = append(lines, paragraphs(c.smallPrint(m), width)...)
	return lines[:len(lines)-1]
}

// paragraphs wraps each of some texts, and adds a blank line after them all.
func paragraphs(texts []string, width int) (lines []string) {
	for _, paragraph := range texts {
		lines = append(lines, text.Wrap(paragraph, width)...)
	}
	return append(lines, "")
}

// setting says what the runs have in common.
func (c Comparison) setting() []string {
	game := c.common(func(v *Variant) []string { return append(ruleset.Game(v.config.Rules), v.seating()) })
	play := c.common(func(v *Variant) []string {
		sentences := v.setting()[1:] // The first is the table.
		if v.Trip != nil {
			sentences = append(sentences, v.Trip.Question())
		}
		return strings.SplitAfter(strings.Join(sentences, " ")+" ", ". ")
	})
	if house := c.common(func(v *Variant) []string { return slices.Clone(v.HouseRules) }); len(house) > 0 {
		play = slices.Insert(play, 0, "House rules: "+text.Safe(strings.Join(house, ", "))+". ")
	}
	return []string{strings.Join(game, ", "), strings.TrimSpace(strings.Join(play, ""))}
}

// common returns those of the first run's phrases that every run has.
func (c Comparison) common(phrases func(*Variant) []string) []string {
	shared := phrases(c[0])
	for _, v := range c[1:] {
		own := phrases(v)
		shared = slices.DeleteFunc(shared, func(phrase string) bool { return !slices.Contains(own, phrase) })
	}
	return shared
}

// ramps lists the ramp that was found for each run's spread.
func (c Comparison) ramps() (lines []string) {
	for _, v := range c {
		if v.Spread != nil {
			lines = append(lines, text.Safe(v.Value)+": "+v.rampFlags(v.config.Player.Ramp))
		}
	}
	if lines == nil {
		return nil
	}
	return append([]string{"Each run bets the best ramp for its spread."}, lines...)
}

// best returns the run that leads, or the earliest of those that do.
func (c Comparison) best(m yardstick) *Variant {
	best := c[0]
	for _, v := range c {
		lead, ok := v.minus(best, m)
		if _, bestIsKnown := best.estimate(m); !bestIsKnown || (ok && m.favours(lead.value)) {
			best = v
		}
	}
	return best
}

// verdict names the best run, and those that it does not clearly beat.
func (c Comparison) verdict(m yardstick) string {
	if len(c) == 1 {
		return "Only one run was played, so there is nothing to compare."
	}
	best := c.best(m)
	var rivals []string
	alike := true
	for _, v := range c {
		lead, ok := best.minus(v, m)
		alike = alike && ok && lead == estimate{}
		if v != best && !lead.clear() {
			rivals = append(rivals, text.Safe(v.Value))
		}
	}
	if _, known := best.estimate(m); !known {
		return "Too few rounds were bet on to compare anything."
	}
	if alike {
		return fmt.Sprintf("--%s makes no difference to the %s here.", best.Flag, m.noun())
	}
	verdict := fmt.Sprintf("The %s is with --%s %s", m.best(), best.Flag, text.Safe(best.Value))
	if len(rivals) > 0 {
		return verdict + ", but it is too close to call against " + text.List(rivals, "and") + ": raise " + m.lengthFlag() + "."
	}
	return verdict + "."
}

func (c Comparison) smallPrint(m yardstick) []string {
	paired := 0
	for _, v := range c {
		if v != c[0] && v.sharesShoes(c[0]) {
			paired++
		}
	}
	about := fmt.Sprintf("The difference is from the first row's %s, and ± is a standard error.", m.noun())
	switch {
	case paired > 0 && paired == len(c)-1:
		about += " Every run was dealt the same shoes."
	case paired > 0:
		about += " Runs with the same decks were dealt the same shoes."
	}
	if m == byScore {
		about += " A SCORE is the win in 100 rounds at equal risk: Kelly betting a bank of 10,000."
	}
	if c[0].BankrollForRisk != nil && len(c.common(func(v *Variant) []string { return []string{decimal(v.RiskPercent)} })) > 0 {
		about += fmt.Sprintf(" The bankroll is for a %g%% risk of ruin.", c[0].RiskPercent)
	}
	ran := text.Count(len(c), "run") + "."
	if c[0].Trip != nil {
		about += fmt.Sprintf(" The other chances have errors of at most %.1f points.", math.Ceil(10*c.widestTripError())/10)
		ran += c.unequalTrips()
	}
	for _, fact := range c.common(func(v *Variant) []string {
		if v.Trip != nil {
			return []string{text.Count(v.Trip.Trips, "trip") + " each.", fmt.Sprintf("Seed %d.", v.Seed)}
		}
		return []string{text.Count(v.Rounds, "round") + " each.", fmt.Sprintf("Seed %d.", v.Seed)}
	}) {
		ran += " " + fact
	}
	if last := c[len(c)-1]; last.Interrupted || (last.Trip != nil && last.Trip.Interrupted) {
		ran += " Interrupted: the last row is the result so far."
	}
	return []string{about, ran}
}

// widestTripError returns the largest error of a chance of ending ahead or of reaching the goal.
func (c Comparison) widestTripError() (widest float64) {
	for _, v := range c {
		if v.Trip == nil {
			continue
		}
		widest = max(widest, v.Trip.AheadStderr)
		if v.Trip.GoalStderr != nil {
			widest = max(widest, *v.Trip.GoalStderr)
		}
	}
	return widest
}

// unequalTrips says how many trips the runs had, unless all had as many.
func (c Comparison) unequalTrips() string {
	fewest, most := int64(MaxTrips), int64(0)
	for _, v := range c {
		if v.Trip != nil {
			fewest, most = min(fewest, v.Trip.Trips), max(most, v.Trip.Trips)
		}
	}
	if fewest >= most {
		return ""
	}
	return fmt.Sprintf(" %s to %s each.", text.Number(fewest), text.Count(most, "trip"))
}
