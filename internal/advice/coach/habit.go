package coach

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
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
	return lang.Sprintf("%s, %s: %s; %s instead", m.Doing(), m.howOften(), (-m.Cost).Signed(), m.Remedy())
}

// Verdict says "Standing on hard 16 v 10 cost €3.10; hit instead."
func (m Mistake) Verdict() string {
	if m.Habit == (Habit{}) {
		return lang.Sprintf("Several mistakes cost %s.", m.Cost)
	}
	return lang.Sprintf("%s cost %s; %s instead.", m.Doing(), m.Cost, m.Remedy())
}

func (m Mistake) howOften() string {
	return lang.Plural(m.Times, "{habit}once", "%s times", text.Number(m.Times))
}

// Situation names where the habit shows: "hard 16 v 10", or "insurance".
//
//lang:english It is a field of the JSON.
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

// Doing says what was done: "Standing on hard 16 v 10".
func (h Habit) Doing() string {
	return h.doing(lang.Sprintf("{habit}%s v %s", h.hand(), strategy.ValueName(h.Cell.Up)))
}

// spokenDoing is Doing without the shorthand of a chart.
func (h Habit) spokenDoing() string {
	if h.Cell.Up == 1 {
		return h.doing(lang.Sprintf("{habit}%s against an ace", h.hand()))
	}
	return h.doing(lang.Sprintf("{habit}%s against %d", h.hand(), h.Cell.Up))
}

func (h Habit) hand() string {
	switch total := h.Cell.Total; {
	case h.Cell.Kind == strategy.Hard:
		return lang.Sprintf("hard %d", total)
	case h.Cell.Kind == strategy.Soft:
		return lang.Sprintf("soft %d", total)
	case total == 1:
		return lang.Text("{habit}a pair of aces")
	default:
		return lang.Sprintf("{habit}a pair of %ds", total)
	}
}

// doing says what was done, where matchup names the hand and the dealer's card.
func (h Habit) doing(matchup string) string {
	switch declined := h.Chosen == blackjack.Decline; h.offer() {
	case blackjack.Insure:
		return either(declined, "Declining insurance", "Taking insurance")
	case blackjack.EvenMoney:
		return either(declined, "Declining even money", "Taking even money")
	}
	switch h.Chosen {
	case blackjack.Hit:
		return lang.Sprintf("Hitting %s", matchup)
	case blackjack.Stand:
		return lang.Sprintf("Standing on %s", matchup)
	case blackjack.Double:
		return lang.Sprintf("Doubling %s", matchup)
	case blackjack.Split:
		return lang.Sprintf("Splitting %s", matchup)
	case blackjack.Surrender:
		return lang.Sprintf("Surrendering %s", matchup)
	case blackjack.AceOne:
		return lang.Sprintf("Counting the ace as 1 in %s", matchup)
	case blackjack.AceEleven:
		return lang.Sprintf("Counting the ace as 11 in %s", matchup)
	case blackjack.AceLater:
		return lang.Sprintf("Leaving the ace open in %s", matchup)
	case blackjack.Decline:
		return lang.Sprintf("Playing on with %s", matchup)
	default:
		return lang.Text("Several mistakes")
	}
}

// either translates one of two phrases.
func either(which bool, yes, no lang.Phrase) string {
	if which {
		return yes.String()
	}
	return no.String()
}

var remedies = map[blackjack.Action]lang.Phrase{
	blackjack.Hit:       "{remedy}hit",
	blackjack.Stand:     "{remedy}stand",
	blackjack.Double:    "{remedy}double",
	blackjack.Split:     "{remedy}split",
	blackjack.Surrender: "{remedy}surrender",
	blackjack.Insure:    "{remedy}take it",
	blackjack.EvenMoney: "{remedy}take it",
	blackjack.Decline:   "{remedy}play on",
	blackjack.AceOne:    "{remedy}count it as 1",
	blackjack.AceEleven: "{remedy}count it as 11",
	blackjack.AceLater:  "{remedy}leave it open",
}

// Remedy says what should have been done: "hit".
func (h Habit) Remedy() string {
	if h.Better == blackjack.Decline && h.offer() != 0 {
		return lang.Text("{remedy}decline")
	}
	return remedies[h.Better].String()
}

func (m Mistake) sentence() string {
	return lang.Sprintf("%s, %s, cost you %s; %s instead.", m.spokenDoing(), m.howOften(), m.Cost, m.Remedy())
}
