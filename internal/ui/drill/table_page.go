package drill

import (
	"slices"
	"strings"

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
	// title and game, if set, stand in for the heading where there is room for every rule.
	title string
	game  []string
	// table draws the felt, and what lies on it.
	table        func(f *term.Frame, area canvas.Rect)
	lines        []words.Line
	status, keys string
}

// fullHeading returns the title and every rule, or nil if they would crowd the table.
func (p tablePage) fullHeading(window canvas.Rect) []string {
	const leastRowsBelow = 20
	if p.game == nil {
		return nil
	}
	phrases := slices.Clone(p.game)
	phrases[0] = p.title + ": " + phrases[0]
	lines := text.WrapList(phrases, window.W-2)
	if window.H-len(lines) < leastRowsBelow {
		return nil
	}
	for i, line := range lines {
		if rules, titled := strings.CutPrefix(line, p.title+":"); titled {
			lines[i] = p.title + ":" + paint.Dim(rules)
		} else {
			lines[i] = paint.Dim(line)
		}
	}
	return lines
}

func (p tablePage) draw(f *term.Frame) {
	window := f.Bounds()
	headings := p.fullHeading(window)
	if len(headings) > 1 {
		window.Y += len(headings) - 1
		window.H -= len(headings) - 1
	}
	page := menu.NewTablePage(window, false, 0)
	var spoken []string
	for _, line := range menu.Visible(p.lines) {
		spoken = append(spoken, menu.Evenly([]words.Line{line}, page.SpeechWidth())...)
	}
	page = menu.NewTablePage(window, false, len(spoken))

	cornerWidth := text.Width(p.corner)
	if headings == nil {
		headings = []string{p.heading(max(page.Header.W-cornerWidth-2, 1))}
	}
	for i, line := range headings {
		f.Print(page.Header.X, f.Bounds().Y+i, line)
	}
	f.Print(page.Header.Right()-cornerWidth, page.Header.Y, p.corner)
	p.table(f, page.Felt)
	page.DrawTalk(f, spoken)
	menu.DrawFooter(f, page.Footer, paint.Info(p.status), p.keys)
}
