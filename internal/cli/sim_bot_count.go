package cli

import (
	"context"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// scriptCount returns the count and the indices that the flags give a bot. It refuses
// those that the bot cannot take, and tells note of those that its script never reads.
func (f *simFlags) scriptCount(ctx context.Context, source script.Source, rules blackjack.Rules, note func(error)) (p strategy.Player, err error) {
	name := text.Safe(f.strategy.value)
	switch {
	case source.Text == "":
		return p, fault.Input("%s chooses its own bets and plays", name).
			WithHint("leave out --count, --indices, --ramp, --sit-out-below, --enter and --leave, which are for a chart")
	case f.ramp.given || f.sitOutBelow.given:
		return p, fault.Input("%s chooses its own bets", name).
			WithHint("leave out --ramp and --sit-out-below, and have its bet function read table.true_count")
	}
	use, err := source.CountUse()
	if err != nil {
		return p, err
	}
	f.scriptUse = use
	p.Counter = f.counter()
	if f.system.given && use == (script.CountUse{}) {
		note(fault.New("%s does not read the count of --count", name).WithHint("use table.true_count, table.running_count or indexed(hand)"))
	}
	if f.indices.value != (indexChoice{}) && !use.Indices {
		note(fault.New("--indices has no effect: %s never asks for them", name).WithHint("return indexed(hand) from play and insure"))
	}
	indices, assumed, err := f.chosenIndices().load(ctx, rules, p.Counter)
	for _, assumption := range assumed {
		note(assumption)
	}
	p.Indices = indices
	return p, err
}
