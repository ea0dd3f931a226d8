package term

import (
	"strings"
	"unicode/utf8"

	"github.com/twentyone-cli/twentyone/internal/text"
)

// standIns gives, for each ASCII character, the glyphs it stands in for.
var standIns = map[byte]string{
	'+': "╭╮╰╯┌┐└┘├┤┬┴┼±╔╗╚╝┏┓┗┛✓✔", '|': "│┃║▏▎▍▕▐▌╏╎┆┊", '-': "─━═·−—–▔╌┄┈",
	'#': "░▓█▮▇▆▉▊▋■▚▞▙▛▜▟", ':': "▒", '=': "▅▄▀", '_': "▁▂▃", '.': "▯▖▗▘▝", '/': "╱", '\\': "╲",
	'>': "▸▶→›≥»", '<': "◂◀←‹≤«", '^': "↑▲▴", 'v': "↓▼▾",
	'~': "…≈", 'E': "€", 'x': "×✗✘╳", '*': "•●★☆✦◆◈❖", 'o': "○◯◎◉◇", ' ': "\u00a0", '\'': "‘’", '"': "“”",
	's': "♠", 'h': "♥", 'd': "♦", 'c': "♣", 'K': "♚♔", 'Q': "♛♕", 'J': "♞♘♝♗",
}

var asciiFor = func() map[string]byte {
	table := map[string]byte{}
	for ascii, glyphs := range standIns {
		for _, glyph := range glyphs {
			table[string(glyph)] = ascii
		}
	}
	return table
}()

// ToASCII rewrites s in ASCII, one cell for one cell. A character that has no
// stand-in becomes a question mark in each of its cells.
func ToASCII(s string) string {
	var b strings.Builder
	for glyph := range text.Characters(s) {
		if len(glyph) == 1 && glyph[0] < utf8.RuneSelf || glyph == "\r\n" {
			b.WriteString(glyph)
		} else if ascii, ok := asciiFor[glyph]; ok {
			b.WriteByte(ascii)
		} else {
			b.WriteString(strings.Repeat("?", text.Width(glyph)))
		}
	}
	return b.String()
}
