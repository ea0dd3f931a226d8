package drill

import (
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// tablePage is a drill's question, asked at the game's own table.
type tablePage struct {
	// heading is given the width that the corner leaves of the first row.
	heading func(width int) string
	corner  string
	// table draws the felt, and what lies on it.
	table        func(f *term.Frame, area canvas.Rect)
	lines        []words.Line
	status, keys string
}

func (p tablePage) draw(f *term.Frame) {
	page := menu.NewTablePage(f.Bounds(), false, 0)
	var spoken []string
	for _, line := range menu.Visible(p.lines) {
		spoken = append(spoken, menu.Evenly([]words.Line{line}, page.SpeechWidth())...)
	}
	page = menu.NewTablePage(f.Bounds(), false, len(spoken))

	cornerWidth := text.Width(p.corner)
	f.Print(page.Header.X, page.Header.Y, p.heading(max(page.Header.W-cornerWidth-2, 1)))
	f.Print(page.Header.Right()-cornerWidth, page.Header.Y, p.corner)
	p.table(f, page.Felt)
	page.DrawTalk(f, spoken)
	menu.DrawFooter(f, page.Footer, paint.Info(p.status), p.keys)
}
