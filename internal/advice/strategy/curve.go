package strategy

import (
	"context"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
)

// A sample is a hand's values in one tilted shoe, at the count that its player sees.
type sample struct {
	odds.Weighed
	count float64
}

// A curve is one hand against one up card in each tilted shoe, by rising count.
type curve []sample

// at returns the hand's values at a count, on the line through the nearest two samples.
// Between those, a third bends each move's line into a parabola.
func (c curve) at(count float64) odds.Weighed {
	var third sample
	for len(c) > 2 && count > c[1].count {
		third = c[0]
		c = c[1:]
	}
	if len(c) == 1 {
		return c[0].Weighed
	}
	if len(c) > 2 {
		third = c[2]
	}
	from, to := c[0], c[1]
	share := (count - from.count) / (to.count - from.count)
	w := from.Weighed
	w.Chance += max(0, min(share, 1)) * (to.Chance - from.Chance)
	w.DealerBlackjack += share * (to.DealerBlackjack - from.DealerBlackjack)
	w.Play = make(odds.Moves, 0, len(from.Play))
	for _, move := range from.Play {
		if value, ok := to.Play.Of(move.Action); ok {
			rise := value - move.Value
			if far, ok := third.Play.Of(move.Action); ok && share > 0 && share < 1 {
				farShare := (third.count - from.count) / (to.count - from.count)
				offTheLine := far - (move.Value + farShare*rise)
				move.Value += offTheLine * share * (share - 1) / (farShare * (farShare - 1))
			}
			move.Value += share * rise
		}
		w.Play = append(w.Play, move)
	}
	return w
}

// An openingCurve is the curve of a first two cards.
type openingCurve struct {
	low, high, up int
	curve
}

// openingCurves values every opening in each tilted shoe.
func openingCurves(ctx context.Context, rules blackjack.Rules, s System) ([]openingCurve, error) {
	var curves []openingCurve
	places := map[[3]int]int{}
	for _, tilt := range openingTilts {
		shoe := tiltedShoe(s, rules.Decks, tilt)
		openings, err := odds.Openings(ctx, rules, shoe)
		if err != nil {
			return nil, err
		}
		for _, o := range openings {
			cards := [3]int{o.Low, o.High, o.Up}
			if _, known := places[cards]; !known {
				places[cards] = len(curves)
				curves = append(curves, openingCurve{low: o.Low, high: o.High, up: o.Up})
			}
			o.Play = movesOf(o)
			o.EarlySurrender = nil
			c := &curves[places[cards]]
			c.curve = append(c.curve, sample{odds.Weighed{Values: o.Values, Chance: o.Chance}, exactCount(s, rules.Decks, shoe, cards[:]...)})
		}
	}
	return curves, nil
}

// A handCurve is the curve of a hand of any number of cards, with the chance that it has off the top.
type handCurve struct {
	curve
	// counts is how often its player has each count. Many small cards raise the count,
	// so they are a greater share of the hands at a high one.
	counts *countChances
}

// totalCurves values every hand of every total in each tilted shoe.
func totalCurves(ctx context.Context, rules blackjack.Rules, counter Counter) (map[Cell][]handCurve, error) {
	hands, err := handsOfTotals(ctx, rules)
	if err != nil {
		return nil, err
	}
	var byUp [len(hands)][]curve
	for up := range byUp {
		byUp[up] = make([]curve, len(hands[up]))
	}
	for _, tilt := range tilts {
		shoe := tiltedShoe(counter.System, rules.Decks, tilt)
		moves, err := hands.Moves(ctx, rules, shoe)
		if err != nil {
			return nil, err
		}
		for up := range hands {
			for i, hand := range hands[up] {
				if play := moves[up][i]; play != nil {
					values := odds.Weighed{Values: odds.Values{Play: play}, Chance: hand.Chance}
					byUp[up][i] = append(byUp[up][i], sample{values, exactCount(counter.System, rules.Decks, shoe, valuesSeen(hand, up)...)})
				}
			}
		}
	}
	return byTotal(counter, rules.Decks, &hands, byUp[:]), nil
}

// byTotal files each hand's curve under its cell.
func byTotal(counter Counter, decks int, hands *odds.HoldingsByUp, byUp [][]curve) map[Cell][]handCurve {
	curves := map[Cell][]handCurve{}
	countsByTags := map[int]*countChances{}
	for up := range hands {
		for i, hand := range hands[up] {
			if len(byUp[up][i]) < 2 {
				continue // One sample cannot tell how a hand changes with the count.
			}
			tags := 0
			for _, value := range valuesSeen(hand, up) {
				tags += counter.Tags[value]
			}
			if countsByTags[tags] == nil {
				countsByTags[tags] = chancesOfCounts(counter, decks, tags)
			}
			cell := Cell{TotalRow(hand.Score), up}
			curves[cell] = append(curves[cell], handCurve{byUp[up][i], countsByTags[tags]})
		}
	}
	return curves
}

func valuesSeen(hand odds.Holding, up int) []int {
	values := []int{up}
	for _, card := range hand.Cards {
		values = append(values, blackjack.Value(card))
	}
	return values
}

// handsOfTotals lists the hands that are played as a total, but for those too rare to move an index.
func handsOfTotals(ctx context.Context, rules blackjack.Rules) (hands odds.HoldingsByUp, err error) {
	const leastChance = 1e-6
	// A stand's index is the same with and without surrender, as published ones are.
	rules.Surrender = blackjack.SurrenderNone
	for _, up := range Ups {
		shoe := odds.Fresh(rules.Decks)
		shoe[up]--
		all, err := odds.HoldingsAgainst(ctx, rules, shoe, up)
		if err != nil {
			return hands, err
		}
		all = slices.DeleteFunc(all, func(h odds.Holding) bool { return h.Chance < leastChance })
		for _, row := range Rows() {
			if row.Kind != Pair {
				hands[up] = append(hands[up], all.Making(row.Total, row.Kind == Soft)...)
			}
		}
	}
	return hands, nil
}
