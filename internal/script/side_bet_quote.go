package script

import (
	"context"
	"slices"
	"sync"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Quote is the price of a side bet, which may still be being worked out. It is safe
// for concurrent use.
type Quote struct {
	// done is closed once edge and err are set.
	done chan struct{}
	edge SideEdge
	err  error
}

// quoteKey has the few rules that a side bet can feel, so that no run of changes
// to a table keeps the pricer busy. The names are there because errors give them.
type quoteKey struct {
	name, file, hash string
	decks            int
	hitSoft17        bool
}

// quotes maps a quoteKey to its *Quote.
var quotes sync.Map

// QuoteSideBet returns at once, and prices a side bet in the background by trying
// every deal. Each is priced once, even if that fails.
func QuoteSideBet(src Source, rules blackjack.Rules) *Quote {
	quote := &Quote{done: make(chan struct{})}
	if quote.err = ruleset.CheckAnalyzable(rules); quote.err != nil {
		close(quote.done)
		return quote
	}
	key := quoteKey{src.Name, src.File, src.Hash(), rules.Decks, rules.HitSoft17}
	if known, found := quotes.LoadOrStore(key, quote); found {
		return known.(*Quote)
	}
	go func() {
		defer close(quote.done)
		quote.edge, quote.err = price(context.Background(), src, rules)
	}()
	return quote
}

// Done returns a channel that is closed once the quote is ready.
func (q *Quote) Done() <-chan struct{} { return q.done }

// Ready reports whether [Quote.Edge] would return at once.
func (q *Quote) Ready() bool {
	select {
	case <-q.done:
		return true
	default:
		return false
	}
}

// Edge waits for the price. If ctx ends first, the pricing goes on for whoever asks next.
func (q *Quote) Edge(ctx context.Context) (SideEdge, error) {
	select {
	case <-q.done:
	case <-ctx.Done():
		return SideEdge{}, context.Cause(ctx)
	}
	edge := q.edge
	edge.Payouts = slices.Clone(edge.Payouts)
	return edge, q.err
}

// SideBetEdge prices a side bet exactly, and waits for the answer.
func SideBetEdge(ctx context.Context, src Source, rules blackjack.Rules) (SideEdge, error) {
	return QuoteSideBet(src, rules).Edge(ctx)
}
