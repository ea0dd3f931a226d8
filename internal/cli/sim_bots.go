package cli

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/sim"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
)

// namesBot reports whether the strategy is a script, or a level that no chart describes.
func (f *simFlags) namesBot() bool {
	name := strings.ToLower(f.strategy.value)
	return filepath.Ext(name) == ".star" || (name != basicStrategy && slices.Contains(strategy.Levels(), name))
}

// defaultRounds keeps a run with no --rounds to well under a minute.
func (f *simFlags) defaultRounds(table ruleset.Table) int64 {
	switch {
	case strings.EqualFold(f.strategy.value, "perfect"):
		return 200_000
	case f.namesBot() || len(table.HouseRules) > 0 || !ruleset.Simulator.Models(table.Rules):
		return 5_000_000
	}
	return 100_000_000
}

// seatBot gives c the bot that the flags name, and the count that it goes by, if any.
func (f *simFlags) seatBot(ctx context.Context, c *sim.Config, table ruleset.Table, stuck chan<- error, note func(error)) error {
	source, err := script.ReadBot(f.strategy.value)
	if err != nil {
		return err
	}
	if f.counts() {
		if c.Player, err = f.scriptCount(ctx, source, table.Rules, note); err != nil {
			return err
		}
		source = source.Counting(c.Player.Counter, c.Player.Indices)
	}
	c.Bot, err = f.bot(ctx, table, source.Inline(stuck))
	return err
}

func (f *simFlags) bot(ctx context.Context, table ruleset.Table, source script.Source) (*sim.Bot, error) {
	const defaultBalanceUnits = 10_000
	unit := f.stakes(table.Limits).Unit
	balance := f.bankroll.or(min(defaultBalanceUnits*unit, money.MaxAmount))
	if err := table.Limits.Check(unit, balance); err != nil {
		return nil, fault.Input("a bot cannot bet one unit of %s: %w", unit.Short(), err).WithHint("change --unit, --bankroll or --table")
	}
	if spots := f.spots.or(1); unit*money.Cents(spots) > balance {
		return nil, fault.Input("a bankroll of %s does not cover one unit of %s on each of %d spots", balance.Short(), unit.Short(), spots).
			WithHint("raise --bankroll, or lower --unit or --spots")
	}
	start := func(seed uint64) (strategy.Bot, error) { return script.NewBot(ctx, source, table.Rules, seed) }
	_, err := start(0) // A first bot works out the charts now, so that the run's time leaves that out.
	return &sim.Bot{New: start, Limits: table.Limits, Unit: unit, Balance: balance, Cost: botCost(source)}, err
}

func botCost(source script.Source) int64 {
	switch {
	case source.Text != "":
		return sim.ScriptCost
	case source.Name == "perfect":
		return sim.PerfectCost
	}
	return 0
}

// addHouseRules reads the scripts once, so that a file saved in mid-run changes nothing.
func addHouseRules(c *sim.Config, names []string, stuck chan<- error) error {
	if len(names) == 0 {
		return nil
	}
	house, err := script.LoadHouse(names, nil)
	if err != nil {
		return err
	}
	for _, rule := range house.Rules {
		c.HouseRules = append(c.HouseRules, rule.Name)
	}
	c.NewHook = house.InlineHooks(stuck)
	return nil
}
