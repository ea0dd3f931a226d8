package felt

import (
	"math"

	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// cloth is the table's shape: straight on the dealer's side, and rounded on the players'.
// Its heights are in pixels, of which a row has two.
type cloth struct {
	outer canvas.Rect
	// inner is what the rail leaves, but for its rounded corners.
	inner canvas.Rect
	// cornerWidth and cornerHeight are the radii of those corners.
	cornerWidth, cornerHeight float64
}

// A table of so many rows has a broad rail and sweeping corners.
const grandRows = 24

func newCloth(area canvas.Rect) cloth {
	c := cloth{outer: area, cornerWidth: float64(area.W) / 13, cornerHeight: float64(area.H) * 0.45}
	side, bottom := 1, 1
	if area.W >= 70 {
		side = 2
	}
	if area.H >= grandRows {
		side, bottom = 3, 2
		c.cornerWidth, c.cornerHeight = float64(area.W)/7, float64(area.H)*0.8
	}
	c.inner = canvas.Rect{X: area.X + side, Y: area.Y, W: max(area.W-2*side, 0), H: max(area.H-bottom, 0)}
	return c
}

// DrawCloth fills an area with an empty table, and returns the part that is clear of its rail.
func DrawCloth(c *canvas.Canvas, t *theme.Theme, area canvas.Rect) canvas.Rect {
	cloth := newCloth(area)
	cloth.draw(newBrush(c, t))
	return cloth.fit(cloth.inner)
}

// DrawBareCloth fills an area with cloth alone, under the same lamp as a table's. With outlines it draws nothing.
func DrawBareCloth(c *canvas.Canvas, t *theme.Theme, area canvas.Rect) {
	if !t.Outlined() {
		cloth{outer: area, inner: area, cornerHeight: 1}.draw(newBrush(c, t))
	}
}

// indent returns how far a corner cuts into a row of pixels, counted from the bottom edge.
func (c cloth) indent(fromBottom int) int {
	rise := max(1-(float64(fromBottom)+0.5)/c.cornerHeight, 0)
	return int(math.Round(c.cornerWidth * (1 - math.Sqrt(max(1-rise*rise, 0)))))
}

// fit returns the part of an area that is clear of the rail in all its rows.
func (c cloth) fit(area canvas.Rect) canvas.Rect {
	area = area.Within(c.inner)
	return area.Within(c.inner.Inset(c.indent(2*(c.inner.Bottom()-area.Bottom())), 0))
}

func (c cloth) draw(b brush) {
	if b.outlined {
		c.drawOutline(b)
		return
	}
	for y := c.outer.Y; y < c.outer.Bottom(); y++ {
		upper, lower := c.edgesAt(2*y), c.edgesAt(2*y+1)
		for x := c.outer.X; x < c.outer.Right(); x++ {
			depth := min(x-c.outer.X, c.outer.Right()-1-x)
			step := c.shadeAt(x, y, len(b.cloth))
			shade := b.cloth[step]
			if edge := max(upper.cloth, lower.cloth); depth >= edge {
				// Most of a frame is bare cloth, which is cheaper a shade at a time.
				start := x
				for x+1 < c.outer.Right()-edge && c.shadeAt(x+1, y, len(b.cloth)) == step {
					x++
				}
				b.canvas.Paint(canvas.Rect{X: start, Y: y, W: x + 1 - start, H: 1}, shade)
				continue
			}
			b.pixels(x, y, upper.colour(depth, shade, b.palette), lower.colour(depth, shade, b.palette))
		}
	}
	if rail := c.outer.Row(c.inner.H); c.outer.H-c.inner.H == 1 && c.inner.X-c.outer.X > 1 {
		// A rail of one row has room only for a thin trim.
		b.canvas.Fill(rail.Inset(c.edgesAt(2*rail.Y-1).cloth-1, 0), "▔", canvas.Style{Fg: b.trim})
	}
}

// drawOutline draws the rail as a line, which is open on the dealer's side.
func (c cloth) drawOutline(b brush) {
	if c.outer.W < 2 || c.outer.H < 2 {
		return
	}
	rail := b.theme.Tone(words.Win)
	b.box(c.outer, rail)
	b.canvas.Fill(c.outer.Row(0), "│", rail)
	b.canvas.Paint(c.outer.Row(0).Inset(1, 0), 0)
}

// edges say how far from the area's side the rail, its trim and the cloth begin, in one row of pixels.
type edges struct{ rail, trim, cloth int }

func (c cloth) edgesAt(pixelRow int) edges {
	side := c.inner.X - c.outer.X
	aboveRail := 2*c.inner.Bottom() - 1 - pixelRow
	e := edges{rail: c.indent(2*c.outer.Bottom() - 1 - pixelRow), trim: c.outer.W, cloth: c.outer.W}
	if aboveRail >= 0 {
		e.cloth = side + c.indent(aboveRail)
	}
	switch {
	case side == 1:
		e.trim = e.cloth
	case aboveRail >= 0 || (aboveRail == -1 && c.outer.Bottom()-c.inner.Bottom() > 1):
		// The trim reaches to where the cloth of the row above begins, so that a curve has no gaps.
		e.trim = side - 1 + c.indent(aboveRail+1)
	}
	return e
}

func (e edges) colour(depth int, shade canvas.Color, p *palette) canvas.Color {
	switch {
	case depth >= e.cloth:
		return shade
	case depth >= e.trim:
		return p.trim
	case depth >= e.rail:
		return p.rail
	}
	return 0
}

// shadeAt says how far a cell is from under the lamp, in so many steps.
func (c cloth) shadeAt(x, y, steps int) int {
	across := float64(2*(x-c.outer.X)+1)/float64(c.outer.W) - 1
	down := float64(2*(y-c.outer.Y)+1)/float64(c.outer.H) - 0.9
	return min(int((across*across+0.6*down*down)*float64(steps)*0.75), steps-1)
}
