package sim

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/strategy"
)

// Stakes are in tenths of the first bet, which makes every payout whole.
const bet = 10

// A level is a count less [strategy.MinCount].
const levels = strategy.MaxCount - strategy.MinCount + 1

// plan is a table's rules and a player, compiled into look-ups. All threads share it.
type plan struct {
	rules   blackjack.Rules
	seats   int
	natural int // what a blackjack wins
	cut     int // a round starts only with fewer cards dealt than this
	others  *strategy.Chart

	counts  bool
	indexed bool // some decision depends on the count
	charts  [levels]*strategy.Chart
	insures [levels]bool
	units   [levels]int64
	counting
	dealSize int       // of a lone seat's round
	holeTags [16]int32 // tags, or zeros if there is no hole card
	machine  *machine  // with several seats, it holds no round
}

// counting finds a level with one look-up: level[rows[cards dealt] + running count].
type counting struct {
	tags  [16]int32
	start int32
	rows  [room]int32
	level []uint8
}

func newPlan(c Config) *plan {
	size := 52 * c.Rules.Decks
	p := &plan{
		rules: c.Rules, seats: c.Seats, natural: int(c.Rules.Payout.On(bet)), others: c.Others,
		cut:    max(1, (size*c.Rules.Penetration+99)/100),
		counts: c.Player.Counter.Tags != [11]int{}, counting: newCounting(c.Player.Counter, c.Rules.Decks),
	}
	p.indexed = p.counts && len(c.Player.Indices) > 0
	if !p.counts {
		c.Player.Indices = nil
	}
	for level := range levels {
		count := level + strategy.MinCount
		p.charts[level], p.insures[level] = chartAt(&c.Player, count), c.Player.Insures(count)
		if level > 0 && *p.charts[level] == *p.charts[level-1] {
			p.charts[level] = p.charts[level-1]
		}
		p.units[level] = int64(c.Player.Ramp.Units(count))
	}
	if p.dealSize = 3; !c.Rules.NoHoleCard {
		p.dealSize, p.holeTags = 4, p.tags
	}
	p.machine = newMachine(p)
	return p
}

func chartAt(player *strategy.Player, count int) *strategy.Chart {
	if len(player.Indices) == 0 {
		return player.Chart
	}
	chart := new(strategy.Chart)
	for _, row := range strategy.Rows() {
		for _, up := range strategy.Ups {
			cell := strategy.Cell{Row: row, Up: up}
			chart.Set(cell, player.At(cell, count))
		}
	}
	return chart
}

func newCounting(counter strategy.Counter, decks int) counting {
	c := counting{start: int32(counter.Start(decks))}
	lowest, highest := c.start, c.start
	for value, tag := range counter.Tags {
		c.tags[value] = int32(tag)
		cards := int32(4 * decks)
		if value == 10 {
			cards *= 4
		}
		lowest, highest = lowest+cards*min(int32(tag), 0), highest+cards*max(int32(tag), 0)
	}
	// The machine looks at counts past a round's end and without the hole card.
	// A margin of the largest tag keeps those in range.
	const margin = 20
	lowest, highest = lowest-margin, highest+margin
	judged := -1
	for dealt, size := 0, 52*decks; dealt <= size; dealt++ {
		if left := size - dealt; counter.Estimate.Cards(left) != judged {
			judged = counter.Estimate.Cards(left)
			for running := lowest; running <= highest; running++ {
				c.level = append(c.level, uint8(counter.Count(int(running), left)-strategy.MinCount))
			}
		}
		c.rows[dealt] = int32(len(c.level)-1) - highest
	}
	return c
}

// hand is a total with aces as 1, and whether there is an ace, in one small number.
type hand uint8

const aceBit hand = 32

func (h hand) with(card int) hand {
	if card == 1 {
		h |= aceBit
	}
	return h + hand(card)
}

func (h hand) hard() int { return int(h &^ aceBit) }

func (h hand) soft() bool { return h >= aceBit && h <= aceBit+11 }

func (h hand) total() int {
	if h.soft() {
		return h.hard() + 10
	}
	return h.hard()
}

func (p *plan) dealerDraws(h hand) bool {
	total := h.total()
	return total < 17 || (total == 17 && h.soft() && p.rules.HitSoft17)
}

func (p *plan) mayDouble(h hand) bool {
	least := [...]int{blackjack.Double9to11: 9, blackjack.Double10to11: 10}[p.rules.Double]
	return least == 0 || (!h.soft() && h.hard() >= least && h.hard() <= 11)
}

// surrendersEarly reports whether surrender is offered before the peek.
func (p *plan) surrendersEarly(up int) bool {
	return p.rules.Surrender == blackjack.SurrenderEarly && !p.rules.NoHoleCard && (up == 1 || up == 10)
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

// versus is what a standing total wins from the dealer's, per stake.
func versus(total, dealer int) int {
	switch {
	case dealer > 21 || total > dealer:
		return 1
	case total < dealer:
		return -1
	}
	return 0
}
