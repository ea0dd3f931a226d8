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
	effects Removal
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
