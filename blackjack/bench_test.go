package blackjack_test

import (
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// BenchmarkRound plays one seat from a real shoe, shuffles included.
func BenchmarkRound(b *testing.B) {
	rules := blackjack.Classic()
	shoe := newShoe(b, rules.Decks, 1)
	b.ReportAllocs()
	for b.Loop() {
		round, _, err := blackjack.Deal(rules, shoe, blackjack.Seat{Bet: 10 * euro, Funds: 1000 * euro})
		for err == nil && !round.Over() {
			_, err = round.Act(simpleStrategy(round))
		}
		if err != nil {
			b.Fatal(err)
		}
		if shoe.Discard(); rules.ShuffleDue(shoe) {
			shoe.Shuffle()
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "rounds/s")
}

func simpleStrategy(round *blackjack.Round) blackjack.Action {
	hand, up := round.Turn()
	weak := blackjack.Value(up) >= 2 && blackjack.Value(up) <= 6
	best := blackjack.Stand
	for _, action := range round.Legal() {
		switch {
		case action == blackjack.Decline,
			action == blackjack.Split && (hand.Soft || hand.Total == 16),
			action == blackjack.Double && (hand.Total == 10 || hand.Total == 11),
			action == blackjack.Hit && (hand.Total < 12 || (hand.Total < 17 && (hand.Soft || !weak))):
			best = action
		}
	}
	return best
}
