// Package canvas is a grid of terminal cells to draw on. Whatever falls outside
// it is left out, and no text can carry a control character onto it. Start at [New].
package canvas

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/twentyone-cli/twentyone/internal/text"
)

// Cell is one place of the grid. A glyph that is two cells wide leaves the Glyph of the second empty.
type Cell struct {
	Glyph string
	Style
}

// Canvas is the cells of a window.
type Canvas struct {
	bounds Rect
	inks   *Inks
	cells  []Cell
}

// New returns a blank canvas.
func New(width, height int, inks *Inks) *Canvas {
	c := new(Canvas)
	c.Reset(width, height, inks)
	return c
}

// Reset makes c as [New] would, in the memory that it has.
func (c *Canvas) Reset(width, height int, inks *Inks) {
	c.bounds = Rect{W: max(width, 0), H: max(height, 0)}
	c.inks = inks
	count := c.bounds.W * c.bounds.H
	c.cells = slices.Grow(c.cells[:0], count)[:count]
	fill(c.cells, Cell{" ", inks.Plain})
}

// fill doubles what it has filled, which is several times as fast as going cell by cell.
func fill(cells []Cell, with Cell) {
	for done := copy(cells, []Cell{with}); done < len(cells); done *= 2 {
		copy(cells[done:], cells[:done])
	}
}

// Bounds returns the whole canvas.
func (c *Canvas) Bounds() Rect { return c.bounds }

// Row returns the cells of row y, which must be on the canvas.
func (c *Canvas) Row(y int) []Cell { return c.cells[y*c.bounds.W : (y+1)*c.bounds.W] }

// Set puts a glyph of one cell. A style without a background keeps the one that is there.
func (c *Canvas) Set(x, y int, glyph string, style Style) {
	if !c.bounds.Has(x, y) {
		return
	}
	row := c.Row(y)
	// Half of a wide glyph cannot be shown.
	if row[x].Glyph == "" {
		row[x-1].Glyph = " "
	}
	if x+1 < len(row) && row[x+1].Glyph == "" {
		row[x+1].Glyph = " "
	}
	style.Bg = cmp.Or(style.Bg, row[x].Bg)
	style.Fg = cmp.Or(style.Fg, c.inks.Plain.Fg)
	if glyph == " " && !style.Reverse {
		// Blanks that look alike are alike, so that none is sent to the terminal again.
		style = Style{Fg: c.inks.Plain.Fg, Bg: style.Bg}
	}
	row[x] = Cell{glyph, style}
}

// Fill sets every cell of an area.
func (c *Canvas) Fill(area Rect, glyph string, style Style) {
	area = area.Within(c.bounds)
	if area.Empty() {
		return
	}
	for y := area.Y; y < area.Bottom(); y++ {
		if style.Bg == 0 {
			for x := area.X; x < area.Right(); x++ {
				c.Set(x, y, glyph, style)
			}
			continue
		}
		// No cell keeps its background, so all are alike, and only the ends can cut a wide glyph.
		c.Set(area.X, y, glyph, style)
		c.Set(area.Right()-1, y, glyph, style)
		cells := c.Row(y)[area.X:area.Right()]
		fill(cells, cells[0])
	}
}

// Paint makes an area blank, in a colour.
func (c *Canvas) Paint(area Rect, background Color) { c.Fill(area, " ", Style{Bg: background}) }

// Text writes s in one style, and returns the column after it.
func (c *Canvas) Text(x, y int, s string, style Style) int {
	for glyph := range text.Characters(text.Safe(s)) {
		width := 1
		if len(glyph) > 1 || glyph[0] >= utf8.RuneSelf {
			width = min(text.Width(glyph), 2)
		}
		switch {
		case width == 1:
			c.Set(x, y, glyph, style)
		case width == 2 && c.bounds.Has(x, y) && c.bounds.Has(x+1, y):
			c.Set(x+1, y, " ", style)
			c.Set(x, y, glyph, style)
			c.Row(y)[x+1] = Cell{Style: c.Row(y)[x].Style}
		}
		x += width
	}
	return x
}

// Print writes text that has the colour codes of package paint, and returns the column after it.
func (c *Canvas) Print(x, y int, s string) int {
	var codes pen
	for run, code := range text.ColorRuns(s) {
		x = c.Text(x, y, run, c.inks.style(codes, isArea(run)))
		codes.apply(code)
	}
	return x
}

// PrintCentred is [Canvas.Print] in the middle of an area's first row, cut to fit it.
func (c *Canvas) PrintCentred(area Rect, s string) {
	if !area.Empty() {
		s = text.Clip(s, area.W)
		c.Print(area.X+(area.W-text.Width(s))/2, area.Y, s)
	}
}

// String returns the glyphs, without the blanks that end each row.
func (c *Canvas) String() string {
	var all strings.Builder
	for y := range c.bounds.H {
		var row strings.Builder
		for _, cell := range c.Row(y) {
			row.WriteString(cell.Glyph)
		}
		all.WriteString(strings.TrimRight(row.String(), " ") + "\n")
	}
	return all.String()
}
