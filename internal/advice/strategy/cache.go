package strategy

import (
	"context"
	"sync"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

var charts perRules[*Chart]

// Cached returns the chart that a bot plays under these rules: [Basic] for the
// nearest rules that the analyzer models, computed once. The chart is shared, and
// must not be changed. It cannot be cancelled: a quick player would never let it finish.
func Cached(rules blackjack.Rules) (*Chart, error) {
	return charts.get(context.Background(), ruleset.Analyzer.Nearest(rules), Basic)
}

// perRules keeps one result for each set of rules. It keeps no failure, so a
// cancelled caller spoils nothing for the next.
type perRules[T any] struct{ entries sync.Map }

func (p *perRules[T]) get(ctx context.Context, rules blackjack.Rules, compute func(context.Context, blackjack.Rules) (T, error)) (_ T, err error) {
	type entry struct {
		sync.Mutex
		known bool
		value T
	}
	stored, _ := p.entries.LoadOrStore(rules, new(entry))
	e, _ := stored.(*entry)
	e.Lock()
	defer e.Unlock()
	if !e.known {
		e.value, err = compute(ctx, rules)
		e.known = err == nil
	}
	return e.value, err
}
