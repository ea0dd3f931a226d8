package canvas

import "math"

// Color is the terminal's default, one of its 256 numbered colours, or any colour.
// The zero Color is the default.
type Color uint32

const (
	numbered Color = 1 << 24
	exact    Color = 2 << 24
)

// Numbered returns the terminal's colour n. The user's settings decide the first 16.
func Numbered(n uint8) Color { return numbered | Color(n) }

// RGB returns the colour 0xRRGGBB.
func RGB(hex uint32) Color { return exact | Color(hex&0xffffff) }

// Number returns n for the colour Numbered(n).
func (c Color) Number() (n uint8, ok bool) { return uint8(c), c&numbered != 0 }

// Channels returns the red, green and blue of a colour. They are not known for the
// default, or for the first 16.
func (c Color) Channels() (r, g, b uint8, known bool) {
	const firstOfCube, firstGrey = 16, 232
	switch n, isNumbered := c.Number(); {
	case c&exact != 0:
		return uint8(c >> 16), uint8(c >> 8), uint8(c), true
	case !isNumbered || n < firstOfCube:
		return 0, 0, 0, false
	case n >= firstGrey:
		grey := 8 + 10*(n-firstGrey)
		return grey, grey, grey, true
	default:
		levels := [6]uint8{0, 95, 135, 175, 215, 255}
		n -= firstOfCube
		return levels[n/36], levels[n/6%6], levels[n%6], true
	}
}

// Contrast returns the ratio of two colours' luminances as WCAG 2 defines it, from 1 to 21.
func Contrast(a, b Color) float64 {
	first, second := a.luminance()+0.05, b.luminance()+0.05
	return max(first, second) / min(first, second)
}

func (c Color) luminance() float64 {
	linear := func(channel uint8) float64 {
		share := float64(channel) / 255
		if share <= 0.04045 {
			return share / 12.92
		}
		return math.Pow((share+0.055)/1.055, 2.4)
	}
	r, g, b, _ := c.Channels()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

// Style is how a cell is painted.
type Style struct {
	Fg, Bg               Color
	Bold, Faint, Reverse bool
}

// On returns the style with another background.
func (s Style) On(background Color) Style {
	s.Bg = background
	return s
}

// Strong returns the style in bold.
func (s Style) Strong() Style {
	s.Bold = true
	return s
}
