package strategy

import (
	"context"
	"math"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
)

// byValue has a figure for each card's value, from 1 to 10.
type byValue = [len(odds.Shoe{})]float64

// Removal is a fresh shoe's edge, and what taking out one card of each value does to it.
type Removal struct {
	// Effects are the player's gains, in first bets, by the value that is taken out.
	Effects byValue

	fresh odds.Shoe
	base  float64
}

var removals perRules[Removal]

// EffectsOfRemoval works out a table's effects of removal, once for each set of rules.
func EffectsOfRemoval(ctx context.Context, rules blackjack.Rules) (Removal, error) {
	return removals.get(ctx, rules, newRemoval)
}

func newRemoval(ctx context.Context, rules blackjack.Rules) (r Removal, err error) {
	r.fresh = odds.Fresh(rules.Decks)
	if r.base, err = odds.Edge(ctx, rules, r.fresh); err != nil {
		return r, err
	}
	for value := 1; value < len(r.Effects); value++ {
		shoe := r.fresh
		shoe[value]--
		edge, err := odds.Edge(ctx, rules, shoe)
		if err != nil {
			return r, err
		}
		r.Effects[value] = edge - r.base
	}
	return r, nil
}

// PerDeck returns a value's effect as books give it: scaled to one card out of a single deck.
func (r *Removal) PerDeck(value int) float64 {
	return r.Effects[value] * (r.fresh.Size() - 1) / (cardsInDeck - 1)
}

// edge estimates a shoe's edge from how far each value is from its usual share.
func (r *Removal) edge(unseen odds.Shoe) float64 {
	full, left := r.fresh.Size(), unseen.Size()
	if left == 0 {
		return r.base
	}
	edge := r.base
	for value, effect := range r.Effects {
		edge += float64(effect * (full - 1) * (r.fresh[value]/full - unseen[value]/left))
	}
	return edge
}

// BettingCorrelation is how well a system's tags follow the effects, where 1 is perfectly.
func (r *Removal) BettingCorrelation(s System) float64 { return s.correlation(r.Effects) }

// InsuranceCorrelation is how well the tags tell the share of tens, on which alone insurance depends.
func (s System) InsuranceCorrelation() float64 { return s.correlation(byValue{10: -1}) }

// correlation is that of the tags with some effects, over the cards of a deck.
func (s System) correlation(effects byValue) float64 {
	var tags, sum, products, tagSquares, squares float64
	for value, cards := range odds.Fresh(1) {
		tag, effect := float64(s.Tags[value]), effects[value]
		tags += cards * tag
		sum += cards * effect
		products += cards * tag * effect
		tagSquares += cards * tag * tag
		squares += cards * effect * effect
	}
	return (cardsInDeck*products - tags*sum) / math.Sqrt((cardsInDeck*tagSquares-tags*tags)*(cardsInDeck*squares-sum*sum))
}
