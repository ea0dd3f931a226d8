package script

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/script/sandbox"
)

var hiLo = strategy.Counter{System: strategy.Systems()[0]}

// counting is the count that a strategy is given, and the indices that go with it.
type counting struct {
	counter strategy.Counter
	indices []strategy.Index
}

// Counting returns s with this count and these indices, in place of Hi-Lo and all of its own.
func (s Source) Counting(counter strategy.Counter, indices []strategy.Index) Source {
	s.counting = &counting{counter, indices}
	return s
}

// CountUse says which parts of the built-in count a strategy names.
type CountUse struct {
	// Count is true for table.running_count or table.true_count, and Indices for indexed.
	Count, Indices bool
}

// CountUse reads a strategy without running it.
func (s Source) CountUse() (CountUse, error) {
	file, err := parse(s)
	if err != nil {
		return CountUse{}, err
	}
	names := file.NameCounts()
	return CountUse{Count: names["running_count"]+names["true_count"] > 0, Indices: names["indexed"] > 0}, nil
}

func (t *tableValue) counter() strategy.Counter {
	if t.counting == nil {
		return hiLo
	}
	return t.counting.counter
}

// runningCount is in points: an int, unless a system of half points is at a half.
func (t *tableValue) runningCount() starlark.Value {
	system := t.counter().System
	points := system.Points(t.sight.Running(system))
	if whole := int(points); float64(whole) == points {
		return starlark.MakeInt(whole)
	}
	return starlark.Float(points)
}

// player returns the table's basic strategy, with the script's count and indices.
func (c *counting) player(rules blackjack.Rules) (strategy.Player, error) {
	if c == nil {
		return strategy.HiLoPlayer(context.Background(), rules)
	}
	chart, err := strategy.Cached(rules)
	return strategy.Player{Chart: chart, Counter: c.counter, Indices: c.indices}, err
}

// askedHand returns the one argument of basic or indexed.
func askedHand(fn *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (*turnValue, error) {
	if len(args) == 1 && len(kwargs) == 0 {
		if hand, ok := args[0].(*turnValue); ok {
			return hand, nil
		}
	}
	return nil, fmt.Errorf("%s takes the hand that play was given, and nothing else", fn.Name())
}

// indexedBuiltin answers the question that a hand was given for: with a move for
// play, and with True or False for insure. It works the indices out only for a script that uses it.
func indexedBuiltin(table *tableValue) *starlark.Builtin {
	var player strategy.Player
	return starlark.NewBuiltin("indexed", func(thread *starlark.Thread, fn *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		hand, err := askedHand(fn, args, kwargs)
		if err != nil {
			return nil, err
		}
		if player.Chart == nil {
			sandbox.Untimed(thread, func() { player, err = table.counting.player(table.sight.Rules) })
		}
		if err != nil || player.Chart == nil {
			player.Chart = nil
			return nil, cmp.Or(err, sandbox.ErrEndless)
		}
		count := table.sight.Count(player.Counter)
		if slices.Contains(hand.legal, blackjack.Insure) || slices.Contains(hand.legal, blackjack.EvenMoney) {
			return starlark.Bool(player.Insures(count)), nil
		}
		return actionNames[player.Choose(hand.hand(), hand.up, hand.legal, count)], nil
	})
}
