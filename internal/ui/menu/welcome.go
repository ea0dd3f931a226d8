package menu

import (
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

const motto lang.Phrase = "casino blackjack, for play money"

var (
	ace  = deck.Card{Rank: deck.Ace, Suit: deck.Spades}
	king = deck.Card{Rank: deck.King, Suit: deck.Hearts}
)

// drawWelcome draws the title screen: the logo on the felt, with the sheet's panel below it.
// The logo's place depends only on the window, so that it stays still from one question to the next.
func (s *sheet) drawWelcome(f *term.Frame) {
	// The logo leaves so many rows for the panel, and the whole is no taller than tallest.
	const panelRoom, tallest = 12, 44
	window := f.Bounds()
	body := window
	body.H--
	drawFelt(f, body)
	DrawFooter(f, window.Inset(1, 0).Row(window.H-1), "", s.keys)
	area := body
	if body.W >= NarrowWidth {
		area = body.Inset(2, 1)
	}
	area = area.Centred(area.W, tallest)
	name := largestLogo(f.Charset, area.W-2, min(area.H-panelRoom-1, area.H/3))
	air := max(area.H-panelRoom-name.height(), 0) / 4
	name.draw(f, area.Row(air))
	below := air + name.height() + min(air, 1)
	if row, width := area.Row(below), text.Width(motto.String()); row.W >= width {
		f.Text(row.Centred(width, 1).X, row.Y, motto.String(), canvas.Style{})
	}
	below += 1 + min(air+body.W/NarrowWidth, 2)
	area.Y, area.H = area.Y+below, area.H-below
	p := s.plan(f, area)
	box := area.Centred(p.width+2, p.height())
	box.Y = min(box.Y, area.Y+air)
	drawBlackjack(f, area, box)
	s.draw(f, p, box)
}

// drawBlackjack lays an ace and a king on either side of a box, if the area has room for them.
func drawBlackjack(f *term.Frame, area, box canvas.Rect) {
	room := box.X - area.X
	// A card may stand taller than the box, as far as the window is free below it.
	size := felt.LargestCard(room*2/3, area.Bottom()-box.Y-2)
	if size.Height < box.H {
		size = felt.LargestCard(room-2, min(box.H, area.H))
	}
	if size.Width+2 > room || size.Height > area.H {
		return
	}
	gap := min((room-size.Width+1)/2, size.Width/2)
	y := box.Y + max(box.H-size.Height, 0)/2
	felt.DrawCard(f.Canvas, f.Theme, box.X-gap-size.Width, y, size, ace)
	felt.DrawCard(f.Canvas, f.Theme, box.Right()+gap, y, size, king)
}
