package strategy

import (
	"context"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// The perfect level makes the best move for the exact cards unseen, and bets by the edge
// that their effects of removal predict.
type perfect struct {
	memoryless
	ctx     context.Context
	chart   *Chart
	effects removalEffects
}

func (b *perfect) Bet(s *Sight) (money.Cents, error) {
	const edgePerUnit = 0.002
	units := 1 + int(b.effects.edge(s.Unseen)/edgePerUnit)
	return s.Stake(max(1, min(units, topUnits))), nil
}

func (b *perfect) Act(t *Turn) (blackjack.Action, error) {
	values, err := odds.Evaluate(b.ctx, odds.Question{
		Rules: ruleset.Analyzer.Nearest(t.Rules), Shoe: t.Unseen, Cards: t.Hand.Cards, Up: t.Up, Hands: t.Hands, Waiting: t.Waiting,
	})
	if err != nil && b.ctx.Err() != nil {
		return 0, err
	}
	var moves odds.Moves
	switch isOffer := slices.Contains(t.Legal, blackjack.Decline); {
	case isOffer && slices.Contains(t.Legal, blackjack.Surrender):
		moves = values.EarlySurrender
	case isOffer:
		moves = values.Insurance
	default:
		moves = values.Play
	}
	if moves = moves.Among(t.Legal); err == nil && len(moves) > 0 {
		return moves[0].Action, nil
	}
	// A shoe too thin to price is played by the chart.
	return t.orAnyLegal(b.chart.Choose(t.Hand, t.Up, t.Legal)), nil
}

// removalEffects is a fresh shoe's edge, and what taking out one card of each value does to it.
type removalEffects struct {
	fresh   odds.Shoe
	base    float64
	effects [len(odds.Shoe{})]float64
}

var removals perRules[removalEffects]

func effectsOfRemoval(ctx context.Context, rules blackjack.Rules) (r removalEffects, err error) {
	r.fresh = odds.Fresh(rules.Decks)
	if r.base, err = odds.Edge(ctx, rules, r.fresh); err != nil {
		return r, err
	}
	for value := 1; value < len(r.effects); value++ {
		shoe := r.fresh
		shoe[value]--
		edge, err := odds.Edge(ctx, rules, shoe)
		if err != nil {
			return r, err
		}
		r.effects[value] = edge - r.base
	}
	return r, nil
}

// edge estimates a shoe's edge from how far each value is from its usual share.
func (r *removalEffects) edge(unseen odds.Shoe) float64 {
	full, left := r.fresh.Size(), unseen.Size()
	if left == 0 {
		return r.base
	}
	edge := r.base
	for value, effect := range r.effects {
		edge += float64(effect * (full - 1) * (r.fresh[value]/full - unseen[value]/left))
	}
	return edge
}
