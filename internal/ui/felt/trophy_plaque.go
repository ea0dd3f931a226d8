package felt

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
)

// Plaque is one record. Without a figure it has yet to be set, and shows its goal.
type Plaque struct {
	Title, Goal    string
	Figure, Detail string
	// Numerals are the figure in rows of large type.
	Numerals []string
	// Caption says when the record was set, or by whom.
	Caption string
}

// plate is a plaque's colours: a band for its title, and a face.
type plate struct {
	band, face           canvas.Color
	title, figure, small canvas.Style
}

// plateFor returns brass and ivory for a record that is set, and a hollow in the cloth for one that is not.
func (p *palette) plateFor(plaque Plaque) plate {
	t := p.theme
	if plaque.Figure == "" {
		faded := canvas.Style{Fg: t.Either(0x8fb8a0, 108)}
		return plate{band: p.dark, face: t.Either(0x0a3f27, 235), title: p.softPrint, figure: faded, small: faded}
	}
	return plate{
		band: t.Either(0xd9ad45, 178), face: t.Either(0xf8efd2, 230),
		title:  canvas.Style{Fg: t.Either(0x2c1c04, 233), Bold: true},
		figure: canvas.Style{Fg: t.Either(0x7a1420, 88), Bold: true},
		small:  canvas.Style{Fg: t.Either(0x57492e, 239)},
	}
}

// plaques lays plaques three to a row, or one to a row on a narrow table.
func (p *palette) plaques(plaques []Plaque, size scale, width int) exhibit {
	across, gap := 3, 1
	switch size {
	case narrow:
		across = 1
	case grand:
		gap = 4
	case snug:
	}
	each := (width+gap)/across - gap
	var rows []exhibit
	for row := range slices.Chunk(plaques, across) {
		var laid []exhibit
		for _, plaque := range row {
			laid = append(laid, p.plaque(plaque, size, each))
		}
		rows = append(rows, abreast(each, gap, laid...))
	}
	return stacked(1, rows...)
}

func (p *palette) plaque(plaque Plaque, size scale, width int) exhibit {
	plate := p.plateFor(plaque)
	face := plate.engraving(plaque, size, width-2)
	return exhibit{1 + face.rows, func(b brush, area canvas.Rect) {
		band := area.Row(0)
		b.canvas.Paint(area, plate.face)
		b.canvas.Paint(band, plate.band)
		face.draw(b, canvas.Rect{X: area.X + 1, Y: area.Y + 1, W: area.W - 2, H: face.rows})
		if size == narrow {
			b.canvas.Text(band.X+1, band.Y, plaque.Title, plate.title)
			b.canvas.Text(band.Right()-1-text.Width(plaque.Figure), band.Y, plaque.Figure, plate.title)
			return
		}
		b.centred(band, plaque.Title, plate.title)
		if plaque.Figure != "" {
			screw := canvas.Style{Fg: Gold.shades(p.theme)[3]}
			b.canvas.Set(band.X+1, band.Y, "•", screw)
			b.canvas.Set(band.Right()-2, band.Y, "•", screw)
		}
	}}
}

// engraving is what stands under a plaque's title. On a narrow table the figure is beside the title instead.
func (p plate) engraving(plaque Plaque, size scale, width int) exhibit {
	const smallRows, numeralRows = 2, 3
	figure := plain(text.Truncate(plaque.Figure, width), p.figure)
	small := slices.Concat(wrapped(plaque.Detail, p.small, width), wrapped(plaque.Caption, p.small, width))
	if plaque.Figure == "" {
		figure, small = plain("☆", p.figure), wrapped(plaque.Goal, p.small, width)
	}
	if size == narrow {
		return centredLabels(flowed(small, width)...)
	}
	words := centredLabels(small...)
	words.rows = max(words.rows, smallRows)
	if size == snug {
		return stacked(0, centredLabels(figure), words)
	}
	large := []label{nil, figure, nil}
	if len(plaque.Numerals) == numeralRows && text.Width(plaque.Numerals[0]) <= width {
		for i, row := range plaque.Numerals {
			large[i] = plain(row, p.figure)
		}
	}
	return stacked(0, blank(1), centredLabels(large...), words)
}
