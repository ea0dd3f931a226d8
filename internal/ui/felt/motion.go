package felt

import (
	"math"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// MotionKind is what moves. The zero MotionKind is nothing.
type MotionKind uint8

// The kinds of motion.
const (
	// Slide takes a card from the shoe to a hand.
	Slide MotionKind = iota + 1
	// Turn turns the hole card over.
	Turn
)

// Motion is a card on its way. The scene's round is as it was before, so a motion gives nothing away.
type Motion struct {
	Kind MotionKind
	// Seat and Hand are where a card slides to, as in an event.
	Seat, Hand int
	// Progress runs from 0 to 1.
	Progress float64
}

func (m Motion) slidesTo(seat, hand int) bool {
	return m.Kind == Slide && m.Seat == seat && m.Hand == hand
}

// drawSlide draws the card that is sliding, over all else. It slows as it lands.
func drawSlide(d *drawing, shoe, table canvas.Rect) {
	to := d.landing
	if to.Empty() {
		return
	}
	left := 1 - d.Motion.Progress
	eased := 1 - left*left
	between := func(from, to int) int { return from + int(math.Round(float64(to-from)*eased)) }
	at := to
	at.X = between(max(min(shoe.X, table.Right()-to.W), table.X), to.X)
	at.Y = between(table.Y, to.Y)
	d.movingCard(at, d.back)
}

// drawTurn narrows the hole card to its edge, and widens it again with its face up.
func drawTurn(d *drawing, at canvas.Rect) {
	colour := d.back
	if d.Motion.Progress > 0.5 {
		colour = d.face
	}
	narrowing := int(float64(at.W-1) / 2 * (1 - math.Abs(1-2*d.Motion.Progress)))
	d.movingCard(at.Inset(narrowing, 0), colour)
}

// movingCard has no pattern, which the eye could not follow and a slow line would have to carry.
func (b brush) movingCard(at canvas.Rect, colour canvas.Color) {
	if !b.outlined {
		b.canvas.Paint(at, colour)
	} else if at.W > 1 {
		b.card(at, deck.Card{}, cardLook{edge: words.Dealer})
	}
}
