package strategy

import (
	"context"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
)

// Basic computes the basic strategy for these rules: in each cell, the move that
// is best on average over the first two cards that make it, from a fresh shoe.
func Basic(ctx context.Context, rules blackjack.Rules) (*Chart, error) {
	values, err := Average(ctx, rules, odds.Fresh(rules.Decks))
	if err != nil {
		return nil, err
	}
	return values.Chart(), nil
}

// Worth is what a cell's moves are worth, on average over the deals that make it.
type Worth struct {
	// Chance is how likely those deals are, together.
	Chance float64
	// Moves are valued after any peek. An early surrender is among them, at the
	// value that puts it as far from the best of the others as it is before the peek.
	Moves odds.Moves
}

// Values holds the worth of each cell that a shoe can deal.
type Values map[Cell]Worth

// Average values every cell from shoe.
func Average(ctx context.Context, rules blackjack.Rules, shoe odds.Shoe) (Values, error) {
	openings, err := odds.Openings(ctx, rules, shoe)
	return average(openings), err
}

// average sums the openings up by cell, each weighted by its chance.
func average(openings []odds.Opening) Values {
	values := Values{}
	for _, o := range openings {
		row := Row{Hard, o.Low + o.High}
		if o.Low == 1 {
			row = Row{Soft, o.Low + o.High + 10}
		}
		moves := movesOf(o)
		if o.Low == o.High {
			values.add(Cell{Row{Pair, o.Low}, o.Up}, o.Chance, moves)
		}
		// A pair speaks for its total only where nothing else makes it.
		if o.Low != o.High || o.Low <= 2 || o.Low == 10 {
			values.add(Cell{row, o.Up}, o.Chance, slices.DeleteFunc(moves, func(m odds.Move) bool { return m.Action == blackjack.Split }))
		}
	}
	for _, worth := range values {
		for i := range worth.Moves {
			worth.Moves[i].Value /= worth.Chance
		}
		worth.Moves.Sorted()
	}
	return values
}

// movesOf returns an opening's moves as [Worth.Moves] has them.
func movesOf(o odds.Opening) odds.Moves {
	moves := slices.Clone(o.Play)
	if half, offered := o.EarlySurrender.Of(blackjack.Surrender); offered && len(moves) > 0 {
		moves = append(moves, odds.Move{Action: blackjack.Surrender, Value: (half + o.DealerBlackjack) / (1 - o.DealerBlackjack)})
	}
	return moves
}

func (v Values) add(cell Cell, chance float64, moves odds.Moves) {
	worth := v[cell]
	worth.Chance += chance
	for _, move := range moves {
		i := slices.IndexFunc(worth.Moves, func(m odds.Move) bool { return m.Action == move.Action })
		if i < 0 {
			i = len(worth.Moves)
			worth.Moves = append(worth.Moves, odds.Move{Action: move.Action})
		}
		worth.Moves[i].Value += chance * move.Value
	}
	v[cell] = worth
}

// Chart returns each cell's best play.
func (v Values) Chart() *Chart {
	chart := new(Chart)
	for cell, worth := range v {
		if len(worth.Moves) == 0 {
			continue
		}
		play := Play{First: worth.Moves[0].Action}
		switch play.First {
		case blackjack.Surrender:
			play.Else = worth.Moves.Among([]blackjack.Action{blackjack.Hit, blackjack.Stand, blackjack.Split})[0].Action
		case blackjack.Double:
			play.Else = worth.Moves.Among([]blackjack.Action{blackjack.Hit, blackjack.Stand})[0].Action
		}
		chart.Set(cell, play)
	}
	return chart
}
