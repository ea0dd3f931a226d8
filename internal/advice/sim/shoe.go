package sim

import "slices"

// shoeRoom is more than the largest shoe, and a power of two, so that masking an
// index spares it a bounds check.
const (
	shoeRoom = 512
	shoeMask = shoeRoom - 1
)

// A shoe holds card values, and is shuffled only as far as it is dealt.
type shoe struct {
	cards [2*shoeRoom + batch]uint8
	// levelKeys[i] is the levelTable's key once i cards have been dealt and seen.
	levelKeys [shoeRoom + 8]int32
	size      int
	dealt     int
	// shuffled is how many cards, from the top, are in their final order.
	shuffled int
	// refilled is set if the shoe ran out, and took its discards back.
	refilled bool
}

func (s *shoe) fill(decks int) {
	*s = shoe{size: 52 * decks}
	for i := range s.size {
		s.cards[i] = uint8(min(i%13+1, 10))
	}
}

// refill puts the discards, which are the first so many cards, behind those in play.
func (s *shoe) refill(discards int) {
	slices.Reverse(s.cards[:s.size])
	s.dealt = s.size - discards
	slices.Reverse(s.cards[:s.dealt])
	s.shuffled = s.dealt
	s.refilled = true
}
