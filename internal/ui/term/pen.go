package term

import (
	"strings"

	"github.com/fatih/color"

	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
)

// maxCodes is more than the changes of style that a theme has.
const maxCodes = 4096

// pen is the style that the terminal is writing in.
type pen struct {
	style canvas.Style
	// codes holds the sequence for each change of style that has been made.
	codes map[[2]canvas.Style]string
}

// reset appends to b the code for the terminal's default style.
func (p *pen) reset(b []byte) []byte {
	p.style = canvas.Style{}
	return append(b, sequence(color.Reset)...)
}

// change appends to b the codes, if any, that a cell needs.
func (p *pen) change(b []byte, cell canvas.Cell) []byte {
	wanted := cell.Style
	if cell.Glyph == " " && !wanted.Reverse {
		// A blank shows only its background.
		wanted.Fg, wanted.Bold, wanted.Faint = p.style.Fg, p.style.Bold, p.style.Faint
	}
	if wanted == p.style {
		return b
	}
	step := [2]canvas.Style{p.style, wanted}
	code, known := p.codes[step]
	if !known {
		if p.codes == nil || len(p.codes) == maxCodes {
			p.codes = map[[2]canvas.Style]string{}
		}
		code = sequence(difference(p.style, wanted)...)
		p.codes[step] = code
	}
	p.style = wanted
	return append(b, code...)
}

// sequence has fatih/color write attributes, whatever color.NoColor says.
func sequence(attributes ...color.Attribute) string {
	c := color.New(attributes...)
	c.EnableColor()
	var code strings.Builder
	c.SetWriter(&code)
	return code.String()
}

// difference returns the attributes that turn one style into another.
func difference(from, to canvas.Style) []color.Attribute {
	var attributes []color.Attribute
	// One code ends both bold and faint.
	if from.Bold && !to.Bold || from.Faint && !to.Faint {
		attributes = append(attributes, color.ResetBold)
		from.Bold, from.Faint = false, false
	}
	if to.Bold && !from.Bold {
		attributes = append(attributes, color.Bold)
	}
	if to.Faint && !from.Faint {
		attributes = append(attributes, color.Faint)
	}
	if to.Reverse && !from.Reverse {
		attributes = append(attributes, color.ReverseVideo)
	}
	if from.Reverse && !to.Reverse {
		attributes = append(attributes, color.ResetReversed)
	}
	if to.Fg != from.Fg {
		attributes = append(attributes, colorAttributes(to.Fg, color.FgBlack)...)
	}
	if to.Bg != from.Bg {
		attributes = append(attributes, colorAttributes(to.Bg, color.BgBlack)...)
	}
	return attributes
}

// colorAttributes returns a colour as a foreground or a background, whichever black is.
func colorAttributes(c canvas.Color, black color.Attribute) []color.Attribute {
	// These follow the eight basic colours, and the first is followed by one of the two forms.
	const extended, standard = 8, 9
	const byNumber, byChannels = 5, 2
	n, numbered := c.Number()
	r, g, b, exact := c.Channels()
	switch {
	case numbered && n < extended:
		return []color.Attribute{black + color.Attribute(n)}
	case numbered:
		return []color.Attribute{black + extended, byNumber, color.Attribute(n)}
	case exact:
		return []color.Attribute{black + extended, byChannels, color.Attribute(r), color.Attribute(g), color.Attribute(b)}
	}
	return []color.Attribute{black + standard}
}
