package coach

import (
	"fmt"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Habit is a way to go wrong. The zero Habit stands for mistakes of which only
// the cost is known.
type Habit struct {
	// Cell is zero for insurance and even money, which no cell decides.
	Cell           strategy.Cell
	Chosen, Better blackjack.Action
}

// Mistake is a habit, with how often it was shown and what that cost.
type Mistake struct {
	Habit
	Times int
	Cost  money.Cents // It is above zero.
}

// MistakeOf returns the mistake that chosen would be, if it is one.
func MistakeOf(advice Advice, chosen blackjack.Action) (Mistake, bool) {
	cost := advice.Cost(chosen)
	if cost <= 0 {
		return Mistake{}, false
	}
	habit := Habit{Cell: advice.Cell, Chosen: chosen, Better: advice.Moves[0].Action}
	if habit.offer() != 0 {
		habit.Cell = strategy.Cell{}
	}
	return Mistake{Habit: habit, Times: 1, Cost: cost}, true
}

// offer returns Insure or EvenMoney if the habit is about one of them, and otherwise zero.
func (h Habit) offer() blackjack.Action {
	for _, action := range [...]blackjack.Action{h.Chosen, h.Better} {
		if action == blackjack.Insure || action == blackjack.EvenMoney {
			return action
		}
	}
	return 0
}

// String says "Standing on hard 16 v 10, 4 times: -€12.40; hit instead".
func (m Mistake) String() string {
	return fmt.Sprintf("%s, %s: %s; %s instead", m.Doing(), m.howOften(), (-m.Cost).Signed(), m.Remedy())
}

// Verdict says "Standing on hard 16 v 10 cost €3.10; hit instead."
func (m Mistake) Verdict() string {
	if m.Habit == (Habit{}) {
		return fmt.Sprintf("Several mistakes cost %s.", m.Cost)
	}
	return fmt.Sprintf("%s cost %s; %s instead.", m.Doing(), m.Cost, m.Remedy())
}

func (m Mistake) howOften() string {
	if m.Times == 1 {
		return "once"
	}
	return text.Count(m.Times, "time")
}

// Situation names where the habit shows: "hard 16 v 10", or "insurance".
func (h Habit) Situation() string {
	switch h.offer() {
	case blackjack.Insure:
		return "insurance"
	case blackjack.EvenMoney:
		return "even money"
	default:
		return h.Cell.String()
	}
}

var habitWords = map[blackjack.Action]struct{ doing, do string }{
	blackjack.Hit:       {"Hitting", "hit"},
	blackjack.Stand:     {"Standing on", "stand"},
	blackjack.Double:    {"Doubling", "double"},
	blackjack.Split:     {"Splitting", "split"},
	blackjack.Surrender: {"Surrendering", "surrender"},
	blackjack.Insure:    {"Taking", "take it"},
	blackjack.EvenMoney: {"Taking", "take it"},
	blackjack.Decline:   {"Playing on with", "play on"},
	blackjack.AceOne:    {"Counting the ace as 1 in", "count it as 1"},
	blackjack.AceEleven: {"Counting the ace as 11 in", "count it as 11"},
	blackjack.AceLater:  {"Leaving the ace open in", "leave it open"},
}

// Doing says what was done: "Standing on hard 16 v 10".
func (h Habit) Doing() string {
	if h.Chosen == blackjack.Decline && h.offer() != 0 {
		return "Declining " + h.Situation()
	}
	where := h.Situation()
	if h.offer() == 0 && h.Cell.Kind == strategy.Pair {
		cards := fmt.Sprint(h.Cell.Total, "s")
		if h.Cell.Total == 1 {
			cards = "aces"
		}
		where = fmt.Sprintf("a pair of %s v %s", cards, strategy.ValueName(h.Cell.Up))
	}
	return habitWords[h.Chosen].doing + " " + where
}

// Remedy says what should have been done: "hit".
func (h Habit) Remedy() string {
	if h.Better == blackjack.Decline && h.offer() != 0 {
		return "decline"
	}
	return habitWords[h.Better].do
}

// spokenShorthand spells out the shorthand of a chart's cell.
var spokenShorthand = strings.NewReplacer(" v A", " against an ace", " v ", " against ")

func (m Mistake) sentence() string {
	return fmt.Sprintf("%s, %s, cost you %s; %s instead.", spokenShorthand.Replace(m.Doing()), m.howOften(), m.Cost, m.Remedy())
}
