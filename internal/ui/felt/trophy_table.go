package felt

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
)

// TrophyTable is the table laid with records. It is drawn in colour, and has no form in outlines.
// Of its parts, those that are empty are left out.
type TrophyTable struct {
	// Headline is set in large letters where there is room, above the title.
	Headline string
	Title    Caption
	// Places are in order of rank. The first three stand on a podium.
	Places []Place
	// PlaquesCaption stands between the places and the plaques.
	PlaquesCaption Caption
	Plaques        []Plaque
	Hands          HandCase
	Medals         MedalCase
	// Notes are sentences at the foot.
	Notes []string
}

// Caption is the title of a part, and a note on it.
type Caption struct{ Title, Note string }

// NarrowestTrophyTable is the fewest columns that a [TrophyTable] can be drawn in.
const NarrowestTrophyTable = 38

// scale is how large the things on a trophy table are.
type scale uint8

const (
	// narrow is one column, which scrolls.
	narrow scale = iota
	// snug fits a window of 80 by 24.
	snug
	// grand has large figures and full cards.
	grand
)

// exhibit is a part of a trophy table: so many rows, and what draws it in them.
type exhibit struct {
	rows int
	draw func(b brush, area canvas.Rect)
}

func blank(rows int) exhibit { return exhibit{rows, func(brush, canvas.Rect) {}} }

// stacked sets exhibits one below another, with so many rows between those that are not empty.
func stacked(air int, parts ...exhibit) exhibit {
	var whole exhibit
	tops := make([]int, len(parts))
	for i, part := range parts {
		if whole.rows > 0 && part.rows > 0 {
			whole.rows += air
		}
		tops[i] = whole.rows
		whole.rows += part.rows
	}
	whole.draw = func(b brush, area canvas.Rect) {
		for i, part := range parts {
			if part.rows > 0 {
				part.draw(b, canvas.Rect{X: area.X, Y: area.Y + tops[i], W: area.W, H: part.rows})
			}
		}
	}
	return whole
}

// abreast sets exhibits side by side in the middle, each so wide.
func abreast(width, gap int, parts ...exhibit) exhibit {
	var whole exhibit
	for _, part := range parts {
		whole.rows = max(whole.rows, part.rows)
	}
	whole.draw = func(b brush, area canvas.Rect) {
		left := area.Centred(len(parts)*(width+gap)-gap, 1).X
		for i, part := range parts {
			part.draw(b, canvas.Rect{X: left + i*(width+gap), Y: area.Y, W: width, H: area.H})
		}
	}
	return whole
}

// centredLabels has a row for each label.
func centredLabels(labels ...label) exhibit {
	return exhibit{len(labels), func(b brush, area canvas.Rect) {
		for i, l := range labels {
			l.draw(b.canvas, area.Centred(l.width(), 1).X, area.Y+i)
		}
	}}
}

// wrapped breaks words into labels of one style.
func wrapped(s string, style canvas.Style, width int) (labels []label) {
	if s == "" {
		return nil
	}
	for _, line := range text.Wrap(s, width) {
		labels = append(labels, plain(line, style))
	}
	return labels
}

// flowed puts as many labels on each row as fit.
func flowed(labels []label, width int) (rows []label) {
	gap := label{{text: " "}}
	for _, l := range labels {
		if last := len(rows) - 1; last >= 0 && join(rows[last], gap, l).width() <= width {
			rows[last] = join(rows[last], gap, l)
		} else {
			rows = append(rows, l)
		}
	}
	return rows
}

// caption is printed on the cloth between two rules. A note that has no room beside the title goes below it.
func (p *palette) caption(c Caption, width int) exhibit {
	if c.Title == "" {
		return exhibit{}
	}
	title := plain(text.Truncate(c.Title, width), p.print)
	rows := flowed(append([]label{title}, wrapped(c.Note, p.softPrint, width)...), width)
	return exhibit{len(rows), func(b brush, area canvas.Rect) {
		rule := plain(strings.Repeat("─", max((width-rows[0].width())/2-1, 0)), canvas.Style{Fg: p.marking})
		centredLabels(append([]label{join(rule, rows[0], rule)}, rows[1:]...)...).draw(b, area)
	}}
}

// Picture draws the table in a window of that size. It is higher than the window if it needs more rows.
func (t TrophyTable) Picture(colours *theme.Theme, width, height int) *canvas.Canvas {
	const snugWidth, widestSnug, grandWidth, widestGrand, grandHeight = 80, 98, 126, 140, 44
	p := palettes()[colours.Depth]
	size, room, shapeRows := narrow, min(width-4, 56), min(height, grandRows-1)
	switch {
	case width >= grandWidth && height >= grandHeight:
		size, room, shapeRows = grand, min(width-10, widestGrand), height
	case width >= snugWidth:
		size, room = snug, min(width-6, widestSnug)
	case width >= 70:
		room = min(width-6, room)
	}
	shape := newCloth(canvas.Rect{W: width, H: shapeRows})
	rail := shape.outer.H - shape.inner.H
	laid := t.laid(p, size, room, 1)
	if size != narrow && laid.rows > height-rail {
		laid = t.laid(p, size, room, 0)
	}
	if laid.rows > height-rail {
		height = laid.rows + rail + 1
	}
	shape.outer.H, shape.inner.H = height, height-rail
	area := shape.inner.Centred(room, laid.rows)
	// The corners must stay clear of what lies on the cloth.
	shape.cornerWidth = min(shape.cornerWidth, float64(area.X-shape.inner.X+2))

	b := newBrush(canvas.New(width, height, &colours.Inks), colours)
	shape.draw(b)
	laid.draw(b, area)
	return b.canvas
}

// laid returns all the parts, with so many spare rows between them.
func (t TrophyTable) laid(p *palette, size scale, width, air int) exhibit {
	title := p.caption(t.Title, width)
	if size == grand && air > 0 {
		h := p.headline(t.Headline, width, 3)
		title = stacked(1, exhibit{h.height, func(b brush, area canvas.Rect) { h.draw(b, area, p.print) }}, title)
	}
	var notes []label
	for _, note := range t.Notes {
		notes = append(notes, wrapped(note, p.print, width)...)
	}
	return stacked(air, title, p.places(t.Places, size, width), p.caption(t.PlaquesCaption, width),
		p.plaques(t.Plaques, size, width), t.cases(p, size, width, air), centredLabels(notes...))
}

// cases returns the rare hands and the medals, which stand side by side on a snug table.
func (t TrophyTable) cases(p *palette, size scale, width, air int) exhibit {
	if len(t.Hands.Hands) == 0 {
		return exhibit{}
	}
	if size != snug {
		return stacked(1, p.handCase(t.Hands, size, width), p.medalCase(t.Medals, size, width))
	}
	right := max(width/3, 26)
	for _, count := range t.Medals.Counts {
		// A count of one digit stays on one row with its name.
		right = max(right, len(t.Medals.Counts)*(len("0 ")+text.Width(count.Name)+1)-1)
	}
	left := width - right - 1 - air
	hands, medals := p.handCase(t.Hands, size, left), p.medalCase(t.Medals, size, right)
	return exhibit{max(hands.rows, medals.rows), func(b brush, area canvas.Rect) {
		hands.draw(b, canvas.Rect{X: area.X, Y: area.Y, W: left, H: area.H})
		medals.draw(b, canvas.Rect{X: area.Right() - right, Y: area.Y, W: right, H: area.H})
	}}
}
