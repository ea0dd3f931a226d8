package sim

import "github.com/twentyone-cli/twentyone/internal/advice/strategy"

// Stakes are in tenths of the first bet, which makes every payout whole.
const bet = 10

// A level is a count less [strategy.MinCount].
const levels = strategy.MaxCount - strategy.MinCount + 1

// plan is a table's rules and a player, compiled into look-ups. All threads share it.
type plan struct {
	rules  tableRules
	seats  int
	cut    int // a round starts only with fewer cards dealt than this
	others *strategy.Chart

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

func newPlan(c Config) *plan {
	size := 52 * c.Rules.Decks
	p := &plan{
		rules: newTableRules(c.Rules), seats: c.Seats, others: c.Others,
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
