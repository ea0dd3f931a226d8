// Package seedtest stands in for randomness, so that a test deals the same cards each time.
package seedtest

import (
	"sync"

	"github.com/twentyone-cli/twentyone/deck"
)

// Sequence returns a function that gives one seed after another, and the same
// ones for the same number. It is safe for concurrent use.
func Sequence(number uint64) func() deck.Seed {
	var mu sync.Mutex
	seed := deck.SeedFrom(number)
	return func() deck.Seed {
		mu.Lock()
		defer mu.Unlock()
		seed = seed.Next()
		return seed
	}
}
