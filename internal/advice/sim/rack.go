package sim

import (
	"math/bits"
	"math/rand/v2"
)

// lanes is how many shoes a rack holds.
const lanes = 16

// A place is where a card is in a rack: its depth in its shoe times [lanes], plus the shoe's lane.
type place uint

const (
	// placeMask brings any place into the rack, which spares it a bounds check.
	placeMask = shoeRoom*lanes - 1
	// rackRoom lets a whole deal be read from any masked place.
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

// A stock is the cards that each shoe of a rack has yet to place, and the chance that places them.
type stock struct {
	// upTo[v] is how many of them have a value of v+1 or less.
	upTo [9][lanes]uint16
	// These are the two halves of four xoroshiro128++ generators (Blackman and Vigna), each of
	// which gives 16 bits to four lanes.
	randomA, randomB [lanes / 4]uint64
}

// A span is a number of cards to choose from. Multiplying 16 random bits by it leaves a choice
// in the high half. That is exactly uniform if the bits are rejected when the low half is below
// the limit (Lemire, "Fast Random Integer Generation in an Interval").
type span struct{ cards, limit uint16 }

// spans counts down, as the cards left in a shoe do.
var spans = func() (all [shoeRoom]span) {
	for i := range all {
		cards := shoeRoom - i
		all[i] = span{uint16(cards), uint16(1 << 16 % cards)}
	}
	return all
}()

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
	for v := range r.stock.upTo {
		r.stock.upTo[v] = sameInEachLane(uint16((v + 1) * r.size / 13))
	}
	for i := range r.stock.randomA {
		r.stock.randomA[i] = seeds.Uint64() | 1 // A generator of zeros would stay so.
		r.stock.randomB[i] = seeds.Uint64()
	}
}

func sameInEachLane(n uint16) [lanes]uint16 {
	return [lanes]uint16{n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n}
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

// These let one word hold five of a lane's counts, each below a guard bit.
const (
	countBits = 12
	countMask = 1<<countBits - 1
	eachCount = 1 | 1<<countBits | 1<<(2*countBits) | 1<<(3*countBits) | 1<<(4*countBits)
	guardBit  = countBits - 1
)

// draw fills a row of cards for each span. A lane chooses a card by its rank among those in
// stock. Each count that is above the rank holds that card, and so loses one.
func (s *stock) draw(cards []uint8, rowSpans []span) {
	var counts [lanes][2]uint64
	for v := range s.upTo {
		for lane, n := range &s.upTo[v] {
			counts[lane][v/5] |= uint64(n) << (v % 5 * countBits)
		}
	}
	var ranks [lanes]uint16
	for i, span := range rowSpans {
		s.choose(&ranks, span)
		row := (*[lanes]uint8)(cards[i*lanes:])
		for lane := range row {
			words := &counts[lane]
			toGuard := (1<<guardBit - 1 - uint64(ranks[lane])) * eachCount
			lowAbove := (words[0] + toGuard) >> guardBit & eachCount
			highAbove := (words[1] + toGuard) >> guardBit & eachCount
			words[0] -= lowAbove
			words[1] -= highAbove
			// The multiplication adds up the five fields in the highest.
			row[lane] = 10 - uint8((lowAbove+highAbove)*eachCount>>(4*countBits))
		}
	}
	for v := range s.upTo {
		for lane := range counts {
			s.upTo[v][lane] = uint16(counts[lane][v/5] >> (v % 5 * countBits) & countMask)
		}
	}
}

// choose gives each lane a random rank in a span. If any lane's bits are rejected, all choose again.
func (s *stock) choose(ranks *[lanes]uint16, span span) {
	// Two lanes are multiplied at once, one in each half of a word.
	const halves = 1<<32 | 1
	const lows, carries = 0xffff * halves, 0x10000 * halves
	toCarry := carries - uint64(span.limit)*halves
	for accepted := uint64(0); accepted != carries; {
		accepted = carries
		for i := range s.randomA {
			word := s.random(i)
			even, odd := word&lows*uint64(span.cards), word>>16&lows*uint64(span.cards)
			accepted &= (even&lows + toCarry) & (odd&lows + toCarry)
			ranks[4*i], ranks[4*i+2] = uint16(even>>16), uint16(even>>48)
			ranks[4*i+1], ranks[4*i+3] = uint16(odd>>16), uint16(odd>>48)
		}
	}
}

// random returns the next word of one of the generators.
func (s *stock) random(i int) uint64 {
	a, b := s.randomA[i], s.randomB[i]
	mixed := a ^ b
	s.randomA[i] = bits.RotateLeft64(a, 49) ^ mixed ^ mixed<<21
	s.randomB[i] = bits.RotateLeft64(mixed, 28)
	return bits.RotateLeft64(a+b, 17) + a
}
