package sim

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// room is more than the largest shoe, and a power of two,
// so that masking an index spares it a bounds check.
const (
	room     = 512
	roomMask = room - 1
)

// shoe holds card values, and shuffles them only as far as they are dealt.
type shoe struct {
	cards [2*room + batch]uint8
	// keys[i] finds the count once i cards have been dealt and seen: see counting.
	keys     [room + 8]int32
	size     int
	dealt    int
	shuffled int
	refilled bool // it ran out, and took its discards back
	// The player's totals from this shoe so far.
	won, bet int64
}

func (s *shoe) fill(decks int) {
	*s = shoe{size: 52 * decks}
	for i := range s.size {
		s.cards[i] = uint8(min(i%13+1, 10))
	}
}

// dice draws the indices of a Fisher-Yates shuffle, six from each random word.
// Multiplying a word by n leaves an index below n in the high half, and the rest
// of the word's randomness in the low half. The six are exactly uniform if the
// word is rejected when its last low half is below 2⁶⁴ mod the product of the six
// ranges (Brackett-Rozinsky and Lemire, "Batched Ranged Random Integer Generation").
type dice struct {
	rand.PCG
}

const batch = 6

// batches holds that product and that limit, by the number of cards to choose from.
var batches = func() (all [room]struct{ product, limit uint64 }) {
	for n := batch; n < room; n++ {
		product := uint64(1)
		for k := range batch {
			product *= uint64(n - k)
		}
		all[n].product, all[n].limit = product, -product%product
	}
	return all
}()

// shuffle settles the order of at least the first n cards of s.
func (d *dice) shuffle(s *shoe, n int) {
	i, left := s.shuffled, uint64(s.size-s.shuffled)
	for i < n && left >= batch {
		word := d.Uint64()
		if b := &batches[left&roomMask]; word*b.product >= b.limit {
			rest := (*[room + batch]uint8)(s.cards[i&roomMask:])
			word = pick(rest, 0, left, word)
			word = pick(rest, 1, left, word)
			word = pick(rest, 2, left, word)
			word = pick(rest, 3, left, word)
			word = pick(rest, 4, left, word)
			pick(rest, 5, left, word)
			i, left = i+batch, left-batch
		}
	}
	for i < n && left > 0 {
		if word := d.Uint64(); word*left >= -left%left {
			pick((*[room + batch]uint8)(s.cards[i:]), 0, left, word)
			i, left = i+1, left-1
		}
	}
	s.shuffled = i
}

// pick brings a random one of the first n cards, from k on, to place k. It
// returns what is left of word.
func pick(cards *[room + batch]uint8, k, n, word uint64) uint64 {
	j, rest := bits.Mul64(word, n-k)
	j = j&roomMask + k
	cards[k], cards[j] = cards[j], cards[k]
	return rest
}

// refill puts the discards, which are the cards before start, behind those in play.
func (s *shoe) refill(start int) {
	slices.Reverse(s.cards[:s.size])
	s.dealt = s.size - start
	slices.Reverse(s.cards[:s.dealt])
	s.shuffled, s.refilled = s.dealt, true
}
