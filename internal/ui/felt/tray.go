package felt

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

// TrayHeight is how many rows a tray of round chips takes. In fewer it is one row.
const TrayHeight = roundChipHeight + 1

// Tray is the chips that a bet is chosen from.
type Tray struct {
	Chips []money.Cents
	// Chosen is marked, if it is among them. Those above Most are greyed.
	Chosen, Most money.Cents
}

// Draw centres the tray in an area, and returns where each chip lies. One that has no room has an empty area.
func (t Tray) Draw(c *canvas.Canvas, th *theme.Theme, area canvas.Rect) []canvas.Rect {
	b := newBrush(c, th)
	allFit := !slices.ContainsFunc(t.Chips, func(chip money.Cents) bool { return !fitsRoundChip(chip) })
	if area.H >= TrayHeight && len(t.Chips)*(roundChipWidth+1) <= area.W && allFit {
		return t.drawRound(b, area)
	}
	return t.drawRow(b, area.Row(0))
}

func (t Tray) style(b brush, chip money.Cents) canvas.Style {
	if chip > t.Most {
		return b.theme.Muted.On(b.theme.Button.Bg)
	}
	return b.chipStyle(chip)
}

func (t Tray) drawRound(b brush, area canvas.Rect) []canvas.Rect {
	step := min(roundChipWidth+2, area.W/max(len(t.Chips), 1))
	x := area.Centred((len(t.Chips)-1)*step+roundChipWidth, 1).X
	var places []canvas.Rect
	for _, chip := range t.Chips {
		b.roundChip(x, area.Y, chip, t.style(b, chip))
		if chip == t.Chosen {
			b.canvas.Text(x+roundChipWidth/2, area.Y+roundChipHeight, "▲", b.theme.Accent)
		}
		places = append(places, canvas.Rect{X: x, Y: area.Y, W: roundChipWidth, H: roundChipHeight})
		x += step
	}
	return places
}

// drawRow marks the chosen chip in the gaps beside it, or where there are none, in its own edges.
func (t Tray) drawRow(b brush, row canvas.Rect) []canvas.Rect {
	width := 0
	for _, chip := range t.Chips {
		width += b.chip(chip).width()
	}
	gap := max(min((row.W-width)/(len(t.Chips)+1), 2), 0)
	x := row.Centred(width+gap*(len(t.Chips)-1), 1).X
	places := make([]canvas.Rect, len(t.Chips))
	for i, chip := range t.Chips {
		l := b.chip(chip)
		at := canvas.Rect{X: x, Y: row.Y, W: l.width(), H: 1}
		if at.Within(row) != at {
			break
		}
		b.canvas.Text(x, row.Y, l[0].text, t.style(b, chip))
		places[i] = at
		x += at.W + gap
	}
	if i := slices.Index(t.Chips, t.Chosen); i >= 0 && !places[i].Empty() {
		marks, style := places[i].Inset(-1, 0), b.theme.Accent
		if gap == 0 {
			marks, style = places[i], t.style(b, t.Chosen)
		}
		b.canvas.Set(marks.X, row.Y, "▶", style)
		b.canvas.Set(marks.Right()-1, row.Y, "◀", style)
	}
	return places
}
