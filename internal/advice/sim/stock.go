package sim

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// A quad holds 16 bits for each of four lanes, the first lane's lowest.
type quad = uint64

const (
	quads = lanes / 4
	// eachLane is a quad of ones.
	eachLane = 0x0001_0001_0001_0001
)

// A stock is the cards that each shoe of a rack has yet to place, and the chance that places them.
type stock struct {
	// upTo[v] is how many of them have a value of v+1 or less.
	upTo [9][quads]quad
	// These are the two halves of a xoroshiro128++ generator (Blackman and Vigna) for each quad.
	randomA, randomB [quads]uint64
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

// fill gives each lane a whole shoe of so many cards, and starts the generators afresh.
func (s *stock) fill(size int, seeds *rand.PCG) {
	for q := range quads {
		for v := range s.upTo {
			s.upTo[v][q] = quad((v+1)*size/13) * eachLane
		}
		s.randomA[q] = seeds.Uint64() | 1 // A generator of zeros would stay so.
		s.randomB[q] = seeds.Uint64()
	}
}

// draw fills a row of cards for each span. A lane chooses a card by its rank among those in stock.
func (s *stock) draw(cards []uint8, rowSpans []span) {
	var room [32][quads]quad
	for len(rowSpans) > 0 {
		ranks := room[:min(len(room), len(rowSpans))]
		for i := range ranks {
			s.choose(&ranks[i], rowSpans[i])
		}
		for q := range quads {
			s.take(q, ranks, cards)
		}
		cards, rowSpans = cards[len(ranks)*lanes:], rowSpans[len(ranks):]
	}
}

// choose gives each lane a random rank in a span. If any lane's bits are rejected, all choose again.
func (s *stock) choose(ranks *[quads]quad, span span) {
	// Two lanes are multiplied at once, one in each half of a word.
	const halves = 1<<32 | 1
	const lows, carries = 0xffff * halves, 0x10000 * halves
	toCarry := carries - uint64(span.limit)*halves
	for accepted := uint64(0); accepted != carries; {
		accepted = carries
		for q := range ranks {
			word := s.random(q)
			even, odd := (word&lows)*uint64(span.cards), (word>>16&lows)*uint64(span.cards)
			accepted &= (even&lows + toCarry) & (odd&lows + toCarry)
			ranks[q] = even>>16&lows | odd&^lows
		}
	}
}

// take takes the cards of some rows' ranks out of one quad's stock, and writes their values.
// The nine counts are written out so that they stay in registers.
func (s *stock) take(q int, ranks [][quads]quad, cards []uint8) {
	n := &s.upTo
	n1, n2, n3, n4, n5, n6, n7, n8, n9 := n[0][q], n[1][q], n[2][q], n[3][q], n[4][q], n[5][q], n[6][q], n[7][q], n[8][q]
	for i := range ranks {
		toTop := 0x7fff*eachLane - ranks[i][q]
		values := quad(10 * eachLane)
		n1, values = lower(n1, values, toTop)
		n2, values = lower(n2, values, toTop)
		n3, values = lower(n3, values, toTop)
		n4, values = lower(n4, values, toTop)
		n5, values = lower(n5, values, toTop)
		n6, values = lower(n6, values, toTop)
		n7, values = lower(n7, values, toTop)
		n8, values = lower(n8, values, toTop)
		n9, values = lower(n9, values, toTop)
		binary.LittleEndian.PutUint32(cards[i*lanes+4*q:], lowBytes(values))
	}
	n[0][q], n[1][q], n[2][q], n[3][q], n[4][q], n[5][q], n[6][q], n[7][q], n[8][q] = n1, n2, n3, n4, n5, n6, n7, n8, n9
}

// lower takes one from a count, and from the card's value, in the lanes where the count holds
// the card. There it is above the rank, so adding toTop sets its top bit.
func lower(counts, values, toTop quad) (quad, quad) {
	holds := (counts + toTop) >> 15 & eachLane
	return counts - holds, values - holds
}

// lowBytes packs a quad of small numbers into a byte each.
func lowBytes(q quad) uint32 {
	q |= q >> 8
	return uint32(q&0xffff | q>>16&0xffff0000)
}

// random returns the next word of a quad's generator.
func (s *stock) random(q int) uint64 {
	a, b := s.randomA[q], s.randomB[q]
	mixed := a ^ b
	s.randomA[q] = bits.RotateLeft64(a, 49) ^ mixed ^ mixed<<21
	s.randomB[q] = bits.RotateLeft64(mixed, 28)
	return bits.RotateLeft64(a+b, 17) + a
}
