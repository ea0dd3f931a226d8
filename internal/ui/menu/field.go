package menu

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// drawField centres a label and a box in a row. The text scrolls in the box to keep the caret in view.
func drawField(f *term.Frame, row canvas.Rect) {
	// A long label must leave narrowestBox cells for the text.
	const narrowestBox, widestBox = 12, 30
	t := f.Theme
	label := shorten(f.Field.Label, row.W-narrowestBox-1)
	if label != "" {
		label += " "
	}
	row = row.Centred(text.Width(label)+widestBox, 1)
	x := f.Text(row.X, row.Y, label, t.Accent)
	box := canvas.Rect{X: x, Y: row.Y, W: row.Right() - x, H: 1}
	f.Fill(box, " ", t.Button)
	inside := box.Inset(1, 0)
	if t.Outlined() {
		f.Fill(box, "_", t.Line)
	}
	if t.Outlined() || inside.Empty() {
		inside = box
	}
	before := tail(f.Field.Before, inside.W-1-min(text.Width(f.Field.After), inside.W/3))
	x = f.Text(inside.X, inside.Y, before, t.Button)
	f.Text(x, inside.Y, shorten(f.Field.After, inside.Right()-x), t.Button)
	f.PlaceCaret(x, inside.Y)
}

// tail returns the end of s that fits width cells, after "…" if anything was cut.
func tail(s string, width int) string {
	switch {
	case text.Width(s) <= width:
		return s
	case width < 1:
		return ""
	}
	characters := slices.Collect(text.Characters(s))
	from := len(characters)
	for used := 1; from > 0; from-- {
		used += text.Width(characters[from-1])
		if used > width {
			break
		}
	}
	return "…" + strings.Join(characters[from:], "")
}
