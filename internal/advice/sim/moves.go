package sim

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// moves is a set of legal actions.
type moves uint8

func (m moves) has(a blackjack.Action) bool { return m>>a&1 != 0 }

const (
	mayHit       moves = 1 << blackjack.Hit
	mayStand     moves = 1 << blackjack.Stand
	mayDouble    moves = 1 << blackjack.Double
	maySplit     moves = 1 << blackjack.Split
	maySurrender moves = 1 << blackjack.Surrender
)

// firstMoves returns what two cards may do, as one of so many hands.
func (p *plan) firstMoves(first, second, up, hands int) moves {
	legal := mayStand
	splitAce := hands > 1 && first == 1
	if first == second && hands < p.rules.MaxHands && (!splitAce || p.rules.ResplitAces) {
		legal |= maySplit
	}
	if splitAce && !p.rules.HitSplitAces {
		return legal
	}
	if (hands == 1 || p.rules.DoubleAfterSplit) && p.mayDouble(hand(0).with(first).with(second)) {
		legal |= mayDouble
	}
	if hands == 1 && p.rules.Surrender != blackjack.SurrenderNone && !p.surrendersEarly(up) {
		legal |= maySurrender
	}
	return legal | mayHit
}

// choose is [strategy.Chart.Choose]. A pair is given only if it is to be played as one.
func choose(chart *strategy.Chart, h hand, pair, up int, legal moves) blackjack.Action {
	row := strategy.Row{Kind: strategy.Hard, Total: h.total()}
	if pair != 0 {
		row = strategy.Row{Kind: strategy.Pair, Total: pair}
	} else if h.soft() {
		row.Kind = strategy.Soft
	}
	switch play := chart.At(strategy.Cell{Row: row, Up: up}); {
	case legal.has(play.First):
		return play.First
	case legal.has(play.Else):
		return play.Else
	}
	return blackjack.Stand
}

// firstMove is a chart's move for two cards that are not 21.
func (p *plan) firstMove(chart *strategy.Chart, first, second, up, hands int) blackjack.Action {
	legal, pair := p.firstMoves(first, second, up, hands), 0
	if legal&maySplit != 0 {
		pair = first
	}
	return choose(chart, hand(0).with(first).with(second), pair, up, legal)
}

// takesEarlySurrender is a chart's answer before the peek.
func (p *plan) takesEarlySurrender(chart *strategy.Chart, first, second, up int) bool {
	h, pair := hand(0).with(first).with(second), 0
	if first == second {
		pair = first
	}
	return p.surrendersEarly(up) && h.total() < 21 && choose(chart, h, pair, up, maySurrender) == blackjack.Surrender
}
