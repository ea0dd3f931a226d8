package train

import (
	"context"
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// NewStrategy returns a drill of the basic strategy. The chart's move and the best
// one for the exact cards, from a fresh shoe, are both right.
func NewStrategy(ctx context.Context, o HandOptions) (*HandDrill, error) {
	basic, err := newBasicStrategy(ctx, o.Rules)
	if err != nil {
		return nil, err
	}
	topics := basic.inChartOrder()
	for _, t := range topics {
		t.weight = basic.importance(t.cell, o.Missed[t.cell])
	}
	return newHandDrill(o, basic, basic, topics)
}

// basicStrategy is a table's chart, with the value of every move in each cell.
type basicStrategy struct {
	rules  blackjack.Rules
	values strategy.Values
	chart  *strategy.Chart
	topics map[strategy.Cell]*topic
}

func newBasicStrategy(ctx context.Context, rules blackjack.Rules) (*basicStrategy, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	values, err := strategy.Average(ctx, rules, odds.Fresh(rules.Decks))
	if err != nil {
		return nil, err
	}
	chart := values.Chart()
	return &basicStrategy{rules: rules, values: values, chart: chart, topics: chartTopics(rules, chart)}, nil
}

func (b *basicStrategy) inChartOrder() []*topic {
	var topics []*topic
	for _, row := range strategy.Rows() {
		for _, up := range strategy.Ups {
			if t := b.topics[strategy.Cell{Row: row, Up: up}]; t != nil {
				topics = append(topics, t)
			}
		}
	}
	return topics
}

// importance is high for a cell that is close, or costly, or was missed in real play.
func (b *basicStrategy) importance(cell strategy.Cell, missed []coach.Mistake) float64 {
	const (
		// A best move that leads by closeLead is a third as tempting to get wrong as one that ties.
		closeLead = 0.1
		// Hardly anyone misses a best move that leads by more than obviousLead.
		obviousLead = 0.3
	)
	lead := b.slipCost(cell, 0)
	closeness := math.Exp(-lead / closeLead)
	costliness := 4000 * b.values[cell].Chance * lead * math.Exp(-2*lead/obviousLead)
	timesMissed := 0
	for _, mistake := range missed {
		timesMissed += mistake.Times
	}
	return 0.05 + closeness + costliness + 15*float64(min(timesMissed, 5))
}

// slipCost is what an action gives up in a cell. If the action is no error there,
// it is what the second best move gives up.
func (b *basicStrategy) slipCost(cell strategy.Cell, action blackjack.Action) float64 {
	moves := b.values[cell].Moves
	if value, ok := moves.Of(action); ok && action != moves[0].Action {
		return moves[0].Value - value
	}
	return moves[0].Value - moves[1].Value
}

func (b *basicStrategy) grade(t *topic, q HandQuestion, answer blackjack.Action) (Grade, error) {
	moves, err := exactMoves(b.rules, q)
	if err != nil {
		return Grade{}, err
	}
	best := moves[0]
	charted := b.chart.Choose(q.hand(), q.Up, q.Legal)
	value, _ := moves.Of(answer)
	grade := Grade{Right: answer == charted || value == best.Value, Best: best.Action, Text: lang.Text("Right.")}
	if !grade.Right {
		grade.Cost = best.Value - value
		grade.Text = correction(answer, best.Action, exactCost(grade.Cost)) + " " + ruleOfThumb(b.chart, t.cell.Row, q.Legal, len(q.Hand))
	}
	if best.Action != charted {
		grade.Text += " " + lang.Sprintf("The chart says %s, and with these very cards %s is best: both count.", words.Move(charted), words.Move(best.Action))
	}
	return grade, nil
}

// exactMoves values a question's answers, best first. Where an early surrender is
// one of them, all are valued before the dealer peeks.
func exactMoves(rules blackjack.Rules, q HandQuestion) (odds.Moves, error) {
	shoe, err := odds.Fresh(rules.Decks).Without(append(slices.Clone(q.Hand), q.Up)...)
	if err != nil {
		return nil, err
	}
	values, err := odds.Evaluate(context.Background(), odds.Question{Rules: rules, Shoe: shoe, Cards: q.Hand, Up: q.Up, Hands: 1})
	if err != nil {
		return nil, err
	}
	moves := slices.Clone(values.Play)
	if surrender, offered := values.EarlySurrender.Of(blackjack.Surrender); offered {
		decline, _ := values.EarlySurrender.Of(blackjack.Decline)
		for i, move := range values.Play {
			moves[i].Value = decline - (values.Play[0].Value-move.Value)*(1-values.DealerBlackjack)
		}
		moves = append(moves, odds.Move{Action: blackjack.Surrender, Value: surrender})
	}
	return moves.Among(q.Legal).Sorted(), nil
}
