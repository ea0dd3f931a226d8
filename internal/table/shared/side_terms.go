package shared

import (
	"context"
	"sync"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// sideTerms describes a table's side bets. One that cannot be priced is still offered, without its payouts.
func sideTerms(sources []script.Source, t ruleset.Table) (all []wire.SideTerms) {
	limits := table.SideLimits(t)
	for _, source := range sources {
		terms := wire.SideTerms{Name: source.Name, Title: words.Title(source.Name), MinBet: limits.Min, MaxBet: limits.Max}
		if edge, err := priceOnce(source, t.Rules); err == nil {
			terms.EVPercent = &edge.EVPercent
			for _, payout := range edge.Payouts {
				terms.Payouts = append(terms.Payouts, wire.SidePayout{Name: payout.Name, Odds: payout.Odds})
			}
		}
		all = append(all, terms)
	}
	return all
}

type priceKey struct {
	hash  string
	rules blackjack.Rules
}

type pricer = func() (script.SideEdge, error)

// pricers maps a priceKey to its pricer.
var pricers sync.Map

// priceOnce goes by the few rules that a side bet can feel, and remembers failures
// too, so that no run of changes by a host keeps the server pricing.
func priceOnce(source script.Source, all blackjack.Rules) (script.SideEdge, error) {
	rules := blackjack.Classic()
	rules.Decks = all.Decks
	rules.HitSoft17 = all.HitSoft17
	price, _ := pricers.LoadOrStore(priceKey{source.Hash(), rules}, sync.OnceValues(func() (script.SideEdge, error) {
		return script.SideBetEdge(context.Background(), source, rules)
	}))
	return price.(pricer)()
}
