package felt

import (
	"sync"

	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// brush is a canvas, with the table's colours in one theme.
type brush struct {
	canvas *canvas.Canvas
	*palette
}

func newBrush(c *canvas.Canvas, t *theme.Theme) brush { return brush{c, palettes()[t.Depth]} }

// palette is the colours of the table. With outlines, all that is not text is the terminal's default.
type palette struct {
	theme    *theme.Theme
	outlined bool

	// cloth runs from under the lamp to the edge.
	cloth            []canvas.Color
	rail, trim, dark canvas.Color
	// print and softPrint are written on the cloth, and marking draws lines on it.
	print, softPrint canvas.Style
	marking          canvas.Color

	face, dimFace, cardEdge canvas.Color
	red, black              canvas.Color
	back, backPattern       canvas.Color
	court, dimCourt         canvas.Color
	gold, blue, skin, beard canvas.Color

	// badge is a total, and turn is that of the hand in turn.
	badge, turn canvas.Style
	banners     [words.Lost + 1]canvas.Style
}

var palettes = sync.OnceValue(func() (all [theme.TrueColor + 1]*palette) {
	for depth := range all {
		all[depth] = newPalette(theme.New(theme.Depth(depth)))
	}
	return all
})

func newPalette(t *theme.Theme) *palette {
	p := &palette{
		theme: t, outlined: t.Outlined(),
		rail: t.Either(0x4a2a18, 52), trim: t.Either(0x8a5a2e, 94), dark: t.Either(0x07301e, 234),
		print:     canvas.Style{Fg: t.Either(0xf4d885, 222), Bold: true},
		softPrint: canvas.Style{Fg: t.Either(0xb4dcc2, 151)},
		marking:   t.Either(0x3f8f66, 65),
		face:      t.Either(0xfcfaf3, 231), dimFace: t.Either(0xc9d1c6, 252), cardEdge: t.Either(0x8c918a, 245),
		red: t.Either(0xb0101f, 124), black: t.Either(0x15181a, 233),
		back: t.Either(0x96182a, 124), backPattern: t.Either(0xc8505a, 167),
		court: t.Either(0xf6e3a8, 223), dimCourt: t.Either(0xdfd6ab, 187),
		gold: t.Either(0xd39a1e, 172), blue: t.Either(0x22407e, 24), skin: t.Either(0xeab48c, 216), beard: t.Either(0xa9adb3, 248),
	}
	for _, shade := range []uint32{0x13653f, 0x12623d, 0x115f3b, 0x105c39, 0x0f5836, 0x0e5434, 0x0d5031} {
		p.cloth = append(p.cloth, t.Either(shade, 22))
	}
	p.badge = canvas.Style{Bg: p.dark, Bold: true}
	p.turn = canvas.Style{Fg: p.black, Bg: t.Tone(words.Player).Fg, Bold: true}
	p.banners = [...]canvas.Style{
		words.Blackjack: {Fg: p.black, Bg: t.Either(0xf7d560, 221), Bold: true},
		words.Won:       {Fg: p.black, Bg: t.Either(0x86eba4, 120), Bold: true},
		words.Pushed:    {Fg: p.face, Bg: t.Either(0x46545c, 239), Bold: true},
		words.Lost:      {Fg: p.face, Bg: t.Either(0x8f1a24, 88), Bold: true},
	}
	if p.outlined {
		p.useBasicColours(t)
	}
	return p
}

func (p *palette) useBasicColours(t *theme.Theme) {
	p.print = t.Tone(words.Info)
	p.softPrint = t.Muted
	p.red = t.Tone(words.Loss).Fg
	p.badge = canvas.Style{Bold: true}
	p.turn = t.Tone(words.Player).Strong()
	p.banners = [...]canvas.Style{
		words.Blackjack: t.Tone(words.Info), words.Won: t.Tone(words.Win), words.Pushed: {}, words.Lost: t.Tone(words.Loss),
	}
	for i := range p.banners {
		p.banners[i].Bold = true
		p.banners[i].Reverse = true
	}
}

// toned returns the style of a badge with that meaning.
func (p *palette) toned(tone words.Tone) canvas.Style { return p.theme.Tone(tone).Strong().On(p.dark) }

// pixels sets a cell's upper and lower half. A half without a colour stays as it is.
func (b brush) pixels(x, y int, upper, lower canvas.Color) {
	switch {
	case upper == 0 && lower == 0:
	case upper == lower:
		b.canvas.Set(x, y, " ", canvas.Style{Bg: upper})
	case upper == 0:
		b.canvas.Set(x, y, "▄", canvas.Style{Fg: lower})
	default:
		b.canvas.Set(x, y, "▀", canvas.Style{Fg: upper, Bg: lower})
	}
}

// sprite is a small picture, two of whose rows make one of cells. Its bytes name colours.
type sprite []string

func (s sprite) size() (width, height int) { return len(s[0]), (len(s) + 1) / 2 }

// stamp draws a sprite. A byte that colours does not have is left out.
func (b brush) stamp(x, y int, s sprite, colours map[byte]canvas.Color) {
	for row := 0; row < len(s); row += 2 {
		for column := range len(s[row]) {
			var lower canvas.Color
			if row+1 < len(s) {
				lower = colours[s[row+1][column]]
			}
			b.pixels(x+column, y+row/2, colours[s[row][column]], lower)
		}
	}
}

// box draws an area's edge as a line.
func (b brush) box(area canvas.Rect, style canvas.Style) {
	right, bottom := area.Right()-1, area.Bottom()-1
	b.canvas.Fill(area.Row(0), "─", style)
	b.canvas.Fill(area.Row(area.H-1), "─", style)
	b.canvas.Fill(canvas.Rect{X: area.X, Y: area.Y, W: 1, H: area.H}, "│", style)
	b.canvas.Fill(canvas.Rect{X: right, Y: area.Y, W: 1, H: area.H}, "│", style)
	b.canvas.Set(area.X, area.Y, "╭", style)
	b.canvas.Set(right, area.Y, "╮", style)
	b.canvas.Set(area.X, bottom, "╰", style)
	b.canvas.Set(right, bottom, "╯", style)
}
