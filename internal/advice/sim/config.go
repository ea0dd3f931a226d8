package sim

import (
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
}

func (c Config) check() error {
	switch {
	case c.Rounds < 1 || c.Rounds > MaxRounds:
		return fault.Input("rounds must be 1 to %s, not %s", text.Number(MaxRounds), text.Number(c.Rounds))
	case c.Threads < 1 || c.Threads > MaxThreads:
		return fault.Input("threads must be 1 to %d, not %d", MaxThreads, c.Threads)
	case c.Seats < 1 || c.Seats > blackjack.MaxSeats:
		return fault.Input("seats must be 1 to %d, not %d", blackjack.MaxSeats, c.Seats)
	case c.Bot == nil && c.Player.Chart == nil, c.Others == nil && (c.Seats > 1 || c.Bot != nil):
		return fault.New("a simulation needs a chart for every seat")
	}
	return c.Rules.Validate()
}

// needsEngine reports whether every round must go through package blackjack,
// because the fast path cannot play this player or these rules.
func (c Config) needsEngine() bool {
	return c.Bot != nil || c.NewHook != nil || !ruleset.Simulator.Models(c.Rules)
}

// Bot is a player that is asked for each bet and move, and has a balance.
type Bot struct {
	// New starts the player afresh, for each block of rounds.
	New    func(seed uint64) (strategy.Bot, error)
	Limits blackjack.Limits
	// Unit is the usual bet, and Balance what the player starts each block with.
	Unit, Balance money.Cents
}
