package coach

import (
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Tally sums up some of an account's rounds.
type Tally struct {
	Rounds int
	Net    money.Cents
	// Decisions, Mistakes and their Cost are of the priced rounds that have exact odds.
	Decisions, Mistakes int
	Cost                money.Cents
}

// SharedPast sums up an account's rounds at shared tables.
type SharedPast struct {
	Tally
	// Last holds the last round that was counted at each table.
	Last map[string]int
	// Tables holds a tally for each table, of the rounds after the one that After has for it.
	Tables   map[string]Tally
	After    map[string]int
	Unpriced int
}

// SumShared reads an account's past beside its cache. It starts to price rounds
// that the cache lacks only until it has spent budget on that. The result keeps after.
func SumShared(ctx context.Context, store *account.Store, id uuid.UUID, after map[string]int, budget time.Duration) (SharedPast, error) {
	past := SharedPast{Last: map[string]int{}, Tables: map[string]Tally{}, After: after}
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
	key := round.Key()
	p.Last[key.Table] = key.Round
	if !priced {
		p.Unpriced++
	}
	p.Tally = p.with(round, mistakes, priced)
	if key.Round > p.After[key.Table] {
		p.Tables[key.Table] = p.Tables[key.Table].with(round, mistakes, priced)
	}
}

func (t Tally) with(round *history.Round, mistakes []Mistake, priced bool) Tally {
	if round.Returned == 0 {
		t.Rounds++
	}
	t.Net += round.Net
	if priced && round.Whole && hasExactOdds(round) {
		t.Decisions += len(round.Moves) - 1
	}
	for _, m := range mistakes {
		t.Mistakes++
		t.Cost += m.Cost
	}
	return t
}
