package script

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"go.starlark.net/starlark"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/script/sandbox"
)

// actionNames holds each action as scripts write it.
var actionNames = func() (names [blackjack.AceLater + 1]starlark.Value) {
	for action := range names {
		names[action] = starlark.String(blackjack.Action(action).String())
	}
	return names
}()

// inUnits gives an amount in units: an int where it is whole.
func inUnits(amount, unit money.Cents) starlark.Value {
	unit = max(unit, 1)
	if amount%unit != 0 {
		return starlark.Float(float64(amount) / float64(unit))
	}
	return starlark.MakeInt64(int64(amount / unit))
}

// turnValue is the hand that a strategy is asked about.
type turnValue struct {
	handValue
	bet, unit money.Cents
	legal     []blackjack.Action
	legalRoom [6]blackjack.Action
	up        deck.Card
	split     bool
}

func newTurnValue(t *strategy.Turn) *turnValue {
	v := &turnValue{bet: t.Hand.Bet, unit: t.Unit, up: t.Up, split: t.Hand.Split}
	v.set(t.Hand)
	v.legal = append(v.legalRoom[:0], t.Legal...)
	return v
}

func (v *turnValue) about() string { return fmt.Sprintf("%s against %s", cardWords(v.cards), v.up) }

// hand returns as much of the hand as a chart goes by.
func (v *turnValue) hand() blackjack.Hand {
	return blackjack.Hand{Cards: v.cards, Score: v.score, Split: v.split}
}

func (v *turnValue) may(action blackjack.Action) bool { return slices.Contains(v.legal, action) }

func (*turnValue) AttrNames() []string {
	return []string{"bet", "cards", "legal", "pair", "soft", "split", "total", "up"}
}

func (v *turnValue) Attr(name string) (starlark.Value, error) {
	switch name {
	case "cards", "total", "soft":
		return v.handValue.Attr(name)
	case "up":
		return starlark.MakeInt(blackjack.Value(v.up)), nil
	case "legal":
		names := make(starlark.Tuple, len(v.legal))
		for i, action := range v.legal {
			names[i] = actionNames[action]
		}
		return names, nil
	case "pair":
		return starlark.Bool(len(v.cards) == 2 && blackjack.Value(v.cards[0]) == blackjack.Value(v.cards[1])), nil
	case "split":
		return starlark.Bool(v.split), nil
	case "bet":
		return inUnits(v.bet, v.unit), nil
	}
	return nil, sandbox.NoAttr(v, name)
}

// tableValue is what a strategy knows of the table, as of the last question put to it.
type tableValue struct {
	sandbox.ReadOnly
	sight strategy.Sight
	// counting is nil for Hi-Lo.
	counting *counting
}

func (*tableValue) String() string { return "table" }
func (*tableValue) Type() string   { return "table" }

func (*tableValue) AttrNames() []string {
	return []string{"balance", "cards_left", "decks", "max_bet", "min_bet", "running_count", "true_count", "unit"}
}

func (t *tableValue) Attr(name string) (starlark.Value, error) {
	s := &t.sight
	switch name {
	case "balance":
		return inUnits(s.Balance, s.Unit), nil
	case "min_bet":
		return inUnits(s.Limits.Min, s.Unit), nil
	case "max_bet":
		return inUnits(s.Limits.Most(s.Balance), s.Unit), nil
	case "unit":
		return inUnits(s.Unit, money.Euro), nil
	case "decks":
		return starlark.MakeInt(s.Rules.Decks), nil
	case "cards_left":
		return starlark.MakeInt(s.InShoe), nil
	case "running_count":
		return t.runningCount(), nil
	case "true_count":
		return starlark.MakeInt(s.Count(t.counter())), nil
	}
	return nil, sandbox.NoAttr(t, name)
}

// newTableValue returns the table before the first question: a fresh shoe, and no money.
func newTableValue(rules blackjack.Rules) tableValue {
	return tableValue{sight: strategy.Sight{Rules: rules, Unit: money.Euro, Unseen: odds.Fresh(rules.Decks), InShoe: rules.Decks * len(deck.New())}}
}

// strategyNames returns what a strategy script is given.
func strategyNames(table *tableValue, seed uint64) starlark.StringDict {
	random := rand.New(rand.NewPCG(seed, seed))
	return starlark.StringDict{
		"table":   table,
		"basic":   basicBuiltin(table.sight.Rules),
		"indexed": indexedBuiltin(table),
		"random": starlark.NewBuiltin("random", func(_ *starlark.Thread, fn *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			return starlark.Float(random.Float64()), starlark.UnpackPositionalArgs(fn.Name(), args, kwargs, 0)
		}),
	}
}

// basicBuiltin works the chart out only for a script that uses it.
func basicBuiltin(rules blackjack.Rules) *starlark.Builtin {
	var chart *strategy.Chart
	return starlark.NewBuiltin("basic", func(thread *starlark.Thread, fn *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		hand, err := askedHand(fn, args, kwargs)
		if err != nil {
			return nil, err
		}
		if chart == nil {
			sandbox.Untimed(thread, func() { chart, err = strategy.Cached(rules) })
		}
		if chart == nil {
			return nil, cmp.Or(err, sandbox.ErrEndless)
		}
		return actionNames[chart.Choose(hand.hand(), hand.up, hand.legal)], nil
	})
}
