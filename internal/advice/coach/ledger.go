package coach

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/order"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Ledger splits the result of some rounds into edge, mistakes and luck. Its
// memory does not grow with the rounds. The zero Ledger is empty.
type Ledger struct {
	net    money.Cents
	bets   map[blackjack.Rules]money.Cents
	habits map[Habit]Mistake
	// withoutOdds counts the rounds under rules that the analyzer does not model.
	withoutOdds int
}

// AddRound takes a finished round, with the sum of the first bets on its spots.
func (l *Ledger) AddRound(rules blackjack.Rules, bet, net money.Cents) {
	l.net += net
	if bet == 0 {
		return
	}
	if !ruleset.Analyzer.Models(rules) {
		l.withoutOdds++
		return
	}
	if l.bets == nil {
		l.bets = map[blackjack.Rules]money.Cents{}
	}
	l.bets[rules] += bet
}

// AddMistake takes a mistake.
func (l *Ledger) AddMistake(m Mistake) {
	if l.habits == nil {
		l.habits = map[Habit]Mistake{}
	}
	before := l.habits[m.Habit]
	l.habits[m.Habit] = Mistake{Habit: m.Habit, Times: before.Times + m.Times, Cost: before.Cost + m.Cost}
}

// Habits returns the mistakes summed by habit, costliest first.
func (l *Ledger) Habits() []Mistake {
	habits := slices.DeleteFunc(slices.Collect(maps.Values(l.habits)), func(m Mistake) bool { return m.Habit == Habit{} })
	order.Sort(habits, func(a, b Mistake) int {
		if a.Cost != b.Cost {
			return cmp.Compare(b.Cost, a.Cost)
		}
		return cmp.Compare(a.String(), b.String())
	})
	return habits
}

// Breakdown splits the net result. It works out the edge of rules that it has
// not met, which takes some tens of milliseconds.
func (l *Ledger) Breakdown() Breakdown {
	var b Breakdown
	for rules, bets := range l.bets {
		b.Edge += money.Cents(math.Round(freshEdge(rules) * float64(bets)))
	}
	for _, m := range l.habits {
		b.Mistakes -= m.Cost
	}
	b.Luck = l.net - b.Edge - b.Mistakes
	return b
}

// edges remembers what freshEdge has worked out.
var edges = struct {
	sync.Mutex
	of map[blackjack.Rules]float64
}{of: map[blackjack.Rules]float64{}}

// freshEdge is the player's expected gain per unit bet, off the top of the shoe.
func freshEdge(rules blackjack.Rules) float64 {
	edges.Lock()
	defer edges.Unlock()
	edge, ok := edges.of[rules]
	if !ok {
		// The rules of a ledger's bets are valid and modelled, and a fresh shoe is never thin.
		edge, _ = odds.Edge(context.Background(), rules, odds.Fresh(rules.Decks))
		edges.of[rules] = edge
	}
	return edge
}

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
		lines = append(lines, "", l.withoutOddsNote())
	}
	all := l.Habits()
	for i, m := range all[:min(habits, len(all))] {
		if i == 0 {
			lines = append(lines, "", lang.Text("Costliest habits"))
		}
		lines = append(lines, m.String())
	}
	return lines
}

func (l *Ledger) withoutOddsNote() string {
	return lang.Sprintf("Counted as luck: %s under rules that have no exact odds.", text.Count(l.withoutOdds, "round"))
}
