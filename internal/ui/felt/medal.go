package felt

import (
	"math"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Metal is what a medal is made of.
type Metal uint8

// The metals. NoMetal is drawn as a plain chip, without a ribbon.
const (
	NoMetal Metal = iota
	Bronze
	Silver
	Gold
)

// shades returns a metal's colours, from its highlight to its shadow.
func (m Metal) shades(t *theme.Theme) [4]canvas.Color {
	return [...][4]canvas.Color{
		NoMetal: {t.Either(0xfcfaf3, 231), t.Either(0x5d6f7a, 242), t.Either(0x46545c, 239), t.Either(0x2f393f, 237)},
		Bronze:  {t.Either(0xf5c398, 216), t.Either(0xd98c4e, 173), t.Either(0xb56a30, 130), t.Either(0x6e3a16, 94)},
		Silver:  {t.Either(0xffffff, 231), t.Either(0xd9dee4, 253), t.Either(0xaab2bc, 249), t.Either(0x5f6873, 242)},
		Gold:    {t.Either(0xfff3b8, 229), t.Either(0xf7d04a, 220), t.Either(0xdda520, 178), t.Either(0x8f6208, 94)},
	}[m]
}

// Style returns the style of text in a metal's colour.
func (m Metal) Style(t *theme.Theme) canvas.Style {
	switch {
	case m == NoMetal:
		return canvas.Style{Bold: true}
	case t.Outlined():
		yellow := t.Tone(words.Info)
		return [...]canvas.Style{Bronze: {Fg: yellow.Fg, Faint: true}, Silver: {Bold: true}, Gold: yellow.Strong()}[m]
	case m == Bronze:
		return canvas.Style{Fg: m.shades(t)[0], Bold: true}
	}
	return canvas.Style{Fg: m.shades(t)[1], Bold: true}
}

// The ribbon has the colours of these chips.
const redChip, blueChip = 5 * money.Euro, 10 * money.Euro

// twentyOne is struck on a medal that has room for it.
var twentyOne = sprite{"xxx..x", "..x.xx", "xxx..x", "x....x", "xxx..x"}

// outlinedMedals go from the largest to the smallest. The first two rows of each are its ribbon.
var outlinedMedals = [][]string{
	{` ╲╲     ╱╱ `, `  ╲╲   ╱╱  `, ` ╭───────╮ `, `╭╯   ★   ╰╮`, `│   2 1   │`, `╰╮   ★   ╭╯`, ` ╰───────╯ `},
	{` ╲   ╱ `, `  ╲ ╱  `, `╭─────╮`, `│ 2 1 │`, `╰─────╯`},
}

// medal is the shape of one, in pixels from the top left of its ribbon.
type medal struct {
	Metal
	diameter, ribbon int
}

// medalOf returns the largest medal that stands in so many rows.
func medalOf(metal Metal, rows int) medal {
	diameter := 2 * int(math.Ceil(float64(rows)*0.68))
	return medal{metal, diameter, 2*rows - diameter}
}

// medalWidth returns the width of a medal of so many rows.
func (p *palette) medalWidth(rows int) int {
	if p.outlined {
		return len([]rune(outlinedMedal(rows)[0]))
	}
	return medalOf(NoMetal, rows).diameter
}

func outlinedMedal(rows int) []string {
	if rows >= len(outlinedMedals[0]) {
		return outlinedMedals[0]
	}
	return outlinedMedals[1]
}

// drawMedal draws a medal as high as an area, in its middle.
func (b brush) drawMedal(area canvas.Rect, metal Metal) {
	if b.outlined {
		b.drawOutlinedMedal(area, metal)
		return
	}
	ribbon := [3]canvas.Color{b.chipStyle(redChip).Bg, b.face, b.chipStyle(blueChip).Bg}
	b.drawMedalIn(area, metal, shading{metal.shades(b.theme), ribbon})
}

// shading is a medal's colours: its metal from highlight to shadow, and its ribbon's left band, stripe and right band.
type shading struct {
	metal  [4]canvas.Color
	ribbon [3]canvas.Color
}

func (b brush) drawMedalIn(area canvas.Rect, metal Metal, colours shading) {
	m := medalOf(metal, area.H)
	if metal == NoMetal {
		m.ribbon /= 2
	}
	left := area.Centred(m.diameter, 1).X
	for y := range area.H {
		for x := range m.diameter {
			b.pixels(left+x, area.Y+y, m.colourAt(x, 2*y, colours), m.colourAt(x, 2*y+1, colours))
		}
	}
}

func (b brush) drawOutlinedMedal(area canvas.Rect, metal Metal) {
	const ribbonRows = 2
	rows := outlinedMedal(area.H)
	if metal == NoMetal {
		rows = rows[ribbonRows:]
	}
	rows = rows[max(len(rows)-area.H, 0):]
	at := area.Centred(b.medalWidth(area.H), len(rows))
	for i, row := range rows {
		b.canvas.Text(at.X, at.Y+i, row, metal.Style(b.theme))
	}
}

// colourAt returns a pixel's colour, or 0 where the cloth shows. The light comes from the top left.
func (m medal) colourAt(x, y int, colours shading) canvas.Color {
	const highlight, face, shade, shadow = 0, 1, 2, 3
	shades := colours.metal
	radius := float64(m.diameter) / 2
	dx, dy := float64(x)+0.5-radius, float64(y-m.ribbon)+0.5-radius
	depth := radius - math.Hypot(dx, dy)
	rim := max(radius/7, 1)
	lit := dx+dy < 0
	switch {
	case depth < 0:
		return m.ribbonAt(dx, y, colours.ribbon)
	case m.Metal == NoMetal && depth < 1.6*rim:
		// A chip has eight marks on its edge.
		if math.Cos(8*math.Atan2(dy, dx)) > 0.3 {
			return shades[highlight]
		}
		return shades[shade]
	case depth < rim && lit:
		return shades[highlight]
	case depth < rim:
		return shades[shade]
	case m.isStruck(x, y-m.ribbon) && m.Metal == NoMetal:
		return shades[highlight]
	case m.isStruck(x, y-m.ribbon):
		return shades[shadow]
	case radius >= 10 && depth > 1.5*rim && depth < 1.5*rim+1:
		return shades[shade]
	}
	return shades[face]
}

// isStruck reports whether a pixel of the disc is part of its number.
func (m medal) isStruck(x, y int) bool {
	const smallest, smallestChip = 10, 14
	if m.diameter < smallest || (m.Metal == NoMetal && m.diameter < smallestChip) {
		return false
	}
	scale := max(m.diameter/13, 1)
	width, height := scale*len(twentyOne[0]), scale*len(twentyOne)
	x, y = x-(m.diameter-width)/2, y-(m.diameter-height)/2
	return x >= 0 && y >= 0 && x < width && y < height && twentyOne[y/scale][x/scale] == 'x'
}

// ribbonAt returns the colour of the two bands that meet behind the disc. Dx is from the middle.
func (m medal) ribbonAt(dx float64, y int, ribbon [3]canvas.Color) canvas.Color {
	const left, stripe, right = 0, 1, 2
	radius := float64(m.diameter) / 2
	if m.Metal == NoMetal || float64(y-m.ribbon) > radius/2 {
		return 0
	}
	width := math.Round(radius * 0.7)
	across := (radius - float64(y)*0.5 - math.Abs(dx)) / width
	switch {
	case across < 0 || across >= 1:
		return 0
	case width >= 4 && across >= 0.375 && across < 0.625:
		return ribbon[stripe]
	case dx < 0:
		return ribbon[left]
	}
	return ribbon[right]
}
