package train

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// NewIndices returns a drill of insurance and the index plays, for these rules and
// this count. The most valuable come first.
func NewIndices(ctx context.Context, o HandOptions) (*HandDrill, error) {
	basic, err := newBasicStrategy(ctx, o.Rules)
	if err != nil {
		return nil, err
	}
	plays, err := newIndexPlays(ctx, basic, o.Counter, o.Indices)
	if err != nil {
		return nil, err
	}
	var topics []*topic
	for _, index := range plays.player.Indices {
		if t := plays.topic(index, basic.topics[index.Cell]); len(t.twoCards)+len(t.threeCards) > 0 {
			topics = append(topics, t)
		}
	}
	if len(topics) == 0 {
		return nil, fault.Input("none of these indices changes a move that the drill asks").WithHint("choose others, such as --indices i18")
	}
	drill, err := newHandDrill(o, basic, plays, topics)
	if err != nil {
		return nil, err
	}
	drill.schedule.byWeight = true
	return drill, nil
}

// indexPlays are the ways in which a counter departs from a table's chart.
type indexPlays struct {
	player strategy.Player
	trend  trend
	// doublesLate says that a hand may double after a hit.
	doublesLate bool
}

// newIndexPlays works out the indices, if it is given none.
func newIndexPlays(ctx context.Context, basic *basicStrategy, counter strategy.Counter, indices []strategy.Index) (*indexPlays, error) {
	if indices == nil {
		var err error
		if indices, err = strategy.Indices(ctx, basic.rules, counter); err != nil {
			return nil, err
		}
	}
	if len(indices) == 0 {
		return nil, fault.Input("this count changes no play, so it has no indices").WithHint("choose a counting system, such as hi-lo")
	}
	trend, err := newTrend(ctx, basic.rules, counter.System, basic.values)
	if err != nil {
		return nil, err
	}
	return &indexPlays{strategy.Player{Chart: basic.chart, Counter: counter, Indices: indices}, trend, basic.rules.DoubleAnyCards}, nil
}

// outside returns the nearest count at which an index does not apply.
func outside(index strategy.Index) int {
	if index.Below {
		return index.Count + 1
	}
	return index.Count - 1
}

// topic returns an index's topic, given that of its cell, which may be nil. It has
// only the hands whose move the index changes, so a stand index that a surrender
// hides is asked with three cards.
//
//lang:english A fact is a key in the progress file.
func (p *indexPlays) topic(index strategy.Index, ofCell *topic) *topic {
	t := &topic{cell: index.Cell, index: &index}
	system := p.player.Counter.Name
	if t.isInsurance() {
		t.fact = fact(fmt.Sprintf("%s: insure at %d not %d", system, index.Count, outside(index)))
		t.twoCards = twoCardHoldings()
		t.weight = p.trend.worth(index, blackjack.Decline, false)
		return t
	}
	t.fact = fact(fmt.Sprintf("%s %s: %s at %d not %d", system, index.Cell, index.Action, index.Count, outside(index)))
	if ofCell == nil {
		return t
	}
	with := p.player.At(index.Cell, index.Count)
	without := p.player.At(index.Cell, outside(index))
	rival := without.First
	if with.First != without.First {
		t.twoCards = ofCell.twoCards
	}
	if index.Action != blackjack.Surrender && p.laterMove(with) != p.laterMove(without) {
		t.threeCards = ofCell.threeCards
		if index.Action == blackjack.Stand {
			rival = blackjack.Hit
		}
	}
	charted := p.player.Chart.At(index.Cell)
	t.weight = p.trend.worth(index, rival, charted.First == index.Action || charted.Else == index.Action)
	return t
}

// laterMove is a play's move once the hand has taken a card.
func (p *indexPlays) laterMove(play strategy.Play) blackjack.Action {
	if play.Else != 0 && (play.First != blackjack.Double || !p.doublesLate) {
		return play.Else
	}
	return play.First
}

// countNear picks a count that is as often on one side of an index as on the other, and mostly at its edge.
func countNear(index strategy.Index, random *rand.Rand) int {
	stepsOutward := [...]int{-2, -1, 0, 0, 0, 1, 1, 1, 2, 3}
	outward := outside(index) - index.Count
	count := index.Count + stepsOutward[random.IntN(len(stepsOutward))]*outward
	return max(strategy.MinCount, min(count, strategy.MaxCount))
}

func (p *indexPlays) grade(t *topic, q HandQuestion, answer blackjack.Action) (Grade, error) {
	index := *t.index
	moveAt := func(count int) blackjack.Action { return p.player.Choose(q.hand(), q.Up, q.Legal, count) }
	best := moveAt(*q.Count)
	if answer == best {
		return Grade{Right: true, Best: best, Text: lang.Sprintf("Right. %s", p.explain(index, best))}, nil
	}
	cost := p.trend.lead(index.Cell, best, answer, *q.Count)
	eitherSide := []blackjack.Action{moveAt(index.Count), moveAt(outside(index))}
	if slices.Contains(eitherSide, answer) && slices.Contains(eitherSide, best) {
		cost = p.trend.nearIndex(index, best, answer, *q.Count)
	}
	return Grade{Best: best, Cost: cost, Text: correction(answer, best, roughCost(cost)) + " " + p.explain(index, best)}, nil
}

// explain says the index that was asked, after any other that decided the move.
func (p *indexPlays) explain(asked strategy.Index, best blackjack.Action) string {
	rule := indexRule(p.player.Counter, asked)
	for _, other := range p.player.Indices {
		if other.Cell == asked.Cell && other.Action == best && other != asked {
			return indexRule(p.player.Counter, other) + " " + rule
		}
	}
	return rule
}
