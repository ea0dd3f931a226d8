package history

import (
	"testing"

	"github.com/twentyone-cli/twentyone/internal/money"
)

func TestWinningsAreExactAtTheEndAndNearBeforeIt(t *testing.T) {
	for _, rounds := range []int{1, 5, 255, 256, 257, 100_000} {
		var s Stats
		for range rounds {
			s.addRound(&Round{Net: 1, Moves: []Step{{}}})
		}
		for round := 1; round <= rounds; round++ {
			// Each round wins a cent, so the winnings name the round that they are taken from.
			behind := money.Cents(round) - s.NetAfter(round)
			if behind < 0 || int(behind) > rounds/128 || (round == rounds && behind != 0) {
				t.Fatalf("of %d rounds, round %d is %d behind", rounds, round, behind)
			}
		}
	}
}
