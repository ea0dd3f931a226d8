package train

import (
	"context"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// pricedBet is the bet at which errors are priced by the hour.
const pricedBet = 10 * money.Euro

// Report is how well a pupil knows a table's chart, and the count.
type Report struct {
	// HourlyCost is what the pupil's errors cost in [RoundsPerHour] rounds of Bet.
	Bet        money.Cents `json:"bet_cents"`
	HourlyCost money.Cents `json:"hourly_cost_cents"`
	// Skills begins with the strategy.
	Skills []SkillFigures `json:"skills"`
	Cells  []CellFigures  `json:"cells"`
	// Course is the same at every table.
	Course CourseFigures `json:"course"`

	strategy *HandDrill
}

// Figures are [Results] as a report gives them.
type Figures struct {
	Asked       int     `json:"asked"`
	Correct     int     `json:"correct"`
	MeanSeconds float64 `json:"mean_seconds"`
}

// SkillFigures say how one skill, or one drill of hands, has gone.
type SkillFigures struct {
	Name string `json:"name"`
	Figures
}

// CellFigures say how one cell of the chart has gone.
type CellFigures struct {
	Cell strategy.Cell `json:"-"`
	// Situation is the cell's name in English.
	Situation string `json:"situation"`
	Figures
	Level string `json:"level"`
}

func figuresOf(r Results) Figures {
	return Figures{Asked: r.Asked, Correct: r.Correct, MeanSeconds: r.Mean.Seconds()}
}

// NewReport judges progress by the rules, the count and the indices of some settings.
func NewReport(ctx context.Context, settings Settings, progress *Progress, course *Course) (Report, error) {
	options := HandOptions{Rules: settings.Rules, Counter: settings.Counter, Indices: settings.Indices, Progress: progress}
	hands, err := NewStrategy(ctx, options)
	if err != nil {
		return Report{}, err
	}
	indices, err := NewIndices(ctx, options)
	if err != nil {
		return Report{}, err
	}
	r := Report{Bet: pricedBet, HourlyCost: hands.HourlyCost(pricedBet), Course: course.Figures(), strategy: hands}
	r.addSkill(DrillStrategy.String(), hands.Standing().Results)
	for _, skill := range []Skill{SkillRunning, SkillCountdown, SkillDecks, SkillConversion, SkillBet} {
		r.addSkill(string(skill), progress.Skill(skill))
	}
	r.addSkill(DrillIndices.String(), indices.Standing().Results)
	for _, topic := range hands.basic.inChartOrder() {
		mastery := hands.Mastery(topic.cell)
		r.Cells = append(r.Cells, CellFigures{topic.cell, topic.cell.String(), figuresOf(mastery.Results), mastery.Level.String()})
	}
	return r, nil
}

func (r *Report) addSkill(name string, results Results) {
	r.Skills = append(r.Skills, SkillFigures{name, figuresOf(results)})
}

// Rules returns the rules of the table that the report is about.
func (r *Report) Rules() blackjack.Rules { return r.strategy.options.Rules }

// Standing sums up the whole chart.
func (r *Report) Standing() Standing { return r.strategy.Standing() }

// At returns the chart's play in a cell, and how well the pupil knows it.
func (r *Report) At(cell strategy.Cell) (strategy.Play, Level) {
	return r.strategy.Chart().At(cell), r.strategy.Mastery(cell).Level
}
