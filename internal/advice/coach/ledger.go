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
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Habit is a way to go wrong. The zero Habit stands for mistakes of which only
// the cost is known.
type Habit struct {
	Cell           strategy.Cell // zero for insurance and even money, which no cell decides
	Chosen, Better blackjack.Action
}

// Mistake is a habit, with how often it was shown and what that cost.
type Mistake struct {
	Habit
	Times int
	Cost  money.Cents // above zero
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

// offer returns the side bet that the habit is about, or zero.
func (h Habit) offer() blackjack.Action {
	for _, action := range [...]blackjack.Action{h.Chosen, h.Better} {
		if action == blackjack.Insure || action == blackjack.EvenMoney {
			return action
		}
	}
	return 0
}

// Ledger splits the result of some rounds into edge, mistakes and luck. Its
// memory does not grow with the rounds. The zero Ledger is empty.
type Ledger struct {
	net    money.Cents
	bets   map[blackjack.Rules]money.Cents
	habits map[Habit]Mistake
	// withoutOdds counts the rounds under rules that the analyzer does not model.
	withoutOdds int
}

// AddRound takes a finished round, with its first bet.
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
	slices.SortFunc(habits, func(a, b Mistake) int {
		if a.Cost != b.Cost {
			return cmp.Compare(b.Cost, a.Cost)
		}
		return cmp.Compare(a.String(), b.String())
	})
	return habits
}

// Breakdown is a net result in three parts, each a gain to the player, that add
// up to it. Its JSON fields are a contract.
type Breakdown struct {
	Edge     money.Cents `json:"edge_cents"`
	Mistakes money.Cents `json:"mistakes_cents"`
	Luck     money.Cents `json:"luck_cents"`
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
