package strategy

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// Index makes one action depend on the count: in Cell, it is taken at Count and
// above, or at Count and below, and otherwise not. For Stand the other choice is
// to hit. Insure has no Cell, and stands for even money too.
type Index struct {
	Cell   Cell
	Action blackjack.Action // It is Stand, Double, Split, Surrender or Insure.
	Count  int
	Below  bool
}

// Applies reports whether the action is taken at a count.
func (i Index) Applies(count int) bool {
	if i.Below {
		return count <= i.Count
	}
	return count >= i.Count
}

// illustrious has the up cards of each play of the Illustrious 18, from Don
// Schlesinger's Blackjack Attack. The eighteenth is insurance.
var illustrious = map[blackjack.Action]map[Row][]int{
	blackjack.Stand:  {{Hard, 16}: {9, 10}, {Hard, 15}: {10}, {Hard, 13}: {2, 3}, {Hard, 12}: {2, 3, 4, 5, 6}},
	blackjack.Double: {{Hard, 11}: {1}, {Hard, 10}: {10, 1}, {Hard, 9}: {2, 7}},
	blackjack.Split:  {{Pair, 10}: {5, 6}},
}

// Illustrious reports whether the play is one of the Illustrious 18, at whatever count.
func (i Index) Illustrious() bool {
	return i.Action == blackjack.Insure || slices.Contains(illustrious[i.Action][i.Cell.Row], i.Cell.Up)
}

// fab4 has the up cards of the four surrenders that the same book adds to them.
var fab4 = map[Row][]int{{Hard, 14}: {10}, {Hard, 15}: {9, 10, 1}}

// Fab4 reports whether the play is one of the Fab 4, at whatever count.
func (i Index) Fab4() bool {
	return i.Action == blackjack.Surrender && slices.Contains(fab4[i.Cell.Row], i.Cell.Up)
}
