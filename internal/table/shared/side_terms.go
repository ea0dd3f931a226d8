package shared

import (
	"cmp"
	"context"

	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// sideTerms describes a table's side bets, and waits for no price. One that has none,
// or none yet, is offered without its payouts. Awaited is a quote that was not ready, or nil.
func sideTerms(sources []script.Source, t ruleset.Table) (all []wire.SideTerms, awaited *script.Quote) {
	limits := table.SideLimits(t)
	for _, source := range sources {
		terms := wire.SideTerms{Name: source.Name, Title: words.Title(source.Name), MinBet: limits.Min, MaxBet: limits.Max}
		quote := script.QuoteSideBet(source, t.Rules)
		if !quote.Ready() {
			awaited = quote
		} else if edge, err := quote.Edge(context.Background()); err == nil {
			terms.EVPercent = &edge.EVPercent
			for _, payout := range edge.Payouts {
				terms.Payouts = append(terms.Payouts, wire.SidePayout{Name: payout.Name, Odds: payout.Odds})
			}
		}
		all = append(all, terms)
	}
	return all, awaited
}

// takePrices puts the prices that have been worked out into the terms, and returns
// a quote that is still awaited, or nil.
func (g *game) takePrices() *script.Quote {
	if g.current.awaited != nil {
		g.current = g.current.describing(g.Setup)
	}
	if g.Next == nil {
		return g.current.awaited
	}
	if g.next.awaited != nil {
		g.next = g.next.describing(*g.Next)
	}
	return cmp.Or(g.current.awaited, g.next.awaited)
}

// awaitPrice has the table show its terms again once a quote is ready. The caller holds the lock.
func (t *Table) awaitPrice(quote *script.Quote) {
	if quote == t.awaited {
		return
	}
	t.awaited = quote
	if quote == nil {
		return
	}
	go func() {
		<-quote.Done()
		// A table that is paused or stopped takes its prices when it is next loaded.
		_ = t.change(func() error {
			if t.awaited != quote {
				return errUnchanged
			}
			return nil
		})
	}()
}
