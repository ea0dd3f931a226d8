package strategy

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// MaxUnits is the largest bet that a ramp may ask for.
const MaxUnits = 1000

// Wager is what a ramp bets on a round.
type Wager struct {
	// Units is the bet on each spot: 0 to sit the round out.
	Units int
	// Spots is 0 where the ramp names none, and the player takes their usual number.
	Spots int
}

// String writes a wager as a ramp does: "4", or "2x4" for two spots of four units.
func (w Wager) String() string {
	if w.Spots == 0 {
		return strconv.Itoa(w.Units)
	}
	return fmt.Sprintf("%dx%d", w.Spots, w.Units)
}

// Step is a ramp's [Wager] from a count up to the next step.
type Step struct{ Count, Units, Spots int }

// Wager returns what the step bets.
func (s Step) Wager() Wager { return Wager{Units: s.Units, Spots: s.Spots} }

// String writes a step as [ParseRamp] reads it.
func (s Step) String() string { return fmt.Sprintf("%d:%s", s.Count, s.Wager()) }

// Ramp turns a count into a bet. The zero Ramp bets one unit always.
type Ramp struct {
	// Steps are in order of rising count. Below the first, the bet is one unit.
	Steps []Step
	// SitsOut means that nothing is bet below the count SitsInAt.
	SitsOut  bool
	SitsInAt int
}

// At returns what is bet at a count.
func (r Ramp) At(count int) Wager {
	if r.SitsOut && count < r.SitsInAt {
		return Wager{}
	}
	wager := Wager{Units: 1}
	for _, step := range r.Steps {
		if count >= step.Count {
			wager = step.Wager()
		}
	}
	return wager
}

// Units returns the bet on each spot at a count: 0 to sit the round out.
func (r Ramp) Units(count int) int { return r.At(count).Units }

const rampHint = "write COUNT:UNITS by rising count, as in 1:1,2:4,3:8, or 3:2x4 for two spots of four units"

var (
	spacedColon = lazy.Regexp(`\s*:\s*`)
	spacedTimes = lazy.Regexp(`(\d)\s*[xX×]\s*`)
)

// ParseRamp reads steps such as "1:1,2:4": from each count up, that many units.
// The step "3:2x4" bets four units on each of two spots.
// A step of 0 units sits out. Below the first step the bet is one unit, unless
// that step is of 0 units: then the player sits out there too.
func ParseRamp(typed string) (Ramp, error) {
	if len(typed) > maxTyped {
		return Ramp{}, fault.Input("the ramp is longer than %s", text.Count(maxTyped, "byte")).WithHint(rampHint)
	}
	var ramp Ramp
	typed = spacedColon().ReplaceAllString(typed, ":")
	typed = spacedTimes().ReplaceAllString(typed, "${1}x")
	for i, field := range items(typed) {
		step, err := parseStep(field)
		switch {
		case err != nil:
			return Ramp{}, err
		case i > 0 && step.Count == ramp.Steps[i-1].Count:
			return Ramp{}, fault.Input("the ramp repeats the count %d", step.Count).WithHint(rampHint)
		case i > 0 && step.Count < ramp.Steps[i-1].Count:
			return Ramp{}, fault.Input("the ramp is out of order: count %d comes after %d", step.Count, ramp.Steps[i-1].Count).WithHint(rampHint)
		}
		ramp.Steps = append(ramp.Steps, step)
	}
	first := slices.IndexFunc(ramp.Steps, func(s Step) bool { return s.Units > 0 })
	if first < 0 {
		return Ramp{}, fault.Input("the ramp has no step that bets").WithHint(rampHint)
	}
	if first > 0 {
		ramp = Ramp{Steps: ramp.Steps[first:], SitsOut: true, SitsInAt: ramp.Steps[first].Count}
	}
	return ramp, nil
}

func parseStep(field string) (Step, error) {
	left, right, found := strings.Cut(field, ":")
	if !found {
		return Step{}, fault.Input("the ramp's step %s is not COUNT:UNITS", quote(field)).WithHint(rampHint)
	}
	count, err := strconv.Atoi(left)
	if err != nil || count < MinCount || count > MaxCount {
		return Step{}, fault.Input("the ramp's count cannot be %s", quote(left)).WithHint("use a whole number from %d to %d", MinCount, MaxCount)
	}
	step := Step{Count: count}
	if spots, units, spreads := strings.Cut(right, "x"); spreads {
		step.Spots, err = strconv.Atoi(spots)
		if err != nil || step.Spots < 1 || step.Spots > ruleset.MaxSpots {
			return Step{}, fault.Input("the ramp cannot play %s spots at count %d", quote(spots), count).
				WithHint("put 1 to %d spots first: %d:2x4 is two spots of four units", ruleset.MaxSpots, count)
		}
		right = units
	}
	step.Units, err = strconv.Atoi(right)
	if err != nil || step.Units < 0 || step.Units > MaxUnits {
		return Step{}, fault.Input("the ramp cannot bet %s units at count %d", quote(right), count).
			WithHint("use a whole number from 1 to %d, or 0 to sit out", MaxUnits)
	}
	if step.Units == 0 {
		step.Spots = 0 // To sit out takes no spots.
	}
	return step, nil
}

// String writes steps that [ParseRamp] reads back as the same bets.
func (r Ramp) String() string {
	var steps []string
	below := Wager{Units: 1}
	for count := MinCount; count <= MaxCount; count++ {
		wager := r.At(count)
		listed := slices.ContainsFunc(r.Steps, func(s Step) bool { return s.Count == count })
		switch {
		case wager.Units == 0 && len(steps) == 0 && r.SitsOut && count < r.SitsInAt-1:
			continue // The last count that sits out speaks for those below it.
		case wager != below || listed:
			steps = append(steps, fmt.Sprint(count, ":", wager))
		}
		below = wager
	}
	if len(steps) == 0 {
		return "0:1"
	}
	return strings.Join(steps, ",")
}
