package game

import (
	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
)

func showChart(g *game, _ call) error {
	chart, err := analysis.NewChart(g.ctx, g.sitting.View().Rules)
	if err != nil {
		return harmless(err)
	}
	return g.ask.read(prompt.Page{Sentences: chart.Sentences(), Draw: func(width, _ int) []string { return chart.Lines(width) }})
}
