package coach

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/history"
)

// Review is what is known of a past round's decisions.
type Review struct {
	// Priced is false if they have yet to be looked at.
	Priced   bool
	Mistakes []Mistake
}

// Reviews returns a review of each of an account's rounds, which come oldest first.
// It prices those that the cache lacks, newest first, until ctx ends.
func Reviews(ctx context.Context, store *account.Store, id uuid.UUID, rounds []*history.Round) []Review {
	path := cachePath(store, id)
	cache := readCache(path)
	defer cache.close()
	reviews := make([]Review, len(rounds))
	for i, round := range rounds {
		mistakes, priced := cache.lookUp(round)
		reviews[i] = Review{Priced: priced, Mistakes: slices.Clone(mistakes)}
	}
	for i, round := range slices.Backward(rounds) {
		if reviews[i].Priced {
			continue
		}
		mistakes, err := mistakesIn(ctx, round)
		if err != nil {
			break
		}
		_ = writeSlot(path, round, mistakes) // A slot that is not stored is priced again.
		reviews[i] = Review{Priced: true, Mistakes: mistakes}
	}
	return reviews
}
