package train

import (
	"math"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/enum"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// RoundsPerHour is the pace at which errors are priced by the hour.
const RoundsPerHour = 100

// Level is how well a cell is known.
type Level uint8

// The levels.
const (
	Unseen   Level = iota
	Weak           // the last answer was wrong
	Learning       // the last answer was right
	Mastered       // the last three were, or both of only two
)

var levelNames = enum.Names[Level]{"new", "missed", "learning", "known"}

func (l Level) String() string { return levelNames.Name(l) }

func (m memory) level() Level {
	switch {
	case m.Asked == 0:
		return Unseen
	case m.Streak == 0:
		return Weak
	case m.Streak >= masteredStreak || (m.Streak > 1 && m.Correct == m.Asked):
		return Mastered
	}
	return Learning
}

// Mastery is how a cell has gone, over all sittings at tables that play it alike.
type Mastery struct {
	Results
	Level Level
}

// Standing is how the whole of what a drill asks has gone, over all sittings.
type Standing struct {
	Results
	Levels [Mastered + 1]int // how many cells, or indices, are at each
}

// Chart returns the basic strategy of the drill's table.
func (d *HandDrill) Chart() *strategy.Chart { return d.player.Chart }

// Mastery returns how well a cell of Chart is known.
func (d *HandDrill) Mastery(cell strategy.Cell) Mastery {
	t := d.cells[cell]
	if t == nil {
		return Mastery{}
	}
	m := d.options.Progress.facts[t.fact]
	return Mastery{m.results(), m.level()}
}

// Standing sums up the cells or indices that the drill asks.
func (d *HandDrill) Standing() (s Standing) {
	var sum totals
	for _, t := range d.schedule.topics {
		m := d.options.Progress.facts[t.fact]
		sum = sum.plus(m.totals)
		s.Levels[m.level()]++
	}
	s.Results = sum.results()
	return s
}

// HourlyCost is what the errors left in the chart cost in RoundsPerHour rounds at a
// bet, going by each cell's last five answers. Unseen cells add nothing.
func (d *HandDrill) HourlyCost(bet money.Cents) money.Cents {
	cost := 0.0
	for _, t := range d.chartOrder() {
		m := d.options.Progress.facts[t.fact]
		cost += d.values[t.cell].Chance * m.errorRate() * d.slipCost(t.cell, m.Slip)
	}
	return money.Cents(math.Round(cost * RoundsPerHour * float64(bet)))
}
