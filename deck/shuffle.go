package deck

import (
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// Seed decides a shuffle. The same seed gives the same order on every machine
// and in every release.
type Seed [32]byte

// RandomSeed returns a seed from the operating system's secure generator.
func RandomSeed() Seed {
	var seed Seed
	_, _ = cryptorand.Read(seed[:]) // It is documented never to fail.
	return seed
}

// SeedFrom returns the seed for a number: its eight bytes, least significant
// first, followed by zeros.
func SeedFrom(n uint64) Seed {
	var seed Seed
	binary.LittleEndian.PutUint64(seed[:], n)
	return seed
}

// Next returns the seed of the shuffle after this one: the SHA-256 of s.
func (s Seed) Next() Seed { return sha256.Sum256(s[:]) }

// Shuffle puts cards in the order that seed decides.
//
// The method is Fisher-Yates. For each i from the first place to the last but
// one, card i changes places with card i+j, where j is uniform below n, the
// number of cards from i on. To draw j, take the next 64-bit word of ChaCha8
// (c2sp.org/chacha8rand) keyed with the seed, and multiply it by n: j is the high
// 64 bits, and the word is rejected if the low 64 bits are below 2⁶⁴ mod n.
func Shuffle(cards []Card, seed Seed) {
	words := rand.NewChaCha8(seed)
	for i := 0; i < len(cards)-1; i++ {
		j := i + below(words, uint64(len(cards)-i))
		cards[i], cards[j] = cards[j], cards[i]
	}
}

// below returns a uniform number below n. It is spelled out, and not left to
// math/rand, whose own mapping differs between 32-bit and 64-bit machines.
func below(words *rand.ChaCha8, n uint64) int {
	for {
		high, low := bits.Mul64(words.Uint64(), n)
		if low >= n || low >= -n%n {
			return int(high)
		}
	}
}
