package felt

import (
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
)

// pipPatterns have three columns, as a real card's do.
var pipPatterns = map[deck.Rank][]string{
	deck.Ace:   {" x "},
	deck.Two:   {" x ", " x "},
	deck.Three: {" x ", " x ", " x "},
	deck.Four:  {"x x", "x x"},
	deck.Five:  {"x x", " x ", "x x"},
	deck.Six:   {"x x", "x x", "x x"},
	deck.Seven: {"x x", " x ", "x x", "   ", "x x"},
	deck.Eight: {"x x", " x ", "x x", " x ", "x x"},
	deck.Nine:  {"x x", "x x", " x ", "x x", "x x"},
	deck.Ten:   {"x x", " x ", "x x", "   ", "x x", " x ", "x x"},
}

// shortTen is for a card with no room for the usual pattern.
var shortTen = []string{"x x", "x x", "x x", "x x", "x x"}

var courtSigns = map[deck.Rank]string{deck.Jack: "♞", deck.Queen: "♛", deck.King: "♚"}

// In these sprites, x is the suit's colour, g is gold, f is a face, w a beard, and k is black.
var (
	smallSuits = map[deck.Suit]sprite{
		deck.Spades:   {"..x..", ".xxx.", "xxxxx", "xxxxx", "..x..", ".xxx."},
		deck.Hearts:   {".x.x.", "xxxxx", "xxxxx", "xxxxx", ".xxx.", "..x.."},
		deck.Diamonds: {"..x..", ".xxx.", "xxxxx", "xxxxx", ".xxx.", "..x.."},
		deck.Clubs:    {".xxx.", ".xxx.", "xx.xx", "xxxxx", "..x..", ".xxx."},
	}
	mediumSuits = map[deck.Suit]sprite{
		deck.Spades:   {".......", "...x...", "..xxx..", ".xxxxx.", "xxxxxxx", "xxxxxxx", "xx.x.xx", "...x...", "..xxx..", "......."},
		deck.Hearts:   {".......", ".xx.xx.", "xxxxxxx", "xxxxxxx", "xxxxxxx", ".xxxxx.", "..xxx..", "...x...", ".......", "......."},
		deck.Diamonds: {".......", "...x...", "..xxx..", ".xxxxx.", "xxxxxxx", ".xxxxx.", "..xxx..", "...x...", ".......", "......."},
		deck.Clubs:    {".......", "..xxx..", "..xxx..", "...x...", "xx.x.xx", "xxxxxxx", "xx.x.xx", "...x...", "..xxx..", "......."},
	}
	largeSuits = map[deck.Suit]sprite{
		deck.Spades:   {"....x....", "...xxx...", "..xxxxx..", ".xxxxxxx.", "xxxxxxxxx", "xxxxxxxxx", "xxxxxxxxx", ".xx.x.xx.", "....x....", "...xxx..."},
		deck.Hearts:   {".........", ".xxx.xxx.", "xxxxxxxxx", "xxxxxxxxx", "xxxxxxxxx", ".xxxxxxx.", "..xxxxx..", "...xxx...", "....x....", "........."},
		deck.Diamonds: {"....x....", "...xxx...", "..xxxxx..", ".xxxxxxx.", "xxxxxxxxx", "xxxxxxxxx", ".xxxxxxx.", "..xxxxx..", "...xxx...", "....x...."},
		deck.Clubs:    {"...xxx...", "..xxxxx..", "..xxxxx..", ".x.xxx.x.", "xxx.x.xxx", "xxxxxxxxx", "xxxxxxxxx", ".xx.x.xx.", "....x....", "...xxx..."},
	}
	smallCourts = map[deck.Rank]sprite{
		deck.Jack:  {".....", "...g.", "xxxxx", "gfffg", "gkfkg", ".fff.", "xxgxx", "xxgxx", "xxgxx", "xxgxx"},
		deck.Queen: {".....", ".g.g.", ".ggg.", "xfffx", "xkfkx", "xfffx", "xxfxx", "xgggx", "xxgxx", "xxxxx"},
		deck.King:  {".....", "g.g.g", "ggggg", "fffff", "fkfkf", "fffff", "wwwww", "xwwwx", "xxwxx", "xgggx"},
	}
	mediumCourts = map[deck.Rank]sprite{
		deck.Jack:  {".......", "....g..", ".xxxxx.", ".gfffg.", ".gkfkg.", "..fff..", ".xxgxx.", "xxxgxxx", "xxxgxxx", "xxxgxxx"},
		deck.Queen: {".......", "..g.g..", "..ggg..", ".xfffx.", ".xkfkx.", ".xfffx.", ".xxfxx.", "xxgggxx", "xxxgxxx", "xxxxxxx"},
		deck.King:  {".......", ".g.g.g.", ".ggggg.", ".fffff.", ".fkfkf.", ".fffff.", ".wwwww.", "xxwwwxx", "xxxwxxx", "xxgggxx"},
	}
	largeCourts = map[deck.Rank]sprite{
		deck.Jack: {
			"...........", "........gg.", ".......gg..", "..xxxxxxx..", ".xxxxxxxxx.", "..ggggggg..", "..gfffffg..", "..gfkfkfg..", "..gfffffg..",
			"..ggfffgg..", "....fff....", "..xwwwwwx..", ".xxxwwwxxx.", "xxxxxgxxxxx", "xgxxxxxxxgx", "xgxxxgxxxgx", "xgxxxxxxxgx", "xgxxxgxxxgx",
		},
		deck.Queen: {
			"...........", ".....g.....", "...g.g.g...", "...ggggg...", "..xggxggx..", "..xfffffx..", ".xxfkfkfxx.", ".xxfffffxx.", ".xxffrffxx.",
			".xxxfffxxx.", ".xx..f..xx.", "..xgfffgx..", ".xxxgggxxx.", "xxxxxgxxxxx", "xxgxxxxxgxx", "xxxgxxxgxxx", "xxxxgxgxxxx", "xxxxxgxxxxx",
		},
		deck.King: {
			"...........", "..g..g..g..", "..gg.g.gg..", "..ggggggg..", "..gxgxgxg..", "..wfffffw..", "..wfkfkfw..", "..wfffffw..", "..wwwwwww..",
			"..wwwkwww..", "...wwwww...", ".xxxwwwxxx.", "xxgxxwxxgxx", "xxgxxxxxgxx", "xxxgxxxgxxx", "xxxxgggxxxx", "xxxxxgxxxxx", "xxxxxxxxxxx",
		},
	}
)

// cardPicture draws the middle of a large card: its pips, a large suit for an ace, or a portrait.
func (b brush) cardPicture(card canvas.Rect, c deck.Card, dim bool) {
	ink := b.suitInk(c.Suit)
	area := card.Inset(cornerWidth, 1)
	switch {
	case c.Rank > deck.Ten:
		b.portrait(area, c, dim)
	case c.Rank == deck.Ace && !b.outlined:
		b.stampCentred(area, map[byte]canvas.Color{'x': ink.Fg}, largeSuits[c.Suit], mediumSuits[c.Suit], smallSuits[c.Suit])
	default:
		b.pips(area, c)
	}
}

func (b brush) pips(area canvas.Rect, c deck.Card) {
	// The larger a card, the wider its margins.
	const leastWidth = 5
	margin := min((area.W-leastWidth)/2, 2)
	area = area.Inset(margin, margin)
	pattern := pipPatterns[c.Rank]
	if len(pattern) > area.H {
		pattern = shortTen
	}
	for i, row := range pattern {
		y := area.Y + area.H/2
		if len(pattern) > 1 {
			// Rounding from the middle keeps the pattern the same both ways up.
			y += (2*i - len(pattern) + 1) * (area.H - 1) / (2 * (len(pattern) - 1))
		}
		for column, mark := range row {
			if mark == 'x' {
				b.canvas.Text(area.X+column*(area.W-1)/2, y, c.Suit.Symbol(), b.suitInk(c.Suit))
			}
		}
	}
}

func (b brush) portrait(area canvas.Rect, c deck.Card, dim bool) {
	ink := b.suitInk(c.Suit)
	if b.outlined {
		b.canvas.Text(area.X+area.W/2, area.Y+area.H/2, courtSigns[c.Rank], ink)
		return
	}
	panel := b.court
	if dim {
		panel = b.dimCourt
	}
	robe := b.red
	if !c.Suit.Red() {
		robe = b.blue
	}
	colours := map[byte]canvas.Color{'x': robe, 'g': b.gold, 'f': b.skin, 'k': b.black, 'w': b.beard, 'r': b.red, '.': panel}
	b.stampCentred(area, colours, largeCourts[c.Rank], mediumCourts[c.Rank], smallCourts[c.Rank])
}

// stampCentred draws the first sprite that fits.
func (b brush) stampCentred(area canvas.Rect, colours map[byte]canvas.Color, choices ...sprite) {
	for _, s := range choices {
		if width, height := s.size(); width <= area.W && height <= area.H {
			at := area.Centred(width, height)
			b.stamp(at.X, at.Y, s, colours)
			return
		}
	}
}
