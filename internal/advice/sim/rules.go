package sim

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// tableRules are the rules, with their answers to the commonest questions worked
// out for every hand.
type tableRules struct {
	blackjack.Rules
	// blackjackWins is what a blackjack wins on a first bet.
	blackjackWins int
	draws         [handCount]bool
	doubles       [handCount]bool
	splitDoubles  [handCount]bool
	// mostHands is indexed by the value of a pair's cards.
	mostHands [valueMask + 1]int
	// These say, for each up card, whether surrender is offered before the peek, and
	// whether it is among a hand's first moves.
	surrenderBeforePeek, surrenderInPlay [valueMask + 1]bool
}

func newTableRules(rules blackjack.Rules) tableRules {
	r := tableRules{Rules: rules, blackjackWins: int(rules.Payout.On(bet))}
	for h := range hand(handCount) {
		r.draws[h] = rules.DealerDraws(h.score())
		r.doubles[h] = rules.MayDouble(h.score(), false)
		r.splitDoubles[h] = rules.MayDouble(h.score(), true)
	}
	for value := 1; value <= 10; value++ {
		r.mostHands[value] = rules.MostHands(value)
		r.surrenderBeforePeek[value] = rules.SurrendersBeforePeek(value)
		r.surrenderInPlay[value] = rules.MaySurrender(value) && !rules.SurrendersBeforePeek(value)
	}
	return r
}

func (r *tableRules) dealerDraws(h hand) bool { return r.draws[h%handCount] }

// surrendersEarly reports whether surrender is offered before the peek.
func (r *tableRules) surrendersEarly(up int) bool { return r.surrenderBeforePeek[up&valueMask] }

// blackjackWaits reports whether a blackjack must wait for the dealer's second card.
func (r *tableRules) blackjackWaits(up int) bool { return r.NoHoleCard && (up == 1 || up == 10) }

// refundWaits reports whether the dealer's second card may yet return what is staked
// on doubles and splits.
func (r *tableRules) refundWaits(up int) bool { return r.OriginalBetsOnly && r.blackjackWaits(up) }

// versus returns what a standing total wins from the dealer's, in stakes.
func (r *tableRules) versus(total, dealer int) int {
	switch {
	case dealer > 21 || total > dealer:
		return 1
	case total < dealer:
		return -1
	}
	return 0
}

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
func (r *tableRules) firstMoves(first, second, up, hands int) moves {
	legal := mayStand
	if first == second && hands < r.mostHands[first&valueMask] {
		legal |= maySplit
	}
	doubles := &r.doubles
	if hands > 1 {
		if first == 1 && !r.HitSplitAces {
			return legal
		}
		doubles = &r.splitDoubles
	}
	if doubles[handOf(first, second)%handCount] {
		legal |= mayDouble
	}
	if hands == 1 && r.surrenderInPlay[up&valueMask] {
		legal |= maySurrender
	}
	return legal | mayHit
}

// laterMoves returns what a hand may do after a hit, as one of so many hands.
func (r *tableRules) laterMoves(h hand, hands int) moves {
	doubles := &r.doubles
	if hands > 1 {
		doubles = &r.splitDoubles
	}
	if r.DoubleAnyCards && doubles[h%handCount] {
		return mayHit | mayStand | mayDouble
	}
	return mayHit | mayStand
}

// choose is [strategy.Chart.Choose]. Pair is the value of the hand's cards if it is to
// be played as a pair, and otherwise 0.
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
func (r *tableRules) firstMove(chart *strategy.Chart, first, second, up, hands int) blackjack.Action {
	legal := r.firstMoves(first, second, up, hands)
	pair := 0
	if legal&maySplit != 0 {
		pair = first
	}
	return choose(chart, handOf(first, second), pair, up, legal)
}

// takesEarlySurrender is a chart's answer before the peek.
func (r *tableRules) takesEarlySurrender(chart *strategy.Chart, first, second, up int) bool {
	h := handOf(first, second)
	pair := 0
	if first == second {
		pair = first
	}
	return r.surrendersEarly(up) && h.total() < 21 && choose(chart, h, pair, up, maySurrender) == blackjack.Surrender
}
