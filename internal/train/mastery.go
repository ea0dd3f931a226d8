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
	// Unseen has never been asked.
	Unseen Level = iota
	// Weak was last answered wrongly.
	Weak
	// Learning was last answered rightly.
	Learning
	// Mastered was answered rightly the last three times, or both times of only two.
	Mastered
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

// Mastery is how a cell has gone, over all sessions at tables that play it alike.
type Mastery struct {
	Results
	Level Level
}

// Standing is how the whole of what a drill asks has gone, over all sessions.
type Standing struct {
	Results
	// Levels has the number of cells, or of indices, at each level.
	Levels [Mastered + 1]int
}

// Chart returns the basic strategy of the drill's table.
func (d *HandDrill) Chart() *strategy.Chart { return d.basic.chart }

// Mastery returns how well a cell of Chart is known.
func (d *HandDrill) Mastery(cell strategy.Cell) Mastery {
	t := d.basic.topics[cell]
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
	for _, t := range d.basic.inChartOrder() {
		m := d.options.Progress.facts[t.fact]
		cost += d.basic.values[t.cell].Chance * m.errorRate() * d.basic.slipCost(t.cell, m.Slip)
	}
	return money.Cents(math.Round(cost * RoundsPerHour * float64(bet)))
}
