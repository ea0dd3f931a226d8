package coach

import (
	"context"
	"fmt"
	"runtime"
	"sync"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Decision is a past move, with the advice that there was for it.
type Decision struct {
	Advice // without Moves if it has no values, as when the shoe was too thin
	Chosen blackjack.Action
}

// Verdict says what the move cost, or nothing if it was no mistake.
func (d Decision) Verdict() string {
	m, ok := MistakeOf(d.Advice, d.Chosen)
	if !ok {
		return ""
	}
	return fmt.Sprintf("%s cost %s; %s instead.", m.doing(), m.Cost, m.remedy())
}

// Loss is what the move cost, if it was a mistake.
func (d Decision) Loss() money.Cents {
	m, _ := MistakeOf(d.Advice, d.Chosen)
	return m.Cost
}

// Decisions values each move of a past round after the deal. A round that cannot
// be replayed has none. It fails only if ctx ends.
func Decisions(ctx context.Context, round *history.Round) ([]Decision, error) {
	var decisions []Decision
	_, err := round.Replay(round.Cards(), func(r *blackjack.Round, _ []blackjack.Event) {
		next := len(decisions) + 1
		if next == len(round.Moves) || ctx.Err() != nil {
			return
		}
		r.SetFunds(round.Place, round.Moves[next].Funds)
		decision := Decision{Chosen: round.Moves[next].Action}
		if hasExactOdds(round) {
			// A question that cannot be priced keeps the zero advice.
			decision.Advice, _ = price(ctx, Situation{Rules: round.Rules, Start: round.Shoe, Round: r.View(), Legal: r.Legal()})
		}
		decisions = append(decisions, decision)
	})
	if err != nil || ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return decisions, nil
}

// hasExactOdds reports whether the analyzer knows every rule of a round. Where it
// does not, nothing is called a mistake.
func hasExactOdds(round *history.Round) bool {
	return len(round.HouseRules) == 0 && ruleset.Analyzer.Models(round.Rules)
}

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
	path, rounds := cachePath(store, id), make(chan *history.Round)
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
