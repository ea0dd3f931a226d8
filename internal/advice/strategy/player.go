package strategy

import (
	"cmp"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
)

// MaxUnits is the largest bet that a ramp may ask for.
const MaxUnits = 1000

// Step is a ramp's bet at a count and above.
type Step struct{ Count, Units int }

// Ramp turns a count into a bet. The zero Ramp bets one unit always.
type Ramp struct {
	Steps []Step // by rising count; below the first, the bet is one unit
	// SitsOut means that nothing is bet below the count SitsInAt.
	SitsOut  bool
	SitsInAt int
}

// Units returns the bet at a count: 0 to sit the round out.
func (r Ramp) Units(count int) int {
	if r.SitsOut && count < r.SitsInAt {
		return 0
	}
	units := 1
	for _, step := range r.Steps {
		if count >= step.Count {
			units = step.Units
		}
	}
	return units
}

// Index makes one action depend on the count: in Cell, it is taken at Count and
// above, or at Count and below, and otherwise not. For Stand the other choice is
// to hit. Insure has no Cell, and stands for even money too.
type Index struct {
	Cell   Cell
	Action blackjack.Action // Stand, Double, Split, Surrender or Insure
	Count  int
	Below  bool
}

// Applies reports whether the action is taken at a count.
func (i Index) Applies(count int) bool { return count == i.Count || (count < i.Count) == i.Below }

// Player is a whole way to play. With only a Chart, it bets flat and never insures.
type Player struct {
	Chart   *Chart
	Counter Counter
	Indices []Index
	Ramp    Ramp
}

// Insures reports whether insurance or even money is taken at a count.
func (p *Player) Insures(count int) bool {
	return slices.ContainsFunc(p.Indices, func(i Index) bool { return i.Action == blackjack.Insure && i.Applies(count) })
}

// Choose answers any question of a round, at a count.
func (p *Player) Choose(hand blackjack.Hand, up deck.Card, legal []blackjack.Action, count int) blackjack.Action {
	for _, offer := range [...]blackjack.Action{blackjack.Insure, blackjack.EvenMoney} {
		if slices.Contains(legal, offer) && p.Insures(count) {
			return offer
		}
	}
	return p.At(CellOf(hand, up, legal), count).choose(legal)
}

// At returns a cell's play at a count. A pair that is not split follows the
// indices of its total, where the chart plays the two alike. Surrender is weighed
// first, then split, double and stand.
func (p *Player) At(cell Cell, count int) Play {
	total := Cell{cell.asTotal(), cell.Up}
	takes := p.Chart.takes(cell)
	for _, index := range p.Indices {
		if index.Action != blackjack.Insure && (index.Cell == cell || (index.Cell == total && p.Chart.inherits(cell, index.Action))) {
			takes[index.Action] = index.Applies(count)
		}
	}
	play := Play{First: blackjack.Hit}
	if takes[blackjack.Stand] {
		play.First = blackjack.Stand
	}
	switch {
	case takes[blackjack.Split]:
		play.First = blackjack.Split
	case takes[blackjack.Double] && !takes[blackjack.Surrender]:
		play = Play{blackjack.Double, play.First}
	}
	if takes[blackjack.Surrender] {
		play = Play{blackjack.Surrender, play.First}
	}
	return play
}

// takes reports, by action, whether the chart prefers it to those weighed after it.
func (c *Chart) takes(cell Cell) (takes [blackjack.Surrender + 1]bool) {
	play := c.At(cell)
	takes[cmp.Or(play.First, blackjack.Stand)], takes[play.Else] = true, true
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

// asTotal returns the row that a pair is played from when it is not split.
func (r Row) asTotal() Row {
	switch {
	case r.Kind != Pair:
		return r
	case r.Total == 1:
		return Row{Soft, 12}
	}
	return Row{Hard, 2 * r.Total}
}
