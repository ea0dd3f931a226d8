package sim

import "github.com/twentyone-cli/twentyone/internal/advice/strategy"

// bet is a first bet. Amounts are in tenths of it, which makes every payout whole.
const bet = 10

// levels is how many counts there are. A level is a count less [strategy.MinCount],
// so that it can index an array.
const levels = strategy.MaxCount - strategy.MinCount + 1

// A wager is what the player bets at some level.
type wager struct {
	spots int
	// units is the bet on each spot, and total the bet on them all.
	units, total int64
}

// A plan is a table's rules and a player, compiled into look-ups. All threads share it.
type plan struct {
	rules tableRules
	// firstSpot is the player's first seat, which follows those of the other players.
	firstSpot int
	// playsAlone is set if some rounds are dealt to a lone seat.
	playsAlone bool
	// cutCard is how many dealt cards make a shuffle due.
	cutCard int
	// dealSize is how many cards the deal to a lone seat takes.
	dealSize int
	// others is the chart of every seat but the player's.
	others *strategy.Chart

	// counts is set if the player keeps a count, and playsByCount if any of their
	// decisions depends on it.
	counts, playsByCount bool
	// These say how the player plays and bets at each level.
	charts  [levels]*strategy.Chart
	insures [levels]bool
	wagers  [levels]wager
	visit   Visit
	levelTable
	// holeTags are the tags, or zeros at a table with no hole card.
	holeTags [valueMask + 1]int32
	// holeShifts[i] moves a key, once i cards are dealt, to the row that has the hole card still unseen.
	holeShifts [shoeRoom + 8]int32

	// machine holds no round unless playsAlone is set.
	machine *machine
}

func newPlan(c Config) *plan {
	player := c.Player
	size := 52 * c.Rules.Decks
	p := &plan{
		rules:      newTableRules(c.Rules),
		firstSpot:  c.Seats - 1,
		cutCard:    max(1, (size*c.Rules.Penetration+99)/100),
		dealSize:   3,
		others:     c.Others,
		visit:      c.Visit,
		counts:     player.Counter.Counts(),
		levelTable: newLevelTable(player.Counter, c.Rules.Decks),
	}
	if !c.Rules.NoHoleCard {
		p.dealSize = 4
		p.holeTags = p.tags
		for dealt := 1; dealt <= size; dealt++ {
			p.holeShifts[dealt] = p.rows[dealt-1] - p.rows[dealt]
		}
	}
	if !p.counts {
		player.Indices = nil
	}
	p.playsByCount = len(player.Indices) > 0
	for level := range levels {
		count := level + strategy.MinCount
		p.charts[level] = chartAt(&player, count)
		// Equal charts share a pointer, by which the machine's builder skips a level.
		if level > 0 && *p.charts[level] == *p.charts[level-1] {
			p.charts[level] = p.charts[level-1]
		}
		p.insures[level] = player.Insures(count)
		spots, units := c.spotsAt(count), int64(player.Ramp.Units(count))
		p.wagers[level] = wager{spots: spots, units: units, total: units * int64(spots)}
		p.playsAlone = p.playsAlone || p.firstSpot+spots == 1
	}
	p.machine = newMachine(p)
	return p
}

// chartAt returns the player's chart with their indices applied at a count.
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
