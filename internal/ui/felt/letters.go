package felt

import (
	"strings"
	"unicode"
)

// alphabet has capitals five pixels high, with a blank between their rows.
//
//lang:english These are pixels.
var alphabet = map[rune]string{
	'A': ".xx. x..x xxxx x..x x..x", 'B': "xxx. x..x xxx. x..x xxx.", 'C': ".xxx x... x... x... .xxx",
	'D': "xxx. x..x x..x x..x xxx.", 'E': "xxxx x... xxx. x... xxxx", 'F': "xxxx x... xxx. x... x...",
	'G': ".xxx x... x.xx x..x .xxx", 'H': "x..x x..x xxxx x..x x..x", 'I': "xxx .x. .x. .x. xxx",
	'J': "..xx ...x ...x x..x .xx.", 'K': "x..x x.x. xx.. x.x. x..x", 'L': "x... x... x... x... xxxx",
	'M': "x...x xx.xx x.x.x x...x x...x", 'N': "x..x xx.x x.xx x..x x..x", 'O': ".xx. x..x x..x x..x .xx.",
	'P': "xxx. x..x xxx. x... x...", 'Q': ".xx. x..x x..x x.x. .x.x", 'R': "xxx. x..x xxx. x.x. x..x",
	'S': ".xxx x... .xx. ...x xxx.", 'T': "xxxxx ..x.. ..x.. ..x.. ..x..", 'U': "x..x x..x x..x x..x .xx.",
	'V': "x...x x...x x...x .x.x. ..x..", 'W': "x...x x...x x.x.x x.x.x .x.x.", 'X': "x..x x..x .xx. x..x x..x",
	'Y': "x...x .x.x. ..x.. ..x.. ..x..", 'Z': "xxxx ...x .xx. x... xxxx",
}

func canLetter(capitals string) bool {
	return !strings.ContainsFunc(capitals, func(r rune) bool { return r != ' ' && alphabet[r] == "" })
}

// lacksLetters reports whether capitals would lose a letter, and not only their punctuation.
func lacksLetters(capitals string) bool {
	return strings.ContainsFunc(capitals, func(r rune) bool { return unicode.IsLetter(r) && alphabet[r] == "" })
}

// lettered returns capitals as a sprite whose ink is x. Any other character is a blank.
func lettered(capitals string) sprite {
	rows := make(sprite, 5)
	for i, capital := range capitals {
		shape, known := alphabet[capital]
		if !known {
			shape = ".. .. .. .. .."
		}
		for row, pixels := range strings.Fields(shape) {
			if i > 0 {
				rows[row] += "."
			}
			rows[row] += pixels
		}
	}
	return rows
}
