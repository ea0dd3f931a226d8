package train

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// NewIndices returns a drill of insurance and the index plays, for these rules and
// this count. The most valuable come first.
func NewIndices(ctx context.Context, o HandOptions) (*HandDrill, error) {
	d, err := newHandDrill(ctx, o)
	if err != nil {
		return nil, err
	}
	if d.player.Indices, err = strategy.Indices(ctx, o.Rules, o.Counter); err != nil {
		return nil, err
	}
	if len(d.player.Indices) == 0 {
		return nil, fault.Input("this count changes no play, so it has no indices").WithHint("choose a counting system, such as hi-lo")
	}
	if d.trend, err = newTrend(ctx, o.Rules, o.Counter.System, d.values); err != nil {
		return nil, err
	}
	var topics []*topic
	for _, index := range d.player.Indices {
		if t := d.indexTopic(index); len(t.short)+len(t.long) > 0 {
			topics = append(topics, t)
		}
	}
	d.schedule.inOrder = true
	if err := d.teach(topics); err != nil {
		return nil, err
	}
	return d, nil
}

// outside returns the nearest count at which an index does not apply.
func outside(index strategy.Index) int {
	if index.Below {
		return index.Count + 1
	}
	return index.Count - 1
}

// indexTopic has only the hands whose move the index changes. So a stand index
// that a surrender hides is asked with three cards.
func (d *HandDrill) indexTopic(index strategy.Index) *topic {
	t := &topic{cell: index.Cell, index: &index}
	t.fact = fact(fmt.Sprintf("%s %s: %s at %d not %d", d.options.Counter.Name, index.Cell, index.Action, index.Count, outside(index)))
	if index.Action == blackjack.Insure {
		t.fact = fact(fmt.Sprintf("%s: insure at %d not %d", d.options.Counter.Name, index.Count, outside(index)))
		t.short, t.weight = firstHoldings(), d.trend.worth(index, blackjack.Decline, false)
		return t
	}
	cell := d.cells[index.Cell]
	if cell == nil {
		return t
	}
	on, off := d.player.At(index.Cell, index.Count), d.player.At(index.Cell, outside(index))
	rival := off.First
	if on.First != off.First {
		t.short = cell.short
	}
	if index.Action == blackjack.Stand && laterMove(on) != laterMove(off) {
		t.long, rival = cell.long, blackjack.Hit
	}
	basic := d.player.Chart.At(index.Cell)
	t.weight = d.trend.worth(index, rival, basic.First == index.Action || basic.Else == index.Action)
	return t
}

// laterMove is a play's move once the hand has taken a card.
func laterMove(play strategy.Play) blackjack.Action {
	if play.Else != 0 {
		return play.Else
	}
	return play.First
}

// pickCount is as often on one side of an index as on the other, and mostly at its edge.
func (d *HandDrill) pickCount(index strategy.Index) int {
	steps := [...]int{-2, -1, 0, 0, 0, 1, 1, 1, 2, 3}
	count := index.Count + steps[d.random.IntN(len(steps))]*(outside(index)-index.Count)
	return max(strategy.MinCount, min(count, strategy.MaxCount))
}

func (d *HandDrill) gradeIndex(action blackjack.Action) Grade {
	q, index := d.question, *d.open.index
	at := func(count int) blackjack.Action { return d.player.Choose(q.hand(), q.Up, q.Legal, count) }
	best := at(*q.Count)
	if action == best {
		return Grade{Right: true, Best: best, Text: "Right. " + d.indexRules(index, best)}
	}
	cost := d.trend.lead(index.Cell, best, action, *q.Count)
	if sides := []blackjack.Action{at(index.Count), at(outside(index))}; slices.Contains(sides, action) && slices.Contains(sides, best) {
		cost = d.trend.nearIndex(index, best, action, *q.Count)
	}
	return Grade{Best: best, Cost: cost, Text: correction(action, best, "about ", cost) + " " + d.indexRules(index, best)}
}

// indexRules says the index that was asked, after any other that decided the move.
func (d *HandDrill) indexRules(asked strategy.Index, best blackjack.Action) string {
	for _, other := range d.player.Indices {
		if other.Cell == asked.Cell && other.Action == best && other != asked {
			return d.indexRule(other) + " " + d.indexRule(asked)
		}
	}
	return d.indexRule(asked)
}

// lead estimates how far best is ahead of chosen. It is never under half a count's worth.
func (t trend) lead(cell strategy.Cell, best, chosen blackjack.Action, count int) float64 {
	high, _ := t.fresh[cell].Moves.Of(best)
	low, _ := t.fresh[cell].Moves.Of(chosen)
	slope := t.slope(cell, best, chosen)
	return max(high-low+slope*(float64(count)-t.centre), math.Abs(slope)/2)
}
