package odds

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Opening is a first two cards against an up card, each by its value from 1 to 10.
type Opening struct {
	Low, High, Up int
	// Chance is that of this deal, with the two cards in either order.
	Chance float64
	// Values has no Dealer and no Bust.
	Values
}

// Value is what the deal is worth before any peek, played well and uninsured.
func (o Opening) Value(rules blackjack.Rules) float64 {
	if len(o.EarlySurrender) > 0 {
		return o.EarlySurrender[0].Value
	}
	if rules.NoHoleCard {
		return o.Play[0].Value
	}
	value := 0.0
	if len(o.Play) > 0 {
		value = o.Play[0].Value * (1 - o.DealerBlackjack)
	}
	if o.Low != ace || o.High != ten {
		value -= o.DealerBlackjack
	}
	return value
}

// Edge returns the player's expected gain on the next round from shoe.
func Edge(ctx context.Context, rules blackjack.Rules, shoe Shoe) (float64, error) {
	deals, err := QuickOpenings(ctx, rules, shoe)
	edge := 0.0
	for _, o := range deals {
		edge += o.Chance * o.Value(rules)
	}
	return edge, err
}

// slowestFirst is the order in which up cards are handed to the cores.
var slowestFirst = [...]int{ace, 2, 3, 4, 7, 5, 8, 6, 9, ten}

// Openings values every deal that shoe can give, on all cores.
func Openings(ctx context.Context, rules blackjack.Rules, shoe Shoe) ([]Opening, error) {
	return openings(ctx, rules, shoe, position{twoCards: true, hands: 1})
}

// QuickOpenings is [Openings] without the splits that it can prove to be worse
// than hitting, standing or doubling, before it has finished valuing them.
func QuickOpenings(ctx context.Context, rules blackjack.Rules, shoe Shoe) ([]Opening, error) {
	return openings(ctx, rules, shoe, position{twoCards: true, hands: 1, bestOnly: true})
}

func openings(ctx context.Context, rules blackjack.Rules, shoe Shoe, p position) ([]Opening, error) {
	var byUp [ten + 1][]Opening
	if err := solveEachUp(ctx, rules, func(s *solver, up int) { byUp[up] = s.openings(up, shoe, p) }); err != nil {
		return nil, err
	}
	return slices.Concat(byUp[:]...), nil
}

// solveEachUp calls solve once for each up card, on all cores.
func solveEachUp(ctx context.Context, rules blackjack.Rules, solve func(s *solver, up int)) error {
	if err := ruleset.CheckAnalyzable(rules); err != nil {
		return err
	}
	var (
		errs    [ten + 1]error
		next    atomic.Int32
		workers sync.WaitGroup
	)
	for range min(runtime.GOMAXPROCS(0), runtime.NumCPU(), len(slowestFirst)) {
		workers.Go(func() {
			s := newSolver(ctx, rules)
			defer solvers.Put(s)
			s.reserve()
			for i := next.Add(1); int(i) <= len(slowestFirst); i = next.Add(1) {
				up := slowestFirst[i-1]
				solve(s, up)
				errs[up] = s.err
			}
		})
	}
	workers.Wait()
	return cmp.Or(errs[:]...)
}

func (s *solver) openings(up int, shoe Shoe, p position) (all []Opening) {
	size := shoe.Size()
	if size < 4 {
		s.runOut()
	}
	upChance := shoe[up] / size
	if s.err != nil || upChance <= 0 {
		return nil
	}
	shoe[up]--
	s.face(up, shoe)
	for low := ace; low <= ten; low++ {
		first := s.shoe[low] / s.size
		s.take(low)
		for high := low; high <= ten && first > 0; high++ {
			chance := upChance * first * s.shoe[high] / s.size
			if high != low {
				chance *= 2
			}
			if chance > 0 {
				s.take(high)
				all = append(all, Opening{low, high, up, chance, s.evaluate(hand{}.with(low).with(high), p)})
				s.putBack(high)
			}
		}
		s.putBack(low)
	}
	return all
}
