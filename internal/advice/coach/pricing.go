package coach

import (
	"context"
	"runtime"
	"sync"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/history"
)

// priceRound works out a round's mistakes, and stores them in the cache at path.
func priceRound(ctx context.Context, path string, round *history.Round) error {
	mistakes, err := mistakesIn(ctx, round)
	if err != nil {
		return err
	}
	return writeSlot(path, round, mistakes)
}

func mistakesIn(ctx context.Context, round *history.Round) (mistakes []Mistake, err error) {
	decisions, err := Decisions(ctx, round)
	for _, decision := range decisions {
		if m, ok := MistakeOf(decision.Advice, decision.Chosen); ok {
			mistakes = append(mistakes, m)
		}
	}
	return mistakes, err
}

// eachUnpriced shows visit the rounds that the cache at path lacks.
func eachUnpriced(ctx context.Context, records history.Records, path string, visit func(*history.Round) error) error {
	cache := readCache(path)
	defer cache.close()
	for round, err := range history.Rounds(records) {
		if err != nil {
			return err
		}
		if _, priced := cache.lookUp(round); !priced {
			err = visit(round)
		}
		if err != nil || ctx.Err() != nil {
			return firstCause(ctx, err)
		}
	}
	return nil
}

// firstCause returns why ctx ended, if it has, and otherwise err.
func firstCause(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// Price prices an account's unpriced rounds on all cores, and calls progress from
// any of them after each. What it has done is kept, however it ends.
func Price(ctx context.Context, store *account.Store, id uuid.UUID, progress func()) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	path := cachePath(store, id)
	rounds := make(chan *history.Round)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for round := range rounds {
				if err := priceRound(ctx, path, round); err != nil {
					fail(err)
				} else {
					progress()
				}
			}
		})
	}
	err := eachUnpriced(ctx, store.Records(id), path, func(round *history.Round) error {
		rounds <- round
		return nil
	})
	close(rounds)
	workers.Wait()
	return firstCause(ctx, err)
}
