package blackjack_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// BenchmarkRound plays one seat from a real shoe, shuffles included.
func BenchmarkRound(b *testing.B) {
	for _, how := range []string{"Deal", "Redeal"} {
		b.Run(how, func(b *testing.B) {
			b.ReportAllocs()
			playMany(b, how == "Redeal", b.Loop, func([]blackjack.Event) {})
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "rounds/s")
		})
	}
}

func TestRedealPlaysAsDealDoes(t *testing.T) {
	record := func(redeal bool) (all []blackjack.Event) {
		more := func() bool { return len(all) < 50_000 }
		playMany(t, redeal, more, func(events []blackjack.Event) { all = append(all, events...) })
		return all
	}
	if !slices.Equal(record(false), record(true)) {
		t.Error("the same shoe and actions gave other events")
	}
	if _, err := new(blackjack.Round).Redeal(); !errors.Is(err, blackjack.ErrIllegal) {
		t.Errorf("a redeal of a round that is not over: %v", err)
	}
}

func playMany(tb testing.TB, redeal bool, more func() bool, seen func([]blackjack.Event)) {
	rules, seat := blackjack.Classic(), blackjack.Seat{Bet: 10 * euro, Funds: 1000 * euro}
	shoe := newShoe(tb, rules.Decks, 1)
	var round *blackjack.Round
	for more() {
		var events []blackjack.Event
		var err error
		if redeal && round != nil {
			events, err = round.Redeal(seat)
		} else {
			round, events, err = blackjack.Deal(rules, shoe, seat)
		}
		for seen(events); err == nil && !round.Over(); seen(events) {
			events, err = round.Act(simpleStrategy(round))
		}
		if err != nil {
			tb.Fatal(err)
		}
		shoe.Discard()
		if rules.ShuffleDue(shoe) {
			shoe.Shuffle()
		}
	}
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
