// Package theme holds the colours that every page of the screen shares, for each
// kind of terminal. Start at [New].
package theme

import (
	"math"

	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Depth is how many colours are used.
type Depth uint8

// The depths.
const (
	// Outline draws with lines, in the terminal's own 16 colours or none.
	Outline Depth = iota
	Colors256
	TrueColor
)

// Theme is a set of styles. Those without a background keep the one that is under them.
type Theme struct {
	Depth Depth
	// Inks give the inks of package paint this theme's colours.
	Inks canvas.Inks

	// Muted is for labels and notes, Accent for titles and money, and Key for the name of a key.
	Muted, Accent, Key canvas.Style
	// Line draws rules and borders, and is not for text.
	Line canvas.Style
	// Panel is the background of a box on a page, and Trim draws its edge.
	Panel canvas.Color
	Trim  canvas.Style
	// Rail is the edge of the cloth behind the panels.
	Rail canvas.Color
	// Button is a choice, and Chosen is the one under the cursor. Each has a style for its key.
	Button, ButtonKey, Chosen, ChosenKey canvas.Style
}

// The basic colours, in the terminal's order.
const (
	black uint8 = iota
	red
	green
	yellow
	blue
	magenta
	cyan
	white
)

// New returns the theme for a depth.
func New(depth Depth) *Theme {
	if depth == Outline {
		return outline()
	}
	t := &Theme{Depth: depth}
	ink, paper, gold, muted := t.Color(0xeceae4), t.Color(0x121618), t.Color(0xf2d27a), t.Color(0xa2aca8)
	t.Inks = canvas.Inks{
		Plain: canvas.Style{Fg: ink, Bg: paper},
		Faint: muted,
		Fg: [8]canvas.Color{
			black: paper, red: t.Color(0xff8f87), green: t.Color(0x82e6a0), yellow: gold,
			blue: t.Color(0x8fb8ff), magenta: t.Color(0xf2aaf0), cyan: t.Color(0x84e0f2), white: ink,
		},
		Deep: [8]canvas.Color{red: t.Either(0xb0474a, 131), green: t.Either(0x3a9a64, 71)},
		// These are light, for black text.
		Bg: [8]canvas.Color{
			black: paper, red: t.Color(0xe8877f), green: t.Color(0x74c990), yellow: t.Color(0xe6c66e),
			blue: t.Color(0x85aef0), magenta: t.Color(0xd39ad6), cyan: t.Color(0x7ccfdd), white: t.Color(0xdcdad3),
		},
	}
	t.Muted = canvas.Style{Fg: muted}
	t.Accent = canvas.Style{Fg: gold, Bold: true}
	t.Key = canvas.Style{Fg: t.Inks.Fg[cyan]}
	t.Line = canvas.Style{Fg: t.Color(0x3a4441)}
	t.Panel = t.Color(0x1b2123)
	t.Trim = canvas.Style{Fg: t.Either(0x9c8546, 137)}
	t.Rail = t.Either(0x55331c, 94)
	t.Button = canvas.Style{Fg: ink, Bg: t.Color(0x2e3836), Bold: true}
	t.ButtonKey = t.Key.On(t.Button.Bg)
	t.Chosen = canvas.Style{Fg: paper, Bg: gold, Bold: true}
	t.ChosenKey = canvas.Style{Fg: t.Either(0x5a4300, 238), Bg: gold}
	return t
}

func outline() *Theme {
	key := canvas.Style{Fg: canvas.Numbered(cyan)}
	chosen := canvas.Style{Fg: key.Fg, Reverse: true}
	return &Theme{
		Muted: canvas.Style{Faint: true}, Accent: canvas.Style{Bold: true}, Key: key, Line: canvas.Style{Faint: true},
		Trim: canvas.Style{Faint: true}, ButtonKey: key, Chosen: chosen.Strong(), ChosenKey: chosen,
	}
}

// Outlined reports whether things are drawn as lines, with no backgrounds.
func (t *Theme) Outlined() bool { return t.Depth == Outline }

// Color returns the nearest that the depth has to the colour 0xRRGGBB. With outlines it is the default.
func (t *Theme) Color(hex uint32) canvas.Color {
	if t.Depth == Colors256 {
		return nearest(canvas.RGB(hex))
	}
	return t.Either(hex, 0)
}

// Either is [Theme.Color], with the number to use among 256 where the nearest would look wrong.
func (t *Theme) Either(hex uint32, number uint8) canvas.Color {
	return [...]canvas.Color{Outline: 0, Colors256: canvas.Numbered(number), TrueColor: canvas.RGB(hex)}[t.Depth]
}

// Tone returns the style of text with that meaning.
func (t *Theme) Tone(tone words.Tone) canvas.Style {
	if tone == words.Neutral {
		return canvas.Style{}
	}
	basic := [...]uint8{words.Player: cyan, words.Dealer: magenta, words.Win: green, words.Loss: red, words.Info: yellow}[tone]
	if t.Outlined() {
		return canvas.Style{Fg: canvas.Numbered(basic)}
	}
	return canvas.Style{Fg: t.Inks.Fg[basic]}
}

func nearest(wanted canvas.Color) (best canvas.Color) {
	r, g, b, _ := wanted.Channels()
	square := func(x, y uint8) int { return (int(x) - int(y)) * (int(x) - int(y)) }
	least := math.MaxInt
	for n := range 256 {
		candidate := canvas.Numbered(uint8(n))
		cr, cg, cb, known := candidate.Channels()
		if distance := square(r, cr) + square(g, cg) + square(b, cb); known && distance < least {
			best, least = candidate, distance
		}
	}
	return best
}
