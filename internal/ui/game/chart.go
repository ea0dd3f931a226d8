package game

import (
	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/ui/figures"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

func showChart(g *game, _ call) error {
	view := g.sitting.View()
	chart, err := analysis.CachedChart(view.Rules)
	if err != nil {
		return harmless(err)
	}
	page := figures.Chart{Table: view.Name, Rules: view.Rules, Plays: chart.Plays(), HouseRules: len(view.HouseRules) > 0}
	return g.ask.read(prompt.Page{Sentences: chart.Sentences(), Draw: func(width, height int) []string {
		// A shared table plays on behind the page, so the turn may have passed.
		page.Turn = turnOnChart(g.sitting.View())
		return page.Draw(width, height)
	}})
}

// turnOnChart returns the chart's answer to the open question, or nil if there is none.
func turnOnChart(v table.View) *figures.Turn {
	if !v.Open() {
		return nil
	}
	advice, err := coach.Situation{Rules: v.Rules, Round: v.Round, Legal: v.Legal}.ByChart()
	if err != nil {
		return nil
	}
	return &figures.Turn{Phase: v.Round.Phase, Legal: v.Legal, Cell: advice.Cell, Move: advice.Chart}
}
