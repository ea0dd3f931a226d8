package sim

import (
	"math/bits"
	"math/rand/v2"
)

// A shuffler draws the indices of a Fisher-Yates shuffle, six from each random word.
// Multiplying a word by n leaves an index below n in the high half, and the rest
// of the word's randomness in the low half. The six are exactly uniform if the
// word is rejected when its last low half is below 2⁶⁴ mod the product of the six
// ranges (Brackett-Rozinsky and Lemire, "Batched Ranged Random Integer Generation").
type shuffler struct {
	rand.PCG
}

// batch is how many indices one random word gives.
const batch = 6

// batches holds that product and that limit, by the number of cards to choose from.
var batches = func() (all [shoeRoom]struct{ product, limit uint64 }) {
	for n := batch; n < shoeRoom; n++ {
		product := uint64(1)
		for k := range batch {
			product *= uint64(n - k)
		}
		all[n].product = product
		all[n].limit = -product % product
	}
	return all
}()

// shuffle settles the order of at least the first n cards of s.
func (random *shuffler) shuffle(s *shoe, n int) {
	i := s.shuffled
	left := uint64(s.size - s.shuffled)
	for i < n && left >= batch {
		word := random.Uint64()
		if b := &batches[left&shoeMask]; word*b.product >= b.limit {
			rest := (*[shoeRoom + batch]uint8)(s.cards[i&shoeMask:])
			word = pick(rest, 0, left, word)
			word = pick(rest, 1, left, word)
			word = pick(rest, 2, left, word)
			word = pick(rest, 3, left, word)
			word = pick(rest, 4, left, word)
			pick(rest, 5, left, word)
			i += batch
			left -= batch
		}
	}
	for i < n && left > 0 {
		if word := random.Uint64(); word*left >= -left%left {
			pick((*[shoeRoom + batch]uint8)(s.cards[i:]), 0, left, word)
			i++
			left--
		}
	}
	s.shuffled = i
}

// pick brings a random one of the first n cards, from k on, to place k. It
// returns what is left of word.
func pick(cards *[shoeRoom + batch]uint8, k, n, word uint64) uint64 {
	j, rest := bits.Mul64(word, n-k)
	j = j&shoeMask + k
	cards[k], cards[j] = cards[j], cards[k]
	return rest
}
