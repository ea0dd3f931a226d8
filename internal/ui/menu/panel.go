package menu

import (
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// drawFelt covers an area with the table's felt, inside a rail if there is room for one.
func drawFelt(f *term.Frame, area canvas.Rect) {
	const fewestRows = 12
	t := f.Theme
	if t.Outlined() {
		return
	}
	if area.W < NarrowWidth || area.H < fewestRows {
		felt.DrawBareCloth(f.Canvas, t, area)
		return
	}
	f.Paint(area, t.Rail)
	cloth := area.Inset(1, 0)
	felt.DrawBareCloth(f.Canvas, t, cloth)
	f.Fill(cloth.Row(0), "▀", canvas.Style{Fg: t.Rail})
	f.Fill(cloth.Row(cloth.H-1), "▄", canvas.Style{Fg: t.Rail})
}

// drawPanel draws a box with a title in its top edge.
func drawPanel(f *term.Frame, box canvas.Rect, title string) {
	t := f.Theme
	f.Paint(box, t.Panel)
	right, bottom := box.Right()-1, box.Bottom()-1
	f.Fill(canvas.Rect{X: box.X, Y: box.Y, W: 1, H: box.H}, "│", t.Trim)
	f.Fill(canvas.Rect{X: right, Y: box.Y, W: 1, H: box.H}, "│", t.Trim)
	drawRule(f, box, box.Y, "╭", "╮")
	drawRule(f, box, bottom, "╰", "╯")
	if title = shorten(text.Plain(title), box.W-4); title != "" {
		f.Text(box.X+(box.W-text.Width(title))/2-1, box.Y, " "+title+" ", t.Accent)
	}
}

// drawRule draws a line across a box, with a glyph for each end.
func drawRule(f *term.Frame, box canvas.Rect, y int, left, right string) {
	f.Fill(canvas.Rect{X: box.X, Y: y, W: box.W, H: 1}, "─", f.Theme.Trim)
	f.Set(box.X, y, left, f.Theme.Trim)
	f.Set(box.Right()-1, y, right, f.Theme.Trim)
}

// drawScrollBar draws, down a track of one column, where shown rows from top lie among all.
func drawScrollBar(f *term.Frame, track canvas.Rect, top, shown, all int) {
	if shown >= all || track.Empty() {
		return
	}
	thumb := track
	thumb.H = max(track.H*shown/all, 1)
	thumb.Y += (track.H - thumb.H) * top / (all - shown)
	f.Fill(thumb, "┃", f.Theme.Accent)
	if top > 0 {
		f.Set(track.X, track.Y, "↑", f.Theme.Accent)
		f.ClickKey(track.Row(0), term.PageUp)
	}
	if top+shown < all {
		f.Set(track.X, track.Bottom()-1, "↓", f.Theme.Accent)
		f.ClickKey(track.Row(track.H-1), term.PageDown)
	}
}
