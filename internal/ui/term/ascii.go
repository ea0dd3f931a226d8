package term

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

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

// ToASCII rewrites s in ASCII, one cell for one cell. A Latin letter loses its accents.
// Any other character that has no stand-in becomes a question mark in each of its cells.
func ToASCII(s string) string {
	var b strings.Builder
	for glyph := range text.Characters(s) {
		if len(glyph) == 1 && glyph[0] < utf8.RuneSelf || glyph == "\r\n" {
			b.WriteString(glyph)
		} else if ascii, ok := asciiFor[glyph]; ok {
			b.WriteByte(ascii)
		} else if letter, ok := unaccented(glyph); ok {
			b.WriteByte(letter)
		} else {
			b.WriteString(strings.Repeat("?", text.Width(glyph)))
		}
	}
	return b.String()
}

// unaccented returns the ASCII letter under the accents of a glyph, if there is one.
func unaccented(glyph string) (letter byte, ok bool) {
	letter = norm.NFD.String(glyph)[0]
	return letter, letter < utf8.RuneSelf && unicode.IsLetter(rune(letter)) && text.Width(glyph) == 1
}
