package menu

import (
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// DrawBoard stands a panel with rows in it in the middle of an area. Rows that do not fit are cut.
func DrawBoard(f *term.Frame, area canvas.Rect, title string, rows []string) {
	width := max(widest(rows), text.Width(title)+2)
	margin := min(max((area.W-width-2)/2, 0), panelColumns)
	air := 0
	if area.H >= len(rows)+6 {
		air = 1
	}
	box := area.Centred(width+2*margin+2, len(rows)+2*air+2)
	inside := box.Inset(1+margin, 1+air)
	if inside.Empty() {
		return
	}
	drawPanel(f, box, title)
	for i, row := range rows[:min(len(rows), inside.H)] {
		f.Print(inside.X, inside.Y+i, text.Clip(row, inside.W))
	}
}
