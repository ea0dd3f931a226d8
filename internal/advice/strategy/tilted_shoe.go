package strategy

import (
	"context"
	"math"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
)

// A tilted shoe is the average shoe at some count: it is short of the cards that raise
// the count, or of those that lower it. Indices are worked out from the shoes at these
// tilts, each given as the true count that Hi-Lo would have there. The first and the
// last bound the useful range.
var tilts = [...]float64{-7, -1, 4, 10}

const (
	// leastCards is the size of the smallest tilted shoe. It leaves 39 after the deal.
	leastCards = 42
	// leastShare is how much of its usual share every value keeps, at any tilt.
	leastShare = 0.25
)

// tiltedShoe returns the average shoe, half dealt, at a count as strong as hiLo.
func tiltedShoe(s System, decks int, hiLo float64) odds.Shoe {
	shoe := odds.Fresh(decks)
	size := shoe.Size()
	mean := float64(s.Imbalance()) / cardsInDeck
	var variance, furthest float64
	for value := 1; value <= 10; value++ {
		off := float64(s.Tags[value]) - mean
		variance += shoe[value] / size * off * off
		furthest = max(furthest, math.Abs(off))
	}
	const hiLoVariance = 10.0 / 13
	slope := hiLo / cardsInDeck / math.Sqrt(hiLoVariance*variance)
	// All tilts shrink together, so that they stay apart.
	steepest := tilts[len(tilts)-1] / cardsInDeck / math.Sqrt(hiLoVariance*variance)
	slope *= min(1, (1-leastShare)/(steepest*furthest))
	for value := 1; value <= 10; value++ {
		shoe[value] *= max(0.5, leastCards/size) * (1 - slope*(float64(s.Tags[value])-mean))
	}
	return shoe
}

// exactCount returns the count, unrounded, once all but shoe is seen and then some
// of its cards as well.
func exactCount(s System, decks int, shoe odds.Shoe, seen ...int) float64 {
	for _, value := range seen {
		shoe[value]--
	}
	fresh := odds.Fresh(decks)
	running := float64(s.Start(decks))
	for value, tag := range s.Tags {
		running += float64(tag) * (fresh[value] - shoe[value])
	}
	if s.Balanced() {
		running *= cardsInDeck / shoe.Size()
	}
	return running * s.Points(1)
}

// A sample is an opening, at the count that its player sees.
type sample struct {
	odds.Opening
	count float64
}

// A curve is one opening in each tilted shoe, by rising count.
type curve []sample

// curvesOf values every opening in each tilted shoe.
func curvesOf(ctx context.Context, rules blackjack.Rules, s System) ([]curve, error) {
	var curves []curve
	places := map[[3]int]int{}
	for _, tilt := range tilts {
		shoe := tiltedShoe(s, rules.Decks, tilt)
		openings, err := odds.Openings(ctx, rules, shoe)
		if err != nil {
			return nil, err
		}
		for _, o := range openings {
			cards := [3]int{o.Low, o.High, o.Up}
			if _, known := places[cards]; !known {
				places[cards] = len(curves)
				curves = append(curves, nil)
			}
			o.Play = movesOf(o)
			o.EarlySurrender = nil
			curves[places[cards]] = append(curves[places[cards]], sample{o, exactCount(s, rules.Decks, shoe, cards[:]...)})
		}
	}
	return curves, nil
}

// at returns the opening at a count, on the line through the nearest two samples.
func (c curve) at(count float64) odds.Opening {
	for len(c) > 2 && count > c[1].count {
		c = c[1:]
	}
	if len(c) == 1 {
		return c[0].Opening
	}
	from, to := c[0], c[1]
	share := (count - from.count) / (to.count - from.count)
	o := from.Opening
	o.Chance += max(0, min(share, 1)) * (to.Chance - from.Chance)
	o.DealerBlackjack += share * (to.DealerBlackjack - from.DealerBlackjack)
	o.Play = make(odds.Moves, 0, len(from.Play))
	for _, move := range from.Play {
		if value, ok := to.Play.Of(move.Action); ok {
			move.Value += share * (value - move.Value)
		}
		o.Play = append(o.Play, move)
	}
	return o
}
