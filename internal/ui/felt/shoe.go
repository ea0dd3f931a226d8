package felt

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// filled returns how many of so many cells the cards fill. Only an empty shoe fills none.
func (s Shoe) filled(cells int) int { return max(0, min(cells, (s.Left*cells+s.Size-1)/s.Size)) }

func drawShoe(d *drawing, area canvas.Rect) {
	if d.Shoe.Size <= 0 {
		return
	}
	left := plain(lang.Sprintf("{shoe}%d cards", d.Shoe.Left), d.softPrint)
	if area.H < shoeHeight {
		const cells = 8
		full := d.Shoe.filled(cells)
		gauge := label{{strings.Repeat("▮", full), canvas.Style{}}, {strings.Repeat("▯", cells-full), d.softPrint}}
		if form, fits := fitting([]label{join(gauge, left), left}, area); fits {
			d.put(canvas.Rect{X: area.Right() - form.width(), Y: area.Y}, form)
		}
		return
	}
	box := canvas.Rect{X: area.X, Y: area.Y, W: area.W, H: shoeHeight - 1}
	d.take(box)
	d.centre(area.Row(box.H), []label{left})
	inside := box.Inset(1, 1)
	cards := inside
	cards.W = d.Shoe.filled(inside.W)
	if d.outlined {
		d.box(box, d.theme.Line)
		d.canvas.Fill(cards, "▮", d.theme.Tone(words.Dealer))
		return
	}
	for x := box.X; x < box.Right(); x++ {
		within := d.dark
		switch {
		case x == box.Right()-1:
			within = d.rail
		case x == box.X && cards.W > 0:
			within = d.back
		case cards.Has(x, cards.Y):
			within = d.face
		}
		d.pixels(x, box.Y, d.rail, within)
		d.pixels(x, box.Y+1, within, within)
		d.pixels(x, box.Y+2, within, d.rail)
	}
	d.canvas.Fill(cards, "│", canvas.Style{Fg: d.cardEdge})
}

func drawCorner(d *drawing, row canvas.Rect) {
	var forms []label
	for _, form := range d.Corner {
		forms = append(forms, plain(form, d.print))
	}
	if form, fits := fitting(forms, row); fits {
		d.put(row, form)
	}
}
