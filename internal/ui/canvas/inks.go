package canvas

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/fatih/color"
)

// Inks say what the basic colour codes in a text look like. The zero Inks leave them to the terminal.
type Inks struct {
	// Plain is text with no code, and the background of a blank canvas.
	Plain Style
	// Faint, if it is set, is the colour of faint text.
	Faint Color
	// Fg and Bg stand in for the eight basic colours, from black to white.
	Fg, Bg [8]Color
	// Deep, where it is set, stands in for a basic colour that is faint too, in blocks but not in text.
	// It also does so on the backgrounds, which are light.
	Deep [8]Color
}

// pen is the codes that are in force. Its colours are numbered.
type pen Style

func (p *pen) apply(code string) {
	if code == "" {
		return
	}
	for parameter := range strings.SplitSeq(code[len("\x1b["):len(code)-len("m")], ";") {
		number, _ := strconv.Atoi(parameter) // An empty one means 0.
		switch a := color.Attribute(number); {
		case a == color.Reset:
			*p = pen{}
		case a == color.Bold:
			p.Bold = true
		case a == color.Faint:
			p.Faint = true
		case a == color.ResetBold:
			p.Bold, p.Faint = false, false
		case a == color.ReverseVideo || a == color.ResetReversed:
			p.Reverse = a == color.ReverseVideo
		case a >= color.FgBlack && a <= color.FgWhite:
			p.Fg = Numbered(uint8(a - color.FgBlack))
		case a >= color.BgBlack && a <= color.BgWhite:
			p.Bg = Numbered(uint8(a - color.BgBlack))
		}
	}
}

// isArea reports whether a run is only block elements, and so is no text.
func isArea(run string) bool {
	return !strings.ContainsFunc(run, func(r rune) bool { return r < '▀' || r > '▟' })
}

func (inks *Inks) style(p pen, area bool) Style {
	style := Style(p)
	if n, ok := p.Fg.Number(); ok {
		style.Fg = cmp.Or(inks.Fg[n], p.Fg)
		if (p.Faint && area) || p.Bg != 0 {
			style.Fg = cmp.Or(inks.Deep[n], style.Fg)
		}
	}
	if n, ok := p.Bg.Number(); ok {
		style.Bg = cmp.Or(inks.Bg[n], p.Bg)
	}
	if p.Faint && inks.Faint != 0 {
		style.Faint = false
		style.Fg = cmp.Or(style.Fg, inks.Faint)
	}
	return style
}
