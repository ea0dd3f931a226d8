package strategy

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// MaxUnits is the largest bet that a ramp may ask for.
const MaxUnits = 1000

// Step is a ramp's bet at a count and above.
type Step struct{ Count, Units int }

// Ramp turns a count into a bet. The zero Ramp bets one unit always.
type Ramp struct {
	// Steps are in order of rising count. Below the first, the bet is one unit.
	Steps []Step
	// SitsOut means that nothing is bet below the count SitsInAt.
	SitsOut  bool
	SitsInAt int
}

// Units returns the bet at a count: 0 to sit the round out.
func (r Ramp) Units(count int) int {
	if r.SitsOut && count < r.SitsInAt {
		return 0
	}
	units := 1
	for _, step := range r.Steps {
		if count >= step.Count {
			units = step.Units
		}
	}
	return units
}

const rampHint = "write COUNT:UNITS by rising count, as in 1:1,2:4,3:8"

var spacedColon = regexp.MustCompile(`\s*:\s*`)

// ParseRamp reads steps such as "1:1,2:4": from each count up, that many units.
// A step of 0 units sits out. Below the first step the bet is one unit, unless
// that step is of 0 units: then the player sits out there too.
func ParseRamp(typed string) (Ramp, error) {
	if len(typed) > maxTyped {
		return Ramp{}, fault.Input("the ramp is longer than %s", text.Count(maxTyped, "byte")).WithHint(rampHint)
	}
	var ramp Ramp
	for i, field := range items(spacedColon.ReplaceAllString(typed, ":")) {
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
	units, err := strconv.Atoi(right)
	if err != nil || units < 0 || units > MaxUnits {
		return Step{}, fault.Input("the ramp cannot bet %s units at count %d", quote(right), count).
			WithHint("use a whole number from 1 to %d, or 0 to sit out", MaxUnits)
	}
	return Step{count, units}, nil
}

// String writes steps that [ParseRamp] reads back as the same bets.
func (r Ramp) String() string {
	var steps []string
	below := 1
	for count := MinCount; count <= MaxCount; count++ {
		units := r.Units(count)
		listed := slices.ContainsFunc(r.Steps, func(s Step) bool { return s.Count == count })
		switch {
		case units == 0 && len(steps) == 0 && r.SitsOut && count < r.SitsInAt-1:
			continue // The last count that sits out speaks for those below it.
		case units != below || listed:
			steps = append(steps, fmt.Sprint(count, ":", units))
		}
		below = units
	}
	if len(steps) == 0 {
		return "0:1"
	}
	return strings.Join(steps, ",")
}
