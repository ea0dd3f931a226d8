package strategy

import (
	"math"
	"testing"

	"github.com/twentyone-cli/twentyone/deck"
)

func TestAShoeAtACountHasThatCountWithTheTableSeen(t *testing.T) {
	for _, system := range Systems() {
		for _, decks := range []int{1, 6} {
			for _, count := range []float64{-5, 0, 2.5, 8} {
				shoe, err := ShoeAt(system, decks, count, deck.Card{Rank: 5}, deck.Card{Rank: 6}, deck.Card{Rank: 6})
				if got := exactCount(system, decks, shoe); err != nil || math.Abs(got-count) > 1e-9 {
					t.Errorf("%s, %d decks: the count is %v, %v; want %v", system.Name, decks, got, err, count)
				}
			}
		}
	}
}
