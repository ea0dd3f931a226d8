package order

import (
	"slices"
	"testing"
)

func TestSortKeepsTheOrderOfEqualItems(t *testing.T) {
	moves := []string{"stand", "hit", "surrender", "split", "double"}
	Sort(moves, func(a, b string) int { return len(a) - len(b) })
	if want := []string{"hit", "stand", "split", "double", "surrender"}; !slices.Equal(moves, want) {
		t.Errorf("got %q, want %q", moves, want)
	}
}
