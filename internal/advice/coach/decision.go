package coach

import (
	"context"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Decision is a past move, with the advice that there was for it.
type Decision struct {
	// Advice has no Moves if they could not be valued, as when the shoe was too thin.
	Advice
	Chosen blackjack.Action
}

// Verdict says what the move cost, or nothing if it was no mistake.
func (d Decision) Verdict() string {
	m, ok := MistakeOf(d.Advice, d.Chosen)
	if !ok {
		return ""
	}
	return m.Verdict()
}

// Loss is what the move cost, if it was a mistake.
func (d Decision) Loss() money.Cents {
	m, _ := MistakeOf(d.Advice, d.Chosen)
	return m.Cost
}

// Decisions values each move of a past round after the deal. A round that cannot
// be replayed has none. It fails only if ctx ends.
func Decisions(ctx context.Context, round *history.Round) ([]Decision, error) {
	var decisions []Decision
	_, err := round.Replay(round.Cards(), func(r *blackjack.Round, _ []blackjack.Event) {
		next := len(decisions) + 1
		if next == len(round.Moves) || ctx.Err() != nil {
			return
		}
		r.SetFunds(round.Place, round.Moves[next].Funds)
		decision := Decision{Chosen: round.Moves[next].Action}
		if hasExactOdds(round) {
			// A question that cannot be priced keeps the zero advice.
			decision.Advice, _ = price(ctx, Situation{Rules: round.Rules, Start: round.Shoe, Round: r.View(), Legal: r.Legal()})
		}
		decisions = append(decisions, decision)
	})
	if err != nil || ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return decisions, nil
}

// hasExactOdds reports whether the analyzer knows every rule of a round. Where it
// does not, nothing is called a mistake.
func hasExactOdds(round *history.Round) bool {
	return len(round.HouseRules) == 0 && ruleset.Analyzer.Models(round.Rules)
}
