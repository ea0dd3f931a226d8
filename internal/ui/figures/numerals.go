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

// large writes a figure in numerals.
func large(figure string) block {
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
