package train

import (
	"context"
	"math"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// A trend estimates how the moves' values change with the count: on a straight
// line, in a shoe that is half dealt. It ranks and prices indices, and grades nothing.
type trend struct {
	// fresh has the values in a fresh shoe, and raised those at a count that is one higher.
	fresh, raised strategy.Values
	// tensPerCount is how much one count adds to the chance of a ten.
	tensPerCount float64
	// meanCount and countDeviation are the count's mean and its standard deviation.
	meanCount, countDeviation float64
}

func newTrend(ctx context.Context, rules blackjack.Rules, system strategy.System, fresh strategy.Values) (trend, error) {
	shoe := odds.Fresh(rules.Decks)
	size := shoe.Size()
	meanTag := system.Points(system.Imbalance()) / cardsPerDeck
	tagVariance := 0.0
	for value := 1; value <= 10; value++ {
		off := system.Points(system.Tags[value]) - meanTag
		tagVariance += shoe[value] / size * off * off
	}
	t := trend{fresh: fresh}
	// One count is one point in so many cards: a deck for a true count, and else the half shoe that is left.
	cardsPerPoint := float64(cardsPerDeck)
	if !system.Balanced() {
		cardsPerPoint = size / 2
		t.meanCount = system.Points(system.Start(rules.Decks)) + meanTag*size/2
	}
	t.countDeviation = cardsPerPoint * math.Sqrt(tagVariance/size)
	raised := shoe
	for value := 1; value <= 10; value++ {
		raised[value] *= max(0, 1-(system.Points(system.Tags[value])-meanTag)/(cardsPerPoint*tagVariance))
	}
	t.tensPerCount = raised[10]/raised.Size() - shoe[10]/size
	var err error
	t.raised, err = strategy.Average(ctx, rules, raised)
	return t, err
}

// slope is what one count adds to an action's lead on its rival. The zero cell is insurance.
func (t trend) slope(cell strategy.Cell, action, rival blackjack.Action) float64 {
	if cell == (strategy.Cell{}) {
		// Insurance stakes half a bet at 2 to 1, so a ten is worth one and a half bets more than another card.
		return 1.5 * t.tensPerCount
	}
	lead := func(values strategy.Values) float64 {
		a, _ := values[cell].Moves.Of(action)
		b, _ := values[cell].Moves.Of(rival)
		return a - b
	}
	return lead(t.raised) - lead(t.fresh)
}

// lead estimates how far best is ahead of chosen at a count. It is never under half a count's worth.
func (t trend) lead(cell strategy.Cell, best, chosen blackjack.Action, count int) float64 {
	high, _ := t.fresh[cell].Moves.Of(best)
	low, _ := t.fresh[cell].Moves.Of(chosen)
	slope := t.slope(cell, best, chosen)
	return max(high-low+slope*(float64(count)-t.meanCount), math.Abs(slope)/2)
}

// nearIndex is the gap at a count between the two moves that an index decides between.
func (t trend) nearIndex(index strategy.Index, a, b blackjack.Action, count int) float64 {
	edge := float64(index.Count+outside(index)) / 2
	return math.Abs(t.slope(index.Cell, a, b) * (float64(count) - edge))
}

// worth is in proportion to what an index gains over the chart, for a player who
// bets 1 to 8 units by the count. If charted is set, the chart already takes the index's action.
func (t trend) worth(index strategy.Index, rival blackjack.Action, charted bool) float64 {
	chance := t.fresh[index.Cell].Chance
	if index.Action == blackjack.Insure {
		chance = 1.0 / 13
	}
	sum := math.SmallestNonzeroFloat32
	for count := strategy.MinCount; count <= strategy.MaxCount; count++ {
		if index.Applies(count) != charted {
			z := (float64(count) - t.meanCount) / t.countDeviation
			units := max(1, min(5*z, 8))
			sum += chance * math.Exp(-z*z/2) * units * t.nearIndex(index, index.Action, rival, count)
		}
	}
	return sum
}
