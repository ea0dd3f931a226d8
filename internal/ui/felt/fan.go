package felt

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// fan is one hand's cards, to be laid in a row.
type fan struct {
	cards []deck.Card
	look  cardLook
	// awaits says that a card is sliding to the end of the row.
	awaits bool
	// close keeps the cards overlapping even where there is room.
	close bool
}

func (d *drawing) fanOf(h heldHand, dim bool) fan {
	edge := words.Neutral
	if slices.Contains(d.Own, h.seat) {
		edge = words.Player
	}
	return fan{cards: h.Cards, look: cardLook{dim: dim, edge: edge}, awaits: d.Motion.slidesTo(h.seat, h.index)}
}

func (d *drawing) dealerFan() fan {
	f := fan{cards: d.Round.Dealer.Cards, look: cardLook{edge: words.Dealer}, awaits: d.Motion.slidesTo(blackjack.Dealer, 0)}
	didNotWin := func(h heldHand) bool { return h.Net <= 0 }
	f.look.dim = d.Verdict.Fortune != 0 && !slices.ContainsFunc(d.handsOf(d.Own...), didNotWin)
	if d.Round.HoleCard {
		f.cards = append(slices.Clone(f.cards), deck.Card{})
	}
	return f
}

// count is how many places the row has. It keeps two from the start.
func (f fan) count() int {
	if f.awaits {
		return max(len(f.cards)+1, 2)
	}
	return max(len(f.cards), 2)
}

// leastWidth is that of the cards with only their corners showing.
func (f fan) leastWidth(size CardSize) int { return (f.count()-1)*cornerWidth + size.Width }

// spread returns where the first card lies in an area, and how far apart the cards
// are. Two are centred, and later ones follow them, so a card moves only if it must.
func (f fan) spread(area canvas.Rect, size CardSize, leftmost int) (x, step int) {
	gaps := f.count() - 1
	step = size.openStep()
	closeStep := size.closeStep()
	if f.close || step+size.Width > area.W {
		step = closeStep
	}
	x = max(area.X+(area.W-step-size.Width)/2, leftmost)
	for _, narrower := range []int{closeStep, cornerWidth} {
		if gaps*step+size.Width > area.Right()-x && (step > closeStep || gaps*step+size.Width > area.Right()-leftmost) {
			step = narrower
		}
	}
	return min(x, area.Right()-gaps*step-size.Width), step
}

// lay draws a fan at the foot of an area, from leftmost on, where it must fit. It returns where the first card lies.
func (d *drawing) lay(f fan, area canvas.Rect, size CardSize, leftmost int) canvas.Rect {
	x, step := f.spread(area, size, leftmost)
	first := canvas.Rect{X: x, Y: area.Bottom() - size.Height, W: size.Width, H: size.Height}
	at := first
	for i, card := range f.cards {
		look := f.look
		look.covering = step < size.Width && i > 0
		look.covered = step < size.Width && i < len(f.cards)-1
		if card == (deck.Card{}) && d.Motion.Kind == Turn {
			drawTurn(d, at)
		} else {
			d.card(at, card, look)
		}
		at.X += step
	}
	if f.awaits {
		d.landing = at
	}
	d.take(canvas.Rect{X: x, Y: first.Y, W: (f.count()-1)*step + size.Width, H: size.Height})
	return first
}

// sizeFor returns the largest size, up to most, at which fans fit side by side in an area.
// Each takes at least so many columns.
func sizeFor(fans []fan, area canvas.Rect, most CardSize, leastColumn int) (size CardSize, fits bool) {
	for _, size := range sizes {
		width := -1
		for _, f := range fans {
			width += max(f.leastWidth(size), leastColumn) + 1
		}
		if size.Height <= min(most.Height, area.H) && width <= area.W {
			return size, true
		}
	}
	return written, false
}

// roomyColumn is the most that one of several hands is given, unless its cards need more.
func roomyColumn(size CardSize) int { return max(3*size.Width+3, 22) }

// columns divides an area among fans that fit it. They get equal shares where they can, so that hands keep their places.
func columns(fans []fan, area canvas.Rect, size CardSize, leastColumn int) []canvas.Rect {
	widths := make([]int, len(fans))
	spare := area.W + 1
	for i, f := range fans {
		widths[i] = max(f.leastWidth(size), leastColumn)
		spare -= widths[i] + 1
	}
	for ; spare > 0; spare-- {
		narrowest := slices.Index(widths, slices.Min(widths))
		if widths[narrowest] >= roomyColumn(size) && len(fans) > 1 {
			break
		}
		widths[narrowest]++
	}
	var all []canvas.Rect
	x := area.X + spare/2
	for _, width := range widths {
		all = append(all, canvas.Rect{X: x, Y: area.Y, W: width, H: area.H})
		x += width + 1
	}
	return all
}
