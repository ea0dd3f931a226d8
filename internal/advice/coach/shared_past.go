package coach

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// SharedPast sums up an account's rounds at shared tables.
type SharedPast struct {
	Rounds int
	Net    money.Cents
	// Last holds the last round that was counted at each table.
	Last map[string]int
	// Decisions, Mistakes and their Cost are of the priced rounds that have exact odds.
	Decisions, Mistakes int
	Cost                money.Cents
	Unpriced            int
}

// SumShared reads an account's past beside its cache. It starts to price rounds
// that the cache lacks only until it has spent budget on that.
func SumShared(ctx context.Context, store *account.Store, id uuid.UUID, budget time.Duration) (SharedPast, error) {
	past := SharedPast{Last: map[string]int{}}
	path := cachePath(store, id)
	cache := readCache(path)
	defer cache.close()
	for round, err := range history.Rounds(store.Records(id)) {
		if err != nil || ctx.Err() != nil {
			return past, firstCause(ctx, err)
		}
		if !round.Shared() {
			continue
		}
		mistakes, priced := cache.lookUp(round)
		if !priced && budget > 0 {
			began := time.Now()
			if mistakes, err = mistakesIn(ctx, round); err == nil {
				err = writeSlot(path, round, mistakes)
			}
			if err != nil {
				return past, err
			}
			priced = true
			budget -= time.Since(began)
		}
		past.add(round, mistakes, priced)
	}
	return past, nil
}

func (p *SharedPast) add(round *history.Round, mistakes []Mistake, priced bool) {
	if round.Returned == 0 {
		p.Rounds++
	}
	p.Net += round.Net
	p.Last[round.Key().Table] = round.Key().Round
	if !priced {
		p.Unpriced++
	} else if round.Whole && hasExactOdds(round) {
		p.Decisions += len(round.Moves) - 1
	}
	for _, m := range mistakes {
		p.Mistakes++
		p.Cost += m.Cost
	}
}
