// Package felt draws a blackjack table on a canvas: the cloth and its rail, cards,
// chips and the result, as large as the room allows. Start at [Scene.Draw].
package felt

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/theme"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Scene is a table at one moment, as one player sees it.
type Scene struct {
	Round blackjack.View
	// Own are the player's seats, which are neighbours. Someone who only watches has none.
	Own []int
	// Names has the name of every seat, where others play too.
	Names []string
	// Rules are printed on the cloth. So are Title, and Placard a phrase each, until there are cards.
	Rules   blackjack.Rules
	Title   string
	Placard []string
	// HouseRules are named in place of the payout, as they may pay otherwise than Rules.
	HouseRules []string
	// Bets wait in the betting circles until there are cards, and Sides below them.
	Bets  []money.Cents
	Sides []blackjack.SideBet
	// Only is the circle, from 1, that is being changed alone, or 0.
	Only int
	// Shoe is not drawn if it has no size.
	Shoe Shoe
	// Corner is written at the top left, in the first of its forms that fits.
	Corner []string
	// Verdict, unless it is zero, is shown as a banner.
	Verdict words.Verdict
	Motion  Motion
	// Bare leaves out totals and stakes, for a drill that asks about the cards.
	Bare bool
}

// Shoe is how many cards are left, and of how many.
type Shoe struct{ Left, Size int }

// Drawn says what became of a scene.
type Drawn struct {
	// HidCards is set if a card that is face up found no room.
	HidCards bool
	// Parts are the areas of all that lies on the cloth. No two overlap.
	Parts []canvas.Rect
	// Circles are where the betting circles of several spots lie.
	Circles []canvas.Rect
}

// Draw fills an area with the table. The area's last row is the rail, on which a tray may lie.
func (s Scene) Draw(c *canvas.Canvas, t *theme.Theme, area canvas.Rect) Drawn {
	d := &drawing{Scene: s, brush: newBrush(c, t)}
	cloth := newCloth(area)
	cloth.draw(d.brush)
	p := newPlan(cloth, len(s.others()), len(s.Own))

	drawCorner(d, p.corner)
	drawRack(d, p.rack)
	drawShoe(d, p.shoe)
	drawBand(d, p.band, p.extras.Empty())
	if len(s.Round.Seats) == 0 {
		drawPlacard(d, p.placard)
	} else {
		drawDealer(d, p.dealer, p.size)
	}
	drawOthers(d, p)
	drawOwn(d, p.own, p.extras, p.size)
	d.centre(p.extras, extraStakes(d))
	drawSlide(d, p.shoe, area)
	return d.Drawn
}

// HidesCards reports whether a card would find no room, were the scene drawn in an area.
func (s Scene) HidesCards(area canvas.Rect) bool {
	// Outlines take the same room, and on a canvas of no size nothing is painted.
	outline := palettes()[theme.Outline].theme
	return s.Draw(canvas.New(0, 0, &outline.Inks), outline, area).HidCards
}

// drawing is a scene on its way to a canvas.
type drawing struct {
	Scene
	Drawn
	brush
	// landing is where the card that slides will lie, once its hand has been drawn.
	landing canvas.Rect
}

// take notes that something lies in an area.
func (d *drawing) take(area canvas.Rect) { d.Parts = append(d.Parts, area) }

// centre writes the first form that fits in the middle of a row, and reports whether one did.
func (d *drawing) centre(row canvas.Rect, forms []label) bool {
	form, fits := fitting(forms, row)
	if fits {
		d.put(row.Centred(form.width(), 1), form)
	}
	return fits
}

func (d *drawing) put(at canvas.Rect, l label) {
	d.take(canvas.Rect{X: at.X, Y: at.Y, W: l.width(), H: 1})
	l.draw(d.canvas, at.X, at.Y)
}

// others returns the seats that are not the player's, from the one that plays after them.
// Names are known before the bets are, so the table keeps its shape as those arrive.
func (s Scene) others() []int {
	count := max(len(s.Names), len(s.Round.Seats))
	first := 0
	if len(s.Own) > 0 {
		first = s.Own[0]
	}
	var seats []int
	for i := range count {
		if seat := (first + i) % count; !slices.Contains(s.Own, seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (s Scene) seat(i int) blackjack.SeatView {
	if i >= len(s.Round.Seats) {
		return blackjack.SeatView{}
	}
	return s.Round.Seats[i]
}

// heldHand is a hand, and its place in the round.
type heldHand struct {
	blackjack.Hand
	seat, index int
}

func (s Scene) handsOf(seats ...int) []heldHand {
	var hands []heldHand
	for _, seat := range seats {
		for i, hand := range s.seat(seat).Hands {
			hands = append(hands, heldHand{hand, seat, i})
		}
	}
	return hands
}

// inTurn reports whether the round is at a hand.
func (s Scene) inTurn(h heldHand) bool {
	asking := s.Round.Phase >= blackjack.PhaseEarlySurrender && s.Round.Phase <= blackjack.PhasePlay
	return asking && s.Round.Seat == h.seat && s.Round.Hand == h.index && h.Outcome == 0
}
