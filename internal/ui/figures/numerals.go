package figures

import "strings"

// numerals are three rows tall, in half blocks.
var numerals = map[rune][3]string{
	'0': {"█▀█", "█ █", "▀▀▀"},
	'1': {"▄█ ", " █ ", "▀▀▀"},
	'2': {"▀▀█", "█▀▀", "▀▀▀"},
	'3': {"▀▀█", " ▀█", "▀▀▀"},
	'4': {"█ █", "▀▀█", "  ▀"},
	'5': {"█▀▀", "▀▀█", "▀▀▀"},
	'6': {"█▀▀", "█▀█", "▀▀▀"},
	'7': {"▀▀█", "  █", "  ▀"},
	'8': {"█▀█", "█▀█", "▀▀▀"},
	'9': {"█▀█", "▀▀█", "▀▀▀"},
	',': {" ", " ", "▌"},
	'.': {" ", " ", "▀"},
	'€': {"€", " ", " "},
	'%': {"%", " ", " "},
}

// Numerals writes a figure in type that is three rows tall.
func Numerals(figure string) []string {
	lines := make(block, 3)
	for row := range lines {
		var glyphs []string
		for _, character := range figure {
			glyphs = append(glyphs, numerals[character][row])
		}
		lines[row] = strings.Join(glyphs, " ")
	}
	return lines
}
