package felt

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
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

// drawRow marks the chosen chip in the gaps beside it. Where chips would touch, they give up their edges.
func (t Tray) drawRow(b brush, row canvas.Rect) []canvas.Rect {
	faces := make([]string, len(t.Chips))
	for i, chip := range t.Chips {
		faces[i] = b.chip(chip)[0].text
	}
	if text.Width(strings.Join(faces, " "))+2 > row.W {
		for i, chip := range t.Chips {
			const leastContrast = 1.5
			switch value := chipValue(chip); {
			case !b.outlined && canvas.Contrast(b.chipStyle(chip).Bg, b.dark) < leastContrast:
				// A dark chip would be lost without its edge.
			case len(value) == 1:
				faces[i] = " " + value + " "
			default:
				faces[i] = value
			}
		}
	}
	width := text.Width(strings.Join(faces, ""))
	gap := max(min((row.W-width-2)/max(len(faces)-1, 1), 2), 1)
	x := row.Inset(1, 0).Centred(width+gap*(len(faces)-1), 1).X
	places := make([]canvas.Rect, len(faces))
	for i, chip := range t.Chips {
		at := canvas.Rect{X: x, Y: row.Y, W: text.Width(faces[i]), H: 1}
		if at.Within(row.Inset(1, 0)) != at {
			break
		}
		b.canvas.Text(x, row.Y, faces[i], t.style(b, chip))
		if chip == t.Chosen {
			b.canvas.Set(at.X-1, row.Y, "▶", b.theme.Accent)
			b.canvas.Set(at.Right(), row.Y, "◀", b.theme.Accent)
		}
		places[i] = at
		x += at.W + gap
	}
	return places
}
