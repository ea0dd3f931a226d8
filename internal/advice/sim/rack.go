package sim

import "math/rand/v2"

// lanes is how many shoes a rack holds.
const lanes = 16

// A place is where a card is in a rack: its depth in its shoe times [lanes], plus the shoe's lane.
type place uint

const (
	// placeMask brings any place into the rack, which spares it a bounds check.
	placeMask = shoeRoom*lanes - 1
	// rackRoom lets a window of cards be read from any masked place.
	rackRoom = 2 * shoeRoom * lanes
)

// depth returns how many cards of its shoe come before a place.
func (p place) depth() int { return int(p & placeMask / lanes) }

// A rack is shoes side by side, which are shuffled together, a row of one card from each at a time.
// A seed settles all their cards, however many are asked for, and in however many steps.
type rack struct {
	// cards holds values. Past the shuffled rows, they are left from earlier shoes.
	cards [rackRoom]uint8
	// seen is the sum of the tags of the cards before each place.
	seen [rackRoom]int16
	// size is how many cards a shoe has, and shuffled how many rows are in their final order.
	size, shuffled int
	stock          stock
}

func newRack(decks int) *rack {
	r := &rack{size: 52 * decks}
	for i := range r.cards {
		r.cards[i] = 10
	}
	return r
}

// restock gives every shoe all its cards back, to be placed by a seed from seeds.
func (r *rack) restock(seeds *rand.PCG) {
	r.shuffled = 0
	r.stock.fill(r.size, seeds)
}

// shuffle settles the order of at least the first so many rows.
func (r *rack) shuffle(rows int) {
	if rows <= r.shuffled {
		return
	}
	cards, rowSpans := r.cards[r.shuffled*lanes:rows*lanes], spans[shoeRoom-r.size:][r.shuffled:rows]
	if haveVectors {
		vectorDraw(&r.stock, cards, rowSpans)
	} else {
		r.stock.draw(cards, rowSpans)
	}
	r.shuffled = rows
}

// unshuffled returns the first place that can be reached only by taking a card that is not shuffled.
func (r *rack) unshuffled() place { return place(r.shuffled+1) * lanes }

// count fills in seen, as far as the rack is shuffled.
func (r *rack) count(tags *[valueMask + 1]int8) {
	cards := r.cards[:r.shuffled*lanes]
	if haveVectors {
		vectorCount(r.seen[:len(cards)+lanes], cards, tags)
	} else {
		sumTags(r.seen[:len(cards)+lanes], cards, tags)
	}
}

// sumTags adds each card's tag to the sum at its place, and stores that a row further on.
func sumTags(seen []int16, cards []uint8, tags *[valueMask + 1]int8) {
	before, after := seen[:len(cards)], seen[lanes:][:len(cards)]
	for i, card := range cards {
		after[i] = before[i] + int16(tags[card&valueMask])
	}
}

// copyShoe makes s the shoe that a place is in, dealt as far as that place.
// The rack must be shuffled to the end.
func (r *rack) copyShoe(s *shoe, at place) {
	s.size, s.shuffled = r.size, r.size
	s.dealt, s.refilled = at.depth(), false
	for i := range s.cards[:r.size] {
		s.cards[i] = r.cards[(place(i)*lanes+at%lanes)&placeMask]
	}
}
