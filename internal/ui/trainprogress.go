package ui

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
)

// pricedBet is the bet at which errors are priced by the hour.
const pricedBet money.Cents = 10_00

// ProgressReport is how well a pupil knows a table's chart, and the count.
type ProgressReport struct {
	Bet        money.Cents   `json:"bet_cents"`
	HourlyCost money.Cents   `json:"hourly_cost_cents"`
	Skills     []skillReport `json:"skills"` // strategy first
	Cells      []cellReport  `json:"cells"`

	drill *train.Drill
	table string
}

type skillReport struct {
	Name string `json:"name"`
	resultsReport
}

type resultsReport struct {
	Asked   int     `json:"asked"`
	Correct int     `json:"correct"`
	Seconds float64 `json:"mean_seconds"`
}

type cellReport struct {
	Situation string `json:"situation"`
	resultsReport
	Level string `json:"level"`
}

func reportResults(t train.Results) resultsReport {
	return resultsReport{t.Asked, t.Correct, t.Mean.Seconds()}
}

func reportSkill(name string, t train.Results) skillReport {
	return skillReport{name, reportResults(t)}
}

// NewProgressReport judges progress by o's rules and count.
func NewProgressReport(ctx context.Context, o TrainOptions, progress *train.Progress) (r ProgressReport, err error) {
	options := train.Options{Rules: o.Rules, Counter: o.Counter, Progress: progress}
	if r.drill, err = train.NewStrategy(ctx, options); err != nil {
		return r, err
	}
	r.Skills = []skillReport{reportSkill("strategy", r.drill.Standing().Results)}
	r.table = ruleset.Summary(o.Rules)
	r.Bet, r.HourlyCost = pricedBet, r.drill.HourlyCost(pricedBet)
	for _, row := range r.drill.Rows() {
		for _, up := range strategy.Ups {
			cell := strategy.Cell{Row: row, Up: up}
			m := r.drill.Mastery(cell)
			r.Cells = append(r.Cells, cellReport{cell.String(), reportResults(m.Results), m.Level.String()})
		}
	}
	for _, skill := range []train.Skill{train.SkillRunning, train.SkillCountdown, train.SkillDecks, train.SkillConversion, train.SkillBet} {
		r.Skills = append(r.Skills, reportSkill(string(skill), progress.Skill(skill)))
	}
	indices, err := train.NewIndices(ctx, options)
	if err != nil {
		return r, err
	}
	r.Skills = append(r.Skills, reportSkill("indices", indices.Standing().Results))
	return r, nil
}

// Lines draws the chart by mastery, and then the figures.
func (r ProgressReport) Lines(width int) []string {
	rows := [][]string{{"", "Asked", "Right", "Time"}}
	for _, s := range r.Skills {
		row := []string{s.Name, "0", "-", "-"}
		if s.Asked > 0 {
			row = []string{s.Name, text.Number(s.Asked), fmt.Sprintf("%d%%", percentRight(s.Correct, s.Asked)), fmt.Sprintf("%.1fs", s.Seconds)}
		}
		rows = append(rows, row)
	}
	levels := r.drill.Standing().Levels
	const legend = "H known  h learning  h! missed  . new"
	tally := fmt.Sprintf("%d known, %d learning, %d missed, %d new.",
		levels[train.Mastered], levels[train.Learning], levels[train.Weak], levels[train.Unseen])
	cost := fmt.Sprintf("Your errors in the hands asked so far cost %s an hour, at %d rounds of %s.", r.HourlyCost, train.RoundsPerHour, r.Bet.Short())
	if r.Skills[0].Asked == 0 {
		cost = "The strategy drill fills in this chart, and prices your errors."
	}
	gap := []string{""}
	return slices.Concat(text.Wrap("Progress for "+r.table+".", width), text.Wrap(cost, width), gap, []string{legend}, analysis.Grid(r.cell, width), gap, text.Wrap(tally, width), gap, text.Columns(rows))
}

// cell tells a level by its letters as well as by its colour.
func (r ProgressReport) cell(cell strategy.Cell) (string, paint.Ink) {
	code := r.drill.Chart().At(cell).Code()
	switch r.drill.Mastery(cell).Level {
	case train.Mastered:
		return code, paint.Win
	case train.Learning:
		return strings.ToLower(code), paint.Info
	case train.Weak:
		return strings.ToLower(code[:1]) + "!", paint.Loss
	default:
		return ".", paint.Dim
	}
}
