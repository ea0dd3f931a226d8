package felt

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// HandCase is the rare hands of a [TrophyTable].
type HandCase struct {
	Caption
	Hands []RareHand
}

// RareHand is a hand that is worth naming. Without cards it has yet to be held, and shows its goal.
type RareHand struct {
	Name, Goal, When string
	// Cards are those of each hand that made it, and Telling are the ones to show as full cards.
	Cards   [][]deck.Card
	Telling []deck.Card
}

func (p *palette) handCase(c HandCase, size scale, width int) exhibit {
	var hands []exhibit
	each := width / len(c.Hands)
	for _, hand := range c.Hands {
		if size == grand {
			hands = append(hands, p.fannedHand(hand, each))
		} else {
			hands = append(hands, p.listedHand(hand, width))
		}
	}
	if size == grand {
		return stacked(1, p.caption(c.Caption, width), abreast(each, 0, hands...))
	}
	return stacked(0, p.caption(c.Caption, width), stacked(0, hands...))
}

// handWords returns a hand's name, and under it when it was held or else how to make it.
func (p *palette) handWords(hand RareHand, width int) (name label, rest []label) {
	if len(hand.Cards) == 0 {
		return plain("☆ "+hand.Name, p.softPrint), wrapped(hand.Goal, p.plateFor(Plaque{}).small, width)
	}
	return join(plain("★", p.print), plain(hand.Name, canvas.Style{Bold: true})), wrapped(hand.When, p.softPrint, width)
}

// fannedHand is full cards above a name. A hand that has yet to be held lies face down.
func (p *palette) fannedHand(hand RareHand, width int) exhibit {
	cards := hand.Telling
	if len(cards) == 0 {
		cards = make([]deck.Card, 3)
	}
	room := width - 1 - medium.Width
	cards = cards[:min(len(cards), room/cornerWidth+1)]
	step := min(medium.closeStep(), room/max(len(cards)-1, 1))
	fan := exhibit{medium.Height, func(b brush, area canvas.Rect) {
		left := area.Centred(medium.Width+step*(len(cards)-1), 1).X
		for i, card := range cards {
			at := canvas.Rect{X: left + i*step, Y: area.Y, W: medium.Width, H: medium.Height}
			b.card(at, card, cardLook{covered: i+1 < len(cards), covering: i > 0})
		}
	}}
	name, rest := p.handWords(hand, width-2)
	return stacked(0, fan, centredLabels(append([]label{name}, rest...)...))
}

// listedHand is a name with small cards beside it, or below it where they need the room.
func (p *palette) listedHand(hand RareHand, width int) exhibit {
	const indent, cardRows = 2, 2
	name, rest := p.handWords(hand, width-indent)
	wordsWidth := max(name.width(), indent+text.Width(hand.When))
	cards, top := p.smallCards(hand.Cards, width-wordsWidth-1), 0
	if slices.ContainsFunc(cards, func(s span) bool { return s.text == "…" }) {
		cards, top = p.smallCards(hand.Cards, width-indent), 1+len(rest)
	}
	return exhibit{max(1+len(rest), top+cardRows), func(b brush, area canvas.Rect) {
		name.draw(b.canvas, area.X, area.Y)
		for i, l := range rest {
			l.draw(b.canvas, area.X+indent, area.Y+1+i)
		}
		x := area.Right() - cards.width()
		for _, card := range cards {
			if card.style.Bg != 0 {
				b.canvas.Text(x, area.Y+top+1, strings.Repeat("▀", text.Width(card.text)), canvas.Style{Fg: card.style.Bg})
			}
			x = b.canvas.Text(x, area.Y+top, card.text, card.style)
		}
	}}
}

// smallCards returns the top row of cards that lie apart, or overlap, or else are cut short with an ellipsis.
func (p *palette) smallCards(hands [][]deck.Card, width int) label {
	var apart, overlapping label
	for _, hand := range hands {
		if len(apart) > 0 {
			apart, overlapping = append(apart, span{text: " "}), append(overlapping, span{text: " "})
		}
		for i, card := range hand {
			face, ink := words.Face(card), p.suitInk(card.Suit)
			apart = join(apart, plain(text.Pad(face, cornerWidth), ink.On(p.face)))
			overlapping = append(overlapping, span{face, ink.On(p.paper(i%2 == 1))})
		}
	}
	if form, fits := fitting([]label{apart, overlapping}, canvas.Rect{W: width, H: 1}); fits {
		return form
	}
	for len(overlapping) > 0 && overlapping.width() >= width {
		overlapping = overlapping[:len(overlapping)-1]
	}
	return append(overlapping, span{"…", p.softPrint})
}
