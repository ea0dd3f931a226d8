package odds

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// Weighed is a hand's values, and how often it comes up.
type Weighed struct {
	Values
	Chance float64
}

// Mean averages the values of some hands by their chances. Each move is averaged over
// the hands that may make it, so two moves compare only if the same hands may make both.
// HitWin, HitPush and OriginalBetLoss are left out.
func Mean(hands []Weighed) Weighed {
	var mean Weighed
	for _, h := range hands {
		mean.Chance += h.Chance
	}
	for _, h := range hands {
		share := h.Chance / mean.Chance
		mean.Bust += share * h.Bust
		mean.DealerBlackjack += share * h.DealerBlackjack
		mean.Dealer.Bust += share * h.Dealer.Bust
		mean.Dealer.Blackjack += share * h.Dealer.Blackjack
		for i, chance := range h.Dealer.Totals {
			mean.Dealer.Totals[i] += share * chance
		}
	}
	mean.Play = meanMoves(hands, func(v Values) Moves { return v.Play })
	mean.EarlySurrender = meanMoves(hands, func(v Values) Moves { return v.EarlySurrender })
	mean.Insurance = meanMoves(hands, func(v Values) Moves { return v.Insurance })
	return mean
}

func meanMoves(hands []Weighed, of func(Values) Moves) Moves {
	var means Moves
	chances := map[blackjack.Action]float64{}
	for _, h := range hands {
		for _, move := range of(h.Values) {
			i := slices.IndexFunc(means, func(m Move) bool { return m.Action == move.Action })
			if i < 0 {
				i = len(means)
				means = append(means, Move{Action: move.Action})
			}
			// A running mean keeps a value that every hand shares exact.
			chances[move.Action] += h.Chance
			means[i].Value += h.Chance / chances[move.Action] * (move.Value - means[i].Value)
		}
	}
	return means.Sorted()
}
