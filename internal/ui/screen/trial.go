package screen

import (
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
)

// trialHeader is the first row at a table on chips of its own: its title at the left, and at
// the right its status and the chips. The title and the status grow briefer by turns.
func trialHeader(scene game.Scene, width int) string {
	standing := scene.Standing
	var left, right string
	for step := range 2 * max(len(standing.Title), len(standing.Status), 1) {
		left = formOf(standing.Title, (step+1)/2)
		right = paint.Info(paint.Bold(scene.Balance.String()))
		if status := formOf(standing.Status, step/2); status != "" {
			right = status + "  " + right
		}
		if text.Width(left)+2+text.Width(right) <= width {
			break
		}
	}
	left = text.Truncate(left, max(width-text.Width(right)-1, 0))
	return left + text.PadLeft(right, width-text.Width(left))
}

// formOf returns one of a text's forms, or its last if it has too few.
func formOf(forms []string, i int) string {
	if len(forms) == 0 {
		return ""
	}
	return forms[min(i, len(forms)-1)]
}
