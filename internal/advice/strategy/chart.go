package strategy

import (
	"cmp"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
)

// Chart is a play for each cell. The zero Chart always stands.
type Chart struct {
	plays [Pair + 1][22][11]Play
}

// At returns a cell's play.
func (c *Chart) At(cell Cell) Play { return c.plays[cell.Kind][cell.Total][cell.Up] }

// Set changes a cell's play.
func (c *Chart) Set(cell Cell, play Play) { c.plays[cell.Kind][cell.Total][cell.Up] = play }

// Choose answers any question of a round. It never insures, and counts an ace as 11.
func (c *Chart) Choose(hand blackjack.Hand, up deck.Card, legal []blackjack.Action) blackjack.Action {
	return c.At(CellOf(hand, up, legal)).choose(legal)
}

// Codes returns a row's code against each of [Ups].
func (c *Chart) Codes(row Row) (codes []string) {
	for _, up := range Ups {
		codes = append(codes, c.At(Cell{row, up}).Code())
	}
	return codes
}

// Used returns the plays that the chart holds, in a legend's order.
func (c *Chart) Used() []Play {
	var codes []string
	for _, row := range Rows() {
		codes = append(codes, c.Codes(row)...)
	}
	return slices.DeleteFunc(slices.Clone(Plays), func(p Play) bool { return !slices.Contains(codes, p.Code()) })
}

// CSV returns a heading, and a line for each of [Rows]. No field needs quotes, or
// looks to a spreadsheet like a date or a formula.
func (c *Chart) CSV() []string {
	lines := []string{"hand," + strings.Join(UpNames(), ",")}
	for _, row := range Rows() {
		lines = append(lines, row.String()+","+strings.Join(c.Codes(row), ","))
	}
	return lines
}

// takes reports, for each action, whether the chart would take it in a cell if those
// weighed before it were not legal. The order is surrender, split, double and stand.
func (c *Chart) takes(cell Cell) (takes [blackjack.Surrender + 1]bool) {
	play := c.At(cell)
	takes[cmp.Or(play.First, blackjack.Stand)] = true
	takes[play.Else] = true
	if takes[blackjack.Split] {
		unsplit := c.At(Cell{cell.asTotal(), cell.Up})
		takes[blackjack.Double] = unsplit.First == blackjack.Double
		takes[blackjack.Stand] = unsplit.First == blackjack.Stand || unsplit.Else == blackjack.Stand
	}
	return takes
}

// inherits reports whether cell is a pair that follows its total's index for an action.
func (c *Chart) inherits(cell Cell, action blackjack.Action) bool {
	return cell.Kind == Pair && (action == blackjack.Stand || action == blackjack.Double) &&
		c.takes(cell)[action] == c.takes(Cell{cell.asTotal(), cell.Up})[action]
}
