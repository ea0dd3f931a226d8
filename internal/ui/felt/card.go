package felt

import (
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// CardSize is how many cells a card takes.
type CardSize struct {
	Width, Height int
	// air is how many rows a table needs beside two such cards, so as not to look cramped.
	air int
}

var (
	medium = CardSize{Width: 7, Height: 5, air: 4}
	small  = CardSize{Width: 5, Height: 3, air: 3}
	// sizes are those that cards are drawn in, from the largest.
	sizes = []CardSize{{19, 13, 14}, {13, 9, 10}, {11, 7, 7}, medium, {5, 4, 3}, small}
	// written stands for cards as a line of text.
	written = CardSize{Width: 3, Height: 1}
)

const (
	// cornerWidth is the least of a card that must show: its edge, and a rank of two figures.
	cornerWidth = 3
	// A card of so many rows has its pips, or its picture.
	pipRows = 7
)

// openStep is how far apart cards lie side by side.
func (s CardSize) openStep() int { return s.Width + 1 + s.Width/12 }

// closeStep is how far apart overlapping cards look best.
func (s CardSize) closeStep() int { return min(s.Width/3+2, s.Width-2, 6) }

// LargestCard returns the largest size of card that fits, or else the smallest.
func LargestCard(width, height int) CardSize {
	for _, size := range sizes {
		if size.Width <= width && size.Height <= height {
			return size
		}
	}
	return small
}

// DrawCard draws one card. The zero Card lies face down.
func DrawCard(c *canvas.Canvas, t *theme.Theme, x, y int, size CardSize, card deck.Card) {
	newBrush(c, t).card(canvas.Rect{X: x, Y: y, W: size.Width, H: size.Height}, card, cardLook{})
}

// cardLook is how a card lies.
type cardLook struct {
	dim bool
	// covered says that another card will leave only its corner, and covering that it lies on one.
	covered, covering bool
	// edge is the colour of an outline.
	edge words.Tone
}

func (b brush) card(area canvas.Rect, card deck.Card, look cardLook) {
	inner := area.Inset(1, 0)
	switch {
	case b.outlined:
		edge := b.theme.Tone(look.edge)
		edge.Faint = look.dim
		b.canvas.Fill(area, " ", canvas.Style{})
		b.box(area, edge)
		inner = area.Inset(1, 1)
	case card == deck.Card{}:
		b.cardBack(area)
		return
	default:
		b.canvas.Paint(area, b.paper(look.dim))
		if look.covering {
			b.canvas.Fill(canvas.Rect{X: area.X, Y: area.Y, W: 1, H: area.H}, "▏", canvas.Style{Fg: b.cardEdge})
		}
	}
	if card == (deck.Card{}) {
		b.canvas.Fill(inner, "░", b.theme.Tone(words.Dealer))
		return
	}
	b.cardFace(area, inner, card, look)
}

func (p *palette) paper(dim bool) canvas.Color {
	if dim {
		return p.dimFace
	}
	return p.face
}

func (p *palette) suitInk(suit deck.Suit) canvas.Style {
	if suit.Red() {
		return canvas.Style{Fg: p.red, Bold: true}
	}
	return canvas.Style{Fg: p.black, Bold: true}
}

// cardFace writes the corners, and what room is left between them.
func (b brush) cardFace(area, inner canvas.Rect, card deck.Card, look cardLook) {
	rank, suit, ink := words.Rank(card.Rank), card.Suit.Symbol(), b.suitInk(card.Suit)
	if inner.H == 1 {
		b.canvas.Text(inner.X, inner.Y, rank+suit, ink)
		return
	}
	b.canvas.Text(inner.X, inner.Y, rank, ink)
	// Beside the first row of pips, the corner's suit would look like one more.
	crowded := area.H == pipRows && card.Rank > deck.Ace && card.Rank <= deck.Ten
	if look.covered || (inner.H >= medium.Height && !crowded) {
		b.canvas.Text(inner.X, inner.Y+1, suit, ink)
	}
	if look.covered {
		return
	}
	if inner.H > 2 {
		b.canvas.Text(inner.Right()-text.Width(rank), inner.Bottom()-1, rank, ink)
	}
	switch {
	case area.H >= pipRows && inner.H >= medium.Height:
		if !crowded {
			b.canvas.Text(inner.Right()-1, inner.Bottom()-2, suit, ink)
		}
		b.cardPicture(area, card, look.dim)
	case inner.H == medium.Height && card.Rank > deck.Ten:
		b.canvas.Text(inner.X+inner.W/2, inner.Y+2, courtSigns[card.Rank], ink)
	case inner.H == medium.Height:
		b.canvas.Text(inner.X+inner.W/2, inner.Y+2, suit, ink)
	case inner.H == 2:
		b.canvas.Text(inner.Right()-1, inner.Y+1, suit, ink)
	case inner.W == cornerWidth:
		b.canvas.Text(inner.X, inner.Y+1, suit, ink)
	default:
		b.canvas.Text(inner.X+inner.W/2, inner.Y+1, suit, ink)
	}
}

// cardBack weaves a pattern inside a white border.
func (b brush) cardBack(area canvas.Rect) {
	colourAt := func(x, pixelRow int) canvas.Color {
		fromSide, fromEnd := min(x, area.W-1-x), min(pixelRow, 2*area.H-1-pixelRow)
		switch {
		case fromSide == 0 || fromEnd == 0:
			return b.face
		case fromSide > 1 && fromEnd > 1 && (x+pixelRow)%2 == 0 && area.H >= pipRows:
			return b.backPattern
		}
		return b.back
	}
	for y := range area.H {
		for x := range area.W {
			b.pixels(area.X+x, area.Y+y, colourAt(x, 2*y), colourAt(x, 2*y+1))
		}
	}
	if area.H < pipRows {
		b.canvas.Fill(area.Inset(1, 1), "╳", canvas.Style{Fg: b.backPattern})
	}
}

// writtenCards returns cards as text, with their suits or without.
func (p *palette) writtenCards(cards []deck.Card, suits bool) label {
	var l label
	for i, card := range cards {
		face := span{words.Rank(card.Rank), p.badge}
		if card.Suit.Red() {
			face.style = p.toned(words.Loss)
		}
		if suits {
			face.text += card.Suit.Symbol()
		}
		if card == (deck.Card{}) {
			face = span{"░░", p.toned(words.Dealer)}
		}
		if i > 0 {
			l = append(l, span{" ", p.badge})
		}
		l = append(l, face)
	}
	return l
}
