package table

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
)

// Scripts are a table's house rules and side bets, ready to run. The zero value has none.
type Scripts struct {
	Hook       blackjack.Hook
	HouseRules []history.ScriptRef
	SideBets   []history.ScriptRef
	// SideSources has the text of each of SideBets.
	SideSources []script.Source
}

// LoadScripts reads a table's scripts. Unless dataDir is "", it keeps copies there.
func LoadScripts(dataDir string, t ruleset.Table) (Scripts, error) {
	if len(t.HouseRules)+len(t.SideBets) == 0 {
		return Scripts{}, nil
	}
	house, err := script.LoadHouse(t.HouseRules, t.SideBets)
	if err != nil {
		return Scripts{}, err
	}
	if dataDir != "" {
		for _, source := range slices.Concat(house.Rules, house.SideBets) {
			if err := script.Store(dataDir, source); err != nil {
				return Scripts{}, err
			}
		}
	}
	return Scripts{Hook: house.Rule, HouseRules: refsTo(house.Rules), SideBets: refsTo(house.SideBets), SideSources: house.SideBets}, nil
}

func refsTo(sources []script.Source) (refs []history.ScriptRef) {
	for _, source := range sources {
		refs = append(refs, history.ScriptRef{Name: source.Name, Hash: source.Hash()})
	}
	return refs
}

// ScriptNames returns the names of scripts.
func ScriptNames(refs []history.ScriptRef) (names []string) {
	for _, ref := range refs {
		names = append(names, ref.Name)
	}
	return names
}

// resumeScripts returns the hook of the scripts that a round began with. If they
// are gone, it returns a hook that fails, which voids what they governed.
func resumeScripts(dataDir string, o history.Opening) blackjack.Hook {
	house, err := storedHouse(dataDir, o)
	if err == nil {
		return house.Rule
	}
	return func(m blackjack.Moment) (blackjack.Ruling, error) {
		if m.Side.Name == "" && len(o.HouseRules) == 0 {
			return blackjack.Ruling{}, nil
		}
		return blackjack.Ruling{}, err
	}
}

func storedHouse(dataDir string, o history.Opening) (*script.House, error) {
	rules, err := storedSources(dataDir, o.HouseRules)
	if err != nil {
		return nil, err
	}
	sideBets, err := storedSources(dataDir, o.SideBets)
	if err != nil {
		return nil, err
	}
	return script.NewHouse(rules, sideBets)
}

func storedSources(dataDir string, refs []history.ScriptRef) (sources []script.Source, _ error) {
	for _, ref := range refs {
		source, err := script.Stored(dataDir, ref.Name, ref.Hash)
		if err != nil {
			return nil, err
		}
		sources = append(sources, source)
	}
	return sources, nil
}
