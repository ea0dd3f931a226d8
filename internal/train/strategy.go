package train

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// NewStrategy returns a drill of the basic strategy. The chart's move and the best
// one for the exact cards, from a fresh shoe, are both right.
func NewStrategy(ctx context.Context, o HandOptions) (*HandDrill, error) {
	d, err := newHandDrill(ctx, o)
	if err != nil {
		return nil, err
	}
	topics := d.chartOrder()
	for _, t := range topics {
		t.weight = d.importance(t.cell)
	}
	if err := d.teach(topics); err != nil {
		return nil, err
	}
	return d, nil
}

func (d *HandDrill) chartOrder() (topics []*topic) {
	for _, row := range strategy.Rows() {
		for _, up := range strategy.Ups {
			if t := d.cells[strategy.Cell{Row: row, Up: up}]; t != nil {
				topics = append(topics, t)
			}
		}
	}
	return topics
}

// importance is high for a cell that is close, or costly, or was missed in real play.
func (d *HandDrill) importance(cell strategy.Cell) float64 {
	const (
		closeLead = 0.1 // a lead of this much is a third as tempting to get wrong as none
		plainLead = 0.3 // past this, hardly anyone errs
	)
	lead := d.slipCost(cell, 0)
	weight := 0.05 + math.Exp(-lead/closeLead) + 4000*d.values[cell].Chance*lead*math.Exp(-2*lead/plainLead)
	times := 0
	for _, mistake := range d.options.Missed[cell] {
		times += mistake.Times
	}
	return weight + 15*float64(min(times, 5))
}

// slipCost is what an action gives up in a cell. For one that is no error there,
// it is what the second best move gives up.
func (d *HandDrill) slipCost(cell strategy.Cell, action blackjack.Action) float64 {
	moves := d.values[cell].Moves
	if value, ok := moves.Of(action); ok && action != moves[0].Action {
		return moves[0].Value - value
	}
	return moves[0].Value - moves[1].Value
}

func (d *HandDrill) gradeHand(action blackjack.Action) (Grade, error) {
	q := d.question
	moves, err := exactMoves(d.options.Rules, q)
	if err != nil {
		return Grade{}, err
	}
	best, chart := moves[0].Action, d.player.Chart.Choose(q.hand(), q.Up, q.Legal)
	value, _ := moves.Of(action)
	grade := Grade{Right: action == chart || value == moves[0].Value, Best: best, Text: "Right."}
	if !grade.Right {
		grade.Cost = moves[0].Value - value
		grade.Text = correction(action, best, "", grade.Cost) + " " + ruleOfThumb(d.player.Chart, d.open.cell.Row, q.Legal)
	}
	if best != chart {
		grade.Text += fmt.Sprintf(" The chart says %s, and with these very cards %s is best: both count.", chart, best)
	}
	return grade, nil
}

// exactMoves values a question's answers. Where an early surrender is one, all are
// valued before the peek.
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
	if half, offered := values.EarlySurrender.Of(blackjack.Surrender); offered {
		decline, _ := values.EarlySurrender.Of(blackjack.Decline)
		for i, move := range values.Play {
			moves[i].Value = decline - (values.Play[0].Value-move.Value)*(1-values.DealerBlackjack)
		}
		moves = append(moves, odds.Move{Action: blackjack.Surrender, Value: half})
	}
	return moves.Among(q.Legal).Sorted(), nil
}
