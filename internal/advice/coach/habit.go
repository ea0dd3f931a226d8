package coach

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Lines shows the breakdown, and then at most this many of the costliest habits.
func (l *Ledger) Lines(habits int) []string {
	return append(l.Breakdown().Lines(), l.notes(habits)...)
}

// PartLines is Lines without the net, for where that has just been shown.
func (l *Ledger) PartLines(habits int) []string {
	lines := l.Breakdown().Lines()
	return append(lines[:len(lines)-1], l.notes(habits)...)
}

// notes says what the breakdown leaves out, and lists the costliest habits.
func (l *Ledger) notes(habits int) (lines []string) {
	if l.withoutOdds > 0 {
		lines = append(lines, "", fmt.Sprintf("Counted as luck: %s under rules that have no exact odds.", text.Count(l.withoutOdds, "round")))
	}
	all := l.Habits()
	for i, m := range all[:min(habits, len(all))] {
		if i == 0 {
			lines = append(lines, "", "Costliest habits")
		}
		lines = append(lines, m.String())
	}
	return lines
}

// Lines shows the three parts above their sum.
func (b Breakdown) Lines() []string {
	edge := "House's edge"
	if b.Edge > 0 {
		edge = "Player's edge"
	}
	return text.Columns([][]string{
		{edge, b.Edge.Signed()},
		{"Mistakes", b.Mistakes.Signed()},
		{"Luck", b.Luck.Signed()},
		{"Net", (b.Edge + b.Mistakes + b.Luck).Signed()},
	})
}

// String says "Standing on hard 16 v 10, 4 times: -€12.40; hit instead".
func (m Mistake) String() string {
	times := "once"
	if m.Times != 1 {
		times = text.Count(m.Times, "time")
	}
	return fmt.Sprintf("%s, %s: %s; %s instead", m.doing(), times, (-m.Cost).Signed(), m.remedy())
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

func (h Habit) doing() string {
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

func (h Habit) remedy() string {
	if h.Better == blackjack.Decline && h.offer() != 0 {
		return "decline"
	}
	return habitWords[h.Better].do
}
