package sim

import (
	"cmp"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// The limits of a run. With bets of up to [strategy.MaxUnits], no sum can overflow.
const (
	MaxRounds  int64 = 1e12
	MaxThreads int   = 1024
)

// Config says what a run plays, and for how long.
type Config struct {
	Rules  blackjack.Rules
	Player strategy.Player
	// Seats counts the player, who sits last. The others play the chart Others.
	Seats  int
	Others *strategy.Chart
	// Spots is how many neighbouring seats the player takes, with one purse, at counts
	// for which their ramp names none. Seats counts them as one. Zero means one.
	Spots int
	// Visit is the part of each shoe that the player bets on. The rest is dealt all the same.
	Visit Visit
	// Bot, if set, plays in place of Player. Others plays the rounds that it sits out.
	Bot *Bot
	// NewHook, if set, starts the rules named in HouseRules, for use on one goroutine.
	NewHook    func() (blackjack.Hook, error)
	HouseRules []string
	// Stuck, if set, brings the error of a script that holds up the threads. That ends the run.
	Stuck <-chan error

	Rounds  int64
	Seed    uint64
	Threads int
	// Progress, if set, is told how many rounds are done, on Run's goroutine.
	Progress func(done int64)
	// Log, if set, is told of each round. It needs one thread.
	Log *Log

	// byEngine sends the run through the engine, even if the fast path could play it.
	byEngine bool
	// sample, if set, is given each block's sums, and blockSize replaces a block's usual length.
	sample    *Sample
	blockSize int64
}

func (c *Config) check() error {
	switch {
	case c.Rounds < 1 || c.Rounds > MaxRounds:
		return fault.Input("rounds must be 1 to %s, not %s", text.Number(MaxRounds), text.Number(c.Rounds))
	case c.Threads < 1 || c.Threads > MaxThreads:
		return fault.Input("threads must be 1 to %d, not %d", MaxThreads, c.Threads)
	case c.Log != nil && (c.Threads > 1 || c.Rounds > MaxLogRounds):
		return fault.New("a logged run has one thread, and at most %s", text.Count(MaxLogRounds, "round"))
	case c.Seats < 1 || c.Seats > blackjack.MaxSeats:
		return fault.Input("seats must be 1 to %d, not %d", blackjack.MaxSeats, c.Seats)
	case c.Spots < 0 || c.Spots > ruleset.MaxSpots:
		return fault.Input("spots must be 1 to %d, not %d", ruleset.MaxSpots, c.Spots)
	case c.Bot == nil && c.Player.Chart == nil, c.Others == nil && (c.Seats > 1 || c.Bot != nil):
		return fault.New("a simulation needs a chart for every seat")
	}
	return cmp.Or(c.checkRoom(), c.Rules.Validate(), c.checkVisit())
}

// checkRoom returns an error if the player's spots and the other players do not fit a table.
func (c *Config) checkRoom() error {
	_, most := c.spotRange()
	if others := c.Seats - 1; others+most > blackjack.MaxSeats {
		return fault.Input("%s and %s need %d seats, and a table has %d", text.Count(most, "spot"), text.Count(others, "other player"), others+most, blackjack.MaxSeats).
			WithHint("lower --seats to %d, or play fewer spots", blackjack.MaxSeats-most+1)
	}
	return nil
}

// spotsAt returns how many spots are dealt to the player at a count. A round that
// they sit out is dealt to their usual number.
func (c *Config) spotsAt(count int) int { return cmp.Or(c.Player.Ramp.At(count).Spots, c.Spots, 1) }

// spotRange returns the fewest and the most spots that are dealt to the player.
func (c *Config) spotRange() (fewest, most int) {
	fewest = ruleset.MaxSpots
	for count := strategy.MinCount; count <= strategy.MaxCount; count++ {
		spots := c.spotsAt(count)
		fewest, most = min(fewest, spots), max(most, spots)
	}
	return fewest, most
}

// needsEngine reports whether every round must go through package blackjack,
// because the fast path cannot play this player or these rules.
func (c *Config) needsEngine() bool {
	return c.byEngine || c.Log != nil || c.Bot != nil || c.NewHook != nil || !ruleset.Simulator.Models(c.Rules)
}

// Bot is a player that is asked for each bet and move, and has a balance.
type Bot struct {
	// New starts the player afresh, for each block of rounds.
	New    func(seed uint64) (strategy.Bot, error)
	Limits blackjack.Limits
	// Unit is the usual bet, and Balance what the player starts each block with.
	Unit, Balance money.Cents
	// Cost is what its decisions add to [Config.RoundCost], for each spot.
	Cost int64
}
