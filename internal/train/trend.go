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
	fresh, raised  strategy.Values // the second at a count one higher
	tens           float64         // how much one count adds to the chance of a ten
	centre, spread float64         // the count's mean and standard deviation
}

func newTrend(ctx context.Context, rules blackjack.Rules, system strategy.System, fresh strategy.Values) (trend, error) {
	const deckSize = 52
	shoe := odds.Fresh(rules.Decks)
	size, mean, variance := shoe.Size(), system.Points(system.Imbalance())/deckSize, 0.0
	for value := 1; value <= 10; value++ {
		off := system.Points(system.Tags[value]) - mean
		variance += shoe[value] / size * off * off
	}
	t, per := trend{fresh: fresh}, float64(deckSize) // a count is so many points over per cards
	if !system.Balanced() {
		per, t.centre = size/2, system.Points(system.Start(rules.Decks))+mean*size/2
	}
	t.spread, t.tens = per*math.Sqrt(variance/size), -shoe[10]/size
	for value := 1; value <= 10; value++ {
		shoe[value] *= max(0, 1-(system.Points(system.Tags[value])-mean)/(per*variance))
	}
	t.tens += shoe[10] / shoe.Size()
	var err error
	t.raised, err = strategy.Average(ctx, rules, shoe)
	return t, err
}

// slope is what one count adds to an action's lead on its rival. The zero cell is insurance.
func (t trend) slope(cell strategy.Cell, action, rival blackjack.Action) float64 {
	if cell == (strategy.Cell{}) {
		return 1.5 * t.tens // half a bet, at 2 to 1
	}
	lead := func(values strategy.Values) float64 {
		a, _ := values[cell].Moves.Of(action)
		b, _ := values[cell].Moves.Of(rival)
		return a - b
	}
	return lead(t.raised) - lead(t.fresh)
}

// nearIndex is the gap at a count between the two moves that an index decides between.
func (t trend) nearIndex(index strategy.Index, a, b blackjack.Action, count int) float64 {
	edge := float64(index.Count+outside(index)) / 2
	return math.Abs(t.slope(index.Cell, a, b) * (float64(count) - edge))
}

// worth is in proportion to what an index gains over the chart, for a player who
// bets 1 to 8 units by the count. charted means that the chart takes its action.
func (t trend) worth(index strategy.Index, rival blackjack.Action, charted bool) float64 {
	chance := t.fresh[index.Cell].Chance
	if index.Action == blackjack.Insure {
		chance = 1.0 / 13
	}
	sum := math.SmallestNonzeroFloat32
	for count := strategy.MinCount; count <= strategy.MaxCount; count++ {
		if index.Applies(count) != charted {
			z := (float64(count) - t.centre) / t.spread
			sum += chance * math.Exp(-z*z/2) * max(1, min(5*z, 8)) * t.nearIndex(index, index.Action, rival, count)
		}
	}
	return sum
}
