package table

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// house is a table's scripts, ready to run. The zero house has none.
type house struct {
	hook            blackjack.Hook
	rules, sideBets []history.ScriptRef
}

// loadHouse reads a table's scripts. Unless dataDir is "", it keeps copies there.
func loadHouse(dataDir string, t ruleset.Table) (house, error) {
	if len(t.HouseRules)+len(t.SideBets) == 0 {
		return house{}, nil
	}
	scripts, err := script.LoadHouse(t.HouseRules, t.SideBets)
	if err != nil {
		return house{}, err
	}
	for _, source := range slices.Concat(scripts.Rules, scripts.SideBets) {
		if dataDir != "" && err == nil {
			err = script.Store(dataDir, source)
		}
	}
	return house{scripts.Rule, refs(scripts.Rules), refs(scripts.SideBets)}, err
}

func refs(sources []script.Source) (refs []history.ScriptRef) {
	for _, source := range sources {
		refs = append(refs, history.ScriptRef{Name: source.Name, Hash: source.Hash()})
	}
	return refs
}

func names(refs []history.ScriptRef) (names []string) {
	for _, ref := range refs {
		names = append(names, ref.Name)
	}
	return names
}

// keptHook returns the scripts that a round began with. If they are gone, it
// returns a hook that fails, which voids what they governed.
func keptHook(dataDir string, o history.Opening) blackjack.Hook {
	var sources [2][]script.Source
	var err error
	for i, refs := range [][]history.ScriptRef{o.HouseRules, o.SideBets} {
		for j := 0; j < len(refs) && err == nil; j++ {
			var source script.Source
			source, err = script.Stored(dataDir, refs[j].Name, refs[j].Hash)
			sources[i] = append(sources[i], source)
		}
	}
	var scripts *script.House
	if err == nil {
		scripts, err = script.NewHouse(sources[0], sources[1])
	}
	if err == nil {
		return scripts.Rule
	}
	return func(m blackjack.Moment) (blackjack.Ruling, error) {
		if m.Side.Name == "" && len(o.HouseRules) == 0 {
			return blackjack.Ruling{}, nil
		}
		return blackjack.Ruling{}, err
	}
}

// SideLimits returns the smallest and largest side bet at a table.
func SideLimits(t ruleset.Table) blackjack.Limits {
	return blackjack.Limits{Min: min(t.Limits.Min, money.Euro), Max: t.Limits.Max}
}

// checkSide refuses a side bet that the table does not take.
func (h house) checkSide(t ruleset.Table, side blackjack.SideBet) error {
	switch offered := names(h.sideBets); {
	case len(offered) == 0:
		return fault.Input("this table has no side bets").WithHint("add one with --side-bet, or in a table file")
	case !slices.Contains(offered, side.Name):
		return fault.Input("%q is no side bet of this table", text.Truncate(side.Name, 40)).WithHint("it has %s", text.List(offered, "and"))
	}
	if err := SideLimits(t).Check(side.Stake, side.Stake); err != nil {
		return fault.Input("side bet %s: %w", side.Name, err)
	}
	return nil
}

// checkStakes refuses an opening bet, with its side bets, that breaks a limit or the balance.
func (h house) checkStakes(t ruleset.Table, bet money.Cents, sides []blackjack.SideBet, funds money.Cents) error {
	if err := t.Limits.Check(bet, funds); err != nil {
		return err
	}
	for i, side := range sides {
		if slices.ContainsFunc(sides[:i], func(other blackjack.SideBet) bool { return other.Name == side.Name }) {
			return fault.Input("side bet %s is staked twice", side.Name)
		}
		if err := h.checkSide(t, side); err != nil {
			return err
		}
	}
	if extra := SideStakes(sides); bet+extra > funds {
		return fault.Input("cannot bet %s with %s on side bets: %w", bet.Short(), extra.Short(), blackjack.ErrFunds).
			WithHint("the balance is %s: bet less, take the side bets down, or top up", funds)
	}
	return nil
}

// SideStakes adds up side bets.
func SideStakes(sides []blackjack.SideBet) (sum money.Cents) {
	for _, side := range sides {
		sum += side.Stake
	}
	return sum
}
