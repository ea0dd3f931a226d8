package menu

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// TablePage divides a window for a question at the table. Play, replay and the drills all use it.
type TablePage struct {
	Header, Felt, Tray, Speech, Answers, Footer canvas.Rect
	// Panel is empty unless it was asked for, and the window is wide.
	Panel canvas.Rect
}

// UsualSpeechRows is how many rows of speech look best. One more is kept for it.
const UsualSpeechRows = 2

// From these sizes on, a window has room for more.
const (
	usualTableRows   = 24
	tallTableRows    = 34
	wideTableColumns = 120
)

// NewTablePage returns the areas in a window. They depend only on its size, unless
// speechRows is more than is kept for speech: then the felt gives way.
func NewTablePage(window canvas.Rect, withPanel bool, speechRows int) TablePage {
	narrow := window.W < NarrowWidth
	p := TablePage{Header: window.Inset(1, 0).Row(0), Footer: window.Inset(1, 0).Row(max(window.H-1, 1))}
	table := window.Inset(0, 1)
	if window.H >= tallTableRows {
		table = canvas.Rect{X: table.X + 1, Y: table.Y + 1, W: table.W - 2, H: table.H - 1}
	}
	if withPanel && window.W >= wideTableColumns && window.H >= usualTableRows {
		width := min(window.W/4, 38)
		p.Panel = canvas.Rect{X: table.Right() - width + 2, Y: table.Y, W: width - 2, H: table.H - 1}
		table.W -= width
	}

	// These are taken from the bottom up.
	y := table.Bottom()
	take := func(rows int) canvas.Rect {
		y -= rows
		return canvas.Rect{X: table.X + 1, Y: y, W: table.W - 2, H: rows}.Within(table)
	}
	if window.H >= tallTableRows {
		take(1)
	}
	if narrow || window.H >= usualTableRows {
		p.Answers = take(2)
	} else {
		p.Answers = take(1)
	}
	p.Speech = take(max(UsualSpeechRows+1, speechRows))
	trayRows := 1
	if window.H >= tallTableRows && !narrow {
		// Round chips stand on the rail, and reach below it.
		trayRows = felt.TrayHeight
		take(2)
	}
	p.Felt = canvas.Rect{X: table.X, Y: table.Y, W: table.W, H: y - table.Y}.Within(table)
	p.Tray = canvas.Rect{X: table.X, Y: y - min(trayRows, 2), W: table.W, H: trayRows}.Within(table)
	return p
}

// SpeechWidth is the width to wrap speech to. Longer lines are hard to read.
func (p TablePage) SpeechWidth() int { return max(min(p.Speech.W, 100), 1) }

// DrawTalk centres the rows of speech under the felt, and the frame's answers under those.
// Both keep to the foot of their areas, which leaves a blank row above each.
func (p TablePage) DrawTalk(f *term.Frame, speech []string) {
	speech = speech[max(len(speech)-p.Speech.H, 0):]
	for i, row := range speech {
		f.PrintCentred(p.Speech.Row(p.Speech.H-len(speech)+i), row)
	}
	answers := p.Answers
	if rows := len(fitButtons(f, answers.W, answers.H).rows); rows <= 1 {
		answers = answers.Row(answers.H - 1)
	}
	DrawAnswers(f, answers)
}

// Evenly runs lines together in rows of much the same length, which centre better than a full row and a stub.
func Evenly(lines []words.Line, width int) []string {
	// A row may have to end this much short, before a word that does not fit.
	const slack = 6
	rows := paint.Flow(lines, width)
	if len(rows) < 2 {
		return rows
	}
	if even := paint.Flow(lines, min(text.Width(strings.Join(rows, " "))/len(rows)+slack, width)); len(even) == len(rows) {
		return even
	}
	return rows
}
