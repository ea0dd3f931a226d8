package screen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/game"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// panel writes rows down the side of a wide window.
type panel struct {
	frame *term.Frame
	// rest is the area that is still free.
	rest canvas.Rect
}

// drawPanel shows this sitting's figures, its graph and its last rounds.
func drawPanel(f *term.Frame, area canvas.Rect, t *tally, decisions game.Decisions) {
	if area.Empty() {
		return
	}
	f.Paint(area, f.Theme.Panel)
	p := panel{f, area.Inset(2, 1)}
	right := "-"
	if decisions.Made > 0 {
		right = fmt.Sprintf("%d%%", 100*decisions.Right/decisions.Made)
	}
	p.heading(lang.Text("This sitting"))
	p.figure(lang.Text("Rounds"), text.Number(t.rounds()))
	p.figure(lang.Text("{rounds}Won"), paint.Win(text.Number(t.won())))
	p.figure(lang.Text("{rounds}Pushed"), text.Number(t.counts[words.Pushed]))
	p.figure(lang.Text("{rounds}Lost"), paint.Loss(text.Number(t.counts[words.Lost])))
	p.figure(lang.Text("Right decisions"), right)
	p.figure(lang.Text("Net"), signed(t.net))
	p.figure(lang.Text("Net at its best"), signed(t.best))
	p.take(1)
	if rows := min(p.rest.H/3, 10); rows >= 3 {
		p.heading(lang.Text("Net, round by round"))
		drawGraph(f, p.take(rows-1), t)
		p.take(1)
	}
	p.heading(lang.Text("Last rounds"))
	if len(t.last) == 0 {
		p.figure(lang.Text("{rounds}None yet"), "")
	}
	for _, v := range slices.Backward(t.last) {
		p.figure(v.Summary, fortuneInks[v.Fortune](words.Net(v.Net)))
	}
}

func signed(net money.Cents) string {
	if net == 0 {
		return net.Short()
	}
	return paint.Tone(words.ToneOf(net))(words.Net(net))
}

func (p *panel) take(rows int) canvas.Rect {
	taken := canvas.Rect{X: p.rest.X, Y: p.rest.Y, W: p.rest.W, H: rows}.Within(p.rest)
	p.rest.Y += taken.H
	p.rest.H -= taken.H
	return taken
}

func (p *panel) heading(title string) {
	if rows := p.take(2); rows.H == 2 {
		p.frame.Text(rows.X, rows.Y, title, p.frame.Theme.Accent)
		p.frame.Fill(rows.Row(1), "─", p.frame.Theme.Line)
	}
}

func (p *panel) figure(label, value string) {
	if row := p.take(1); !row.Empty() {
		value = text.Clip(value, row.W)
		p.frame.Print(row.X, row.Y, paint.Dim(text.Clip(label, row.W-text.Width(value)-1)))
		p.frame.Print(row.Right()-text.Width(value), row.Y, value)
	}
}

// drawGraph draws the sitting's net as bars from the level at which it began: green above, and red below.
func drawGraph(f *term.Frame, area canvas.Rect, t *tally) {
	path := t.path(area.W - 1)
	barWidth := max(min(area.W/len(path), 3), 1)
	high, low := max(slices.Max(path), 0), min(slices.Min(path), 0)
	// The level takes a row of its own, and the others are shared in proportion.
	above := (area.H - 1) / 2
	if high > low {
		above = int((money.Cents(area.H-1)*high + (high-low)/2) / (high - low))
		above = min(max(above, int(min(high, 1))), area.H-1+int(max(low, -1)))
	}
	level := area.Y + above
	below := area.Bottom() - level - 1
	f.Fill(area.Row(above), "┄", f.Theme.Line)
	for i, net := range path[1:] {
		bar := canvas.Rect{X: area.X + i*barWidth, Y: level, W: barWidth, H: 1}
		if net > 0 {
			drawBar(f, bar, -1, int((net*money.Cents(2*above+1)+high-1)/high), paint.GreenArea)
		} else if net < 0 {
			drawBar(f, bar, +1, int((net*money.Cents(2*below+1)+low+1)/low), paint.RedArea)
		}
	}
}

// drawBar draws so many half rows, from the middle of a row upward (-1) or downward (+1).
func drawBar(f *term.Frame, row canvas.Rect, direction, halves int, ink paint.Ink) {
	fill := func(glyph string) { f.Print(row.X, row.Y, ink(strings.Repeat(glyph, row.W))) }
	near, far := "▄", "▀"
	if direction > 0 {
		near, far = far, near
	}
	fill(far)
	for halves--; halves > 0; halves -= 2 {
		row.Y += direction
		if halves == 1 {
			fill(near)
		} else {
			fill("█")
		}
	}
}
