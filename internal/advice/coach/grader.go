package coach

import (
	"context"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/history"
)

// Grader counts the right decisions in an account's rounds, which come to it oldest first.
type Grader struct {
	path  string
	cache *cacheReader
}

// NewGrader returns a grader, which must be closed.
func NewGrader(store *account.Store, id uuid.UUID) *Grader {
	path := cachePath(store, id)
	return &Grader{path: path, cache: readCache(path)}
}

// Close lets go of the cache.
func (g *Grader) Close() { g.cache.close() }

// Grade counts a round's decisions as [Stats] does. It prices a round that the
// cache lacks, unless ctx has ended.
func (g *Grader) Grade(ctx context.Context, round *history.Round) (made, right int, priced bool) {
	if !hasExactOdds(round) {
		return 0, 0, true
	}
	mistakes, priced := g.cache.lookUp(round)
	if !priced {
		found, err := mistakesIn(ctx, round)
		if err != nil {
			return 0, 0, false
		}
		_ = writeSlot(g.path, round, found) // A slot that is not stored is priced again.
		// They are counted as their slot has them, so that it makes no difference who priced the round.
		mistakes, _ = unpackMistakes(nil, packMistakes(found))
	}
	made = len(round.Moves) - 1
	return made, made - len(mistakes), true
}
