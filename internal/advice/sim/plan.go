package sim

import "github.com/twentyone-cli/twentyone/internal/advice/strategy"

// bet is a first bet. Amounts are in tenths of it, which makes every payout whole.
const bet = 10

// levels is how many counts there are. A level is a count less [strategy.MinCount],
// so that it can index an array.
const levels = strategy.MaxCount - strategy.MinCount + 1

// anyLevel is the length of an array that a level indexes with no bounds check.
const anyLevel = 1 << 8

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
	// mostSeats is the most that any round is dealt to.
	mostSeats int
	// cutCard is how many dealt cards make a shuffle due.
	cutCard int
	// reach is how many cards of a shoe are enough for nearly any last round.
	reach int
	// holeCard is the distance in a rack that a hole card takes, or 0 at a table with none.
	holeCard place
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
	// across is the distance in a rack from a seat's first card to its second, at each level.
	across [anyLevel]place
	levelTable
	// holeTags are the tags, or zeros at a table with no hole card.
	holeTags [valueMask + 1]int32
	// holeShifts[i] moves a key, once i cards are dealt, to the row that has the hole card still unseen.
	holeShifts [shoeRoom + 8]int32
	// These are the keys of a fresh shoe's running count, by the cards dealt. Adding a rack's
	// seen gives the key. They go on past the end of a shoe, where a machine may read.
	keysBetweenRounds, keysInHand [shoeRoom + seatWindow]int
}

func newPlan(c Config) *plan {
	player := c.Player
	size := 52 * c.Rules.Decks
	p := &plan{
		rules:      newTableRules(c.Rules),
		firstSpot:  c.Seats - 1,
		cutCard:    max(1, (size*c.Rules.Penetration+99)/100),
		others:     c.Others,
		visit:      c.Visit,
		counts:     player.Counter.Counts(),
		levelTable: newLevelTable(player.Counter, c.Rules.Decks),
	}
	if !c.Rules.NoHoleCard {
		p.holeCard = lanes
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
		p.across[level] = place(p.firstSpot+spots+1) * lanes
		p.mostSeats = max(p.mostSeats, p.firstSpot+spots)
	}
	p.reach = min(p.cutCard+4*p.mostSeats+10, size)
	for i := range p.keysInHand {
		dealt := min(i, size)
		p.keysBetweenRounds[i] = int(p.rows[dealt] + p.freshCount)
		p.keysInHand[i] = p.keysBetweenRounds[i] + int(p.holeShifts[dealt])
	}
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
