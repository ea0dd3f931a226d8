package felt

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
)

// plan divides the cloth. It depends only on the room and the number of seats, so
// nothing moves while a round is played. An area that finds no room is empty.
type plan struct {
	// size is that of the dealer's cards and the player's, unless they are too many.
	size CardSize

	corner, shoe, rack canvas.Rect
	dealer, placard    canvas.Rect
	// band lies between the dealer and the player. It has the printed rules, or the banner.
	band canvas.Rect
	// own holds the player's cards, with their labels in its last row. Extras is for insurance and side bets.
	own, extras canvas.Rect

	// The other players have a place each, at the sides. In a narrow window they share the strip.
	places []canvas.Rect
	// placeSize is that of the cards in those places.
	placeSize CardSize
	strip     canvas.Rect
}

const (
	// dealerLabelWidth is kept free, left of the dealer's cards.
	dealerLabelWidth = 12
	// A place at the side is at least this large.
	leastPlaceWidth, leastPlaceHeight = 16, 4
	// The shoe is drawn as a box of this size, with its label, or else as a gauge in one row.
	shoeWidth, shoeHeight = 14, 4
)

func newPlan(c cloth, others, spots int) plan {
	perSide := (others + 1) / 2
	stripRows := 0
	if others > 0 && (c.inner.W < middleWidth(medium)+2*leastPlaceWidth || c.inner.H <= perSide*leastPlaceHeight) {
		perSide = 0
		stripRows = stripHeight(c.inner, others)
	}
	p := plan{size: largestCards(c.inner, perSide > 0, stripRows)}
	rows := shareRows(c.inner.H-stripRows, p.size.Height)

	middle := c.inner.Inset(1, 0)
	if perSide > 0 {
		middle = c.inner.Centred(max(middleWidth(p.size), c.inner.W*2/5), c.inner.H)
	}
	y := c.inner.Y + rows.top
	next := func(across canvas.Rect, height int) canvas.Rect {
		y += height
		return c.fit(canvas.Rect{X: across.X, Y: y - height, W: across.W, H: height})
	}
	p.dealer = next(middle, p.size.Height)
	p.strip = next(middle, stripRows)
	p.band = next(middle, rows.band)

	// Several spots need the whole width, so the others then sit above them if they can.
	sides := canvas.Rect{X: c.inner.X, Y: c.inner.Y + 1, W: c.inner.W, H: c.inner.H - 1}
	const roomyPlaceHeight = 7
	if belowShoe := rows.top + shoeHeight; c.inner.H-belowShoe-rows.bottom >= perSide*roomyPlaceHeight && spots < 2 {
		sides.Y, sides.H = c.inner.Y+belowShoe, c.inner.H-belowShoe-rows.bottom
	}
	ownColumns := middle
	if spots > 1 && y-sides.Y >= perSide*leastPlaceHeight {
		sides.H = y - sides.Y
		ownColumns = c.inner.Inset(1, 0)
	}
	p.own = next(ownColumns, p.size.Height+rows.underCards+1)
	p.extras = next(ownColumns, min(rows.bottom, 1))
	if perSide > 0 {
		p.places = placesAround(c, sides, middle, others, p.size)
		p.placeSize = sizeAtPlaces(p.places, p.size)
	}
	p.placeShoe(c, rows.top)
	return p
}

// middleWidth is the least that the dealer and the player need between the other places.
// Two cards lie in its middle, with the dealer's label before them and a third card after.
func middleWidth(size CardSize) int {
	return size.openStep() + size.Width + 2*max(dealerLabelWidth, size.openStep())
}

// stripHeight gives each other player a row, if that leaves room for small cards.
func stripHeight(inner canvas.Rect, others int) int {
	spare := max(inner.H-2*small.Height-3, 1)
	across := (others + spare - 1) / spare
	return (others + across - 1) / across
}

func largestCards(inner canvas.Rect, withSides bool, stripRows int) CardSize {
	for _, size := range sizes {
		width := middleWidth(size)
		if withSides {
			width += 2 * max(leastPlaceWidth, size.Width*3/2)
		}
		if 2*size.Height+size.air <= inner.H-stripRows && width <= inner.W {
			return size
		}
	}
	if inner.H-stripRows >= 2*small.Height+2 {
		return small
	}
	return written
}

// spacing is the rows that are not cards or their labels.
type spacing struct{ top, band, underCards, bottom int }

// shareRows gives out the rows that the cards leave, to the gaps that need them most.
func shareRows(height, cardHeight int) spacing {
	var s spacing
	first := []*int{&s.band, &s.top, &s.band, &s.band, &s.bottom, &s.band, &s.band, &s.underCards, &s.band, &s.band, &s.top, &s.bottom, &s.band, &s.band}
	later := []*int{&s.top, &s.bottom, &s.band, &s.band}
	for i := range height - 2*cardHeight - 1 {
		if i < len(first) {
			*first[i]++
		} else {
			*later[(i-len(first))%len(later)]++
		}
	}
	return s
}

// placesAround seats the others up the right side and then down the left, in the order of play.
func placesAround(c cloth, sides, middle canvas.Rect, others int, size CardSize) []canvas.Rect {
	perSide := (others + 1) / 2
	// The lowest place moves up out of the corner, as long as all keep their cards and labels.
	const labelledHeight, leastWidth = leastPlaceHeight + 1, leastPlaceWidth - 2
	for middle.X-1-c.fit(sides).X < leastWidth && sides.H > perSide*labelledHeight {
		sides.H--
	}
	height := min(sides.H/perSide, size.Height+4)
	// They keep to the players' half, but clear of the corners where there is room.
	bottom := sides.Bottom() - (sides.H-perSide*height)/3
	place := func(x, right, fromBottom int) canvas.Rect {
		return c.fit(canvas.Rect{X: x, Y: bottom - (fromBottom+1)*height, W: right - x, H: height})
	}
	var places []canvas.Rect
	for i := range perSide {
		places = append(places, place(middle.Right()+1, sides.Right(), i))
	}
	for i := others - perSide - 1; i >= 0; i-- {
		places = append(places, place(sides.X, middle.X-1, i))
	}
	return places
}

// sizeAtPlaces returns the largest size at which every place holds three cards and their labels.
// It is less than the player's own, unless that is small already.
func sizeAtPlaces(places []canvas.Rect, own CardSize) CardSize {
	const labelRows = 3
	for _, size := range sizes {
		tooSmall := func(place canvas.Rect) bool {
			return place.H < size.Height+labelRows || place.W < size.Width+size.closeStep()+cornerWidth
		}
		if size.Height < max(own.Height, medium.Height+1) && !slices.ContainsFunc(places, tooSmall) {
			return size
		}
	}
	return small
}

// placeShoe draws the shoe as a box where that is clear of everyone, and else as a gauge in the top row.
func (p *plan) placeShoe(c cloth, topRows int) {
	const margin, roomForCorner = 1, 20
	row := c.inner.Inset(margin, 0).Row(0)
	if topRows == 0 {
		row.H = 0
	}
	p.corner = canvas.Rect{X: row.X, Y: row.Y, W: row.W * 3 / 5, H: row.H}
	p.shoe = canvas.Rect{X: p.corner.Right() + 1, Y: row.Y, W: row.Right() - p.corner.Right() - 1, H: row.H}
	p.placard = p.dealer
	if topRows > 1 && c.inner.W >= 2*rackWidth+roomForCorner {
		p.rack = row.Centred(rackWidth, 1)
		p.corner.W = p.rack.X - p.corner.X - 1
		p.shoe = canvas.Rect{X: p.rack.Right() + 1, Y: row.Y, W: row.Right() - p.rack.Right() - 1, H: 1}
	}

	box := canvas.Rect{X: row.Right() - shoeWidth - margin, Y: p.dealer.Y, W: shoeWidth, H: shoeHeight}
	free := p.size.Height >= shoeHeight && box.X-c.inner.X-c.inner.W/2 >= 2*p.size.Width+2
	for _, place := range p.places {
		free = free && box.Within(place).Empty()
	}
	if free {
		p.shoe = box
		p.dealer = p.dealer.Inset(max(p.dealer.Right()-box.X+1, 0), 0)
		p.placard = p.dealer
	}
}
