package strategy

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
)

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
		if index.Action == blackjack.Insure {
			continue
		}
		if index.Cell == cell || (index.Cell == total && p.Chart.inherits(cell, index.Action)) {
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

// Bot returns a bot that plays as p does, with its bets held to the limits and the balance.
func (p Player) Bot() Bot { return &playerBot{player: p} }

// A playerBot bets by a Player's ramp, and plays by their chart and indices.
type playerBot struct {
	memoryless
	player Player
}

func (b *playerBot) Bet(s *Sight) (money.Cents, error) {
	if units := b.player.Ramp.Units(s.Count(b.player.Counter)); units > 0 {
		return s.Stake(units), nil
	}
	return 0, nil
}

func (b *playerBot) Act(t *Turn) (blackjack.Action, error) {
	return t.orAnyLegal(b.player.Choose(t.Hand, t.Up, t.Legal, t.Count(b.player.Counter))), nil
}
