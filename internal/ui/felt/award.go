package felt

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

// Award is a medal on the cloth, with its name in large letters.
type Award struct {
	Metal    Metal
	Headline string
	// Lines stand under the headline, as many as fit. They may have the colour codes of package paint.
	Lines []string
}

// Draw fills an area with the table, and lays the award on it.
func (a Award) Draw(c *canvas.Canvas, t *theme.Theme, area canvas.Rect) {
	b := newBrush(c, t)
	cloth := DrawCloth(c, t, area)
	medalRows := min(cloth.H-cloth.H/8, tallestMedal)
	medalWidth := b.medalWidth(medalRows)
	gap := max(medalWidth/3, 1)
	room := cloth.W - medalWidth - gap
	a.Lines = wrapEach(a.Lines, room)
	title := b.headline(a.Headline, room, cloth.H-len(a.Lines)-2)
	width := title.width
	for _, line := range a.Lines {
		width = max(width, min(text.Width(line), room))
	}
	whole := cloth.Centred(medalWidth+gap+width, cloth.H)
	b.drawMedal(canvas.Rect{X: whole.X, Y: whole.Centred(1, medalRows).Y, W: medalWidth, H: medalRows}, a.Metal)

	air := min(max(cloth.H-title.height-len(a.Lines)-1, 0), 1)
	block := canvas.Rect{X: whole.Right() - width, Y: whole.Y, W: width, H: whole.H}.Centred(width, title.height+air+len(a.Lines))
	title.draw(b, block, a.Metal.Style(t))
	for i, line := range a.Lines {
		c.PrintCentred(block.Row(title.height+air+i), line)
	}
}

const tallestMedal = 22

// wrapEach wraps the lines that are wider than room, and leaves the others as they are.
func wrapEach(lines []string, room int) (wrapped []string) {
	for _, line := range lines {
		if text.Width(line) <= room || room < 1 {
			wrapped = append(wrapped, line)
		} else {
			wrapped = append(wrapped, text.Wrap(line, room)...)
		}
	}
	return wrapped
}

// Prize is a medal that can be won, and what it takes.
type Prize struct {
	Metal       Metal
	Name, Takes string
}

// Showcase is a title above a row of prizes.
type Showcase struct {
	Title, Subtitle string
	Prizes          []Prize
}

// Draw fills an area with the table, and lays the showcase on it.
func (s Showcase) Draw(c *canvas.Canvas, t *theme.Theme, area canvas.Rect) {
	const labelRows, smallMedal, largestMedal = 2, 7, 14
	b := newBrush(c, t)
	cloth := DrawCloth(c, t, area)
	title := b.headline(s.Title, cloth.W, min(cloth.H-1-smallMedal-labelRows, cloth.H/4+1))
	medalRows := max(min(cloth.H-title.height-1-labelRows, largestMedal), 0)
	if b.outlined {
		medalRows = min(medalRows, smallMedal)
	}
	for medalRows > 0 && (b.medalWidth(medalRows)+1)*len(s.Prizes) > cloth.W {
		medalRows--
	}
	air := min((cloth.H-title.height-1-medalRows-labelRows)/3, 2)
	block := cloth.Centred(cloth.W, title.height+1+2*air+medalRows+labelRows)
	title.draw(b, block, b.print)
	under := block.Row(title.height + air/2)
	b.centred(under, s.Subtitle, b.softPrint)

	pitch := min(cloth.W/max(len(s.Prizes), 1), 2*max(b.medalWidth(medalRows), smallMedal+1))
	left := cloth.Centred(pitch*len(s.Prizes), 1).X
	for i, prize := range s.Prizes {
		place := canvas.Rect{X: left + i*pitch, Y: under.Y + 1 + air, W: pitch, H: medalRows}
		b.drawMedal(place, prize.Metal)
		labels := canvas.Rect{X: place.X, Y: place.Bottom() + air/2, W: pitch, H: labelRows}.Within(cloth)
		b.centred(labels.Row(0), strings.ToUpper(prize.Name), prize.Metal.Style(t))
		b.centred(labels.Row(1), prize.Takes, canvas.Style{Bold: true})
	}
}

func (b brush) centred(row canvas.Rect, s string, style canvas.Style) {
	if !row.Empty() {
		s = text.Truncate(s, row.W)
		b.canvas.Text(row.Centred(text.Width(s), 1).X, row.Y, s, style)
	}
}

// headline is capitals, set as large as their room allows: in pixels, or else as one row of text.
type headline struct {
	letters       sprite
	text          string
	width, height int
}

func (p *palette) headline(title string, width, height int) headline {
	const largestScale = 3
	title = strings.ToUpper(title)
	for scale := largestScale; scale > 0 && !p.outlined && canLetter(title); scale-- {
		h := headline{letters: lettered(title).scaled(scale)}
		h.width, h.height = h.letters.size()
		if h.width <= width && h.height <= height {
			return h
		}
	}
	if text.Width(spaced(title)) <= width {
		title = spaced(title)
	}
	return headline{text: title, width: min(text.Width(title), width), height: 1}
}

// draw centres the headline at the top of an area.
func (h headline) draw(b brush, area canvas.Rect, style canvas.Style) {
	if h.letters == nil {
		b.centred(area.Row(0), h.text, style)
		return
	}
	ink := style.Fg
	if ink == 0 {
		ink = b.face
	}
	letters := h.letters
	if len(letters)%2 == 1 {
		// The spare half row goes above, clear of the table's edge.
		letters = append(sprite{strings.Repeat(".", h.width)}, letters...)
	}
	b.stamp(area.Centred(h.width, 1).X, area.Y, letters, map[byte]canvas.Color{'x': ink})
}

// scaled returns the sprite with each pixel so many times as wide and as high.
func (s sprite) scaled(times int) (large sprite) {
	for _, row := range s {
		var wide strings.Builder
		for _, pixel := range row {
			wide.WriteString(strings.Repeat(string(pixel), times))
		}
		for range times {
			large = append(large, wide.String())
		}
	}
	return large
}
