package coach

import (
	"fmt"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Sentences says all that [Stats.Lines] draws, for a screen reader.
func (s *Stats) Sentences() []string {
	notes := []string{s.Breakdown.sentence()}
	habits := s.ledger.Habits()
	for i, habit := range habits[:min(habitsShown, len(habits))] {
		if i == 0 {
			notes = append(notes, "Your costliest habits follow.")
		}
		notes = append(notes, habit.sentence())
	}
	if s.Unpriced > 0 {
		notes = append(notes, fmt.Sprintf("The mistakes of %s are not yet priced, and pass for luck until you run twentyone stats --price.",
			text.Count(s.Unpriced, "round")))
	}
	return s.SentencesWith(notes)
}

func (b Breakdown) sentence() string {
	edge := "The house's edge"
	if b.Edge > 0 {
		edge = "Your edge"
	}
	return fmt.Sprintf("%s %s, mistakes %s, and luck %s.", edge, gaveOrCost(b.Edge), gaveOrCost(b.Mistakes), gaveOrCost(b.Luck))
}

// gaveOrCost says a gain with a verb, because a screen reader may skip a sign.
func gaveOrCost(gain money.Cents) string {
	switch {
	case gain > 0:
		return "gave you " + gain.String()
	case gain < 0:
		return "cost you " + (-gain).String()
	default:
		return "cost you nothing"
	}
}

// spokenShorthand spells out the shorthand of a chart's cell.
var spokenShorthand = strings.NewReplacer(" v A", " against an ace", " v ", " against ")

func (m Mistake) sentence() string {
	times := "once"
	if m.Times != 1 {
		times = text.Count(m.Times, "time")
	}
	return fmt.Sprintf("%s, %s, cost you %s; %s instead.", spokenShorthand.Replace(m.doing()), times, m.Cost, m.remedy())
}
