package config

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Changes has a phrase for each way in which a game's rules and house rules differ from those
// of the table with that name. It is empty if none of the tables has the name.
func Changes(tables []ruleset.Table, name string, rules blackjack.Rules, houseRules []string) (phrases []string) {
	stock, found := findTable(tables, name)
	if !found {
		return nil
	}
	for _, option := range ruleset.Options {
		if option.Get(rules) != option.Get(stock.Rules) {
			phrases = append(phrases, option.Phrase(rules))
		}
	}
	switch {
	case slices.Equal(houseRules, ScriptNames(stock.HouseRules)):
		return phrases
	case len(houseRules) == 0:
		return append(phrases, lang.Text("no house rules"))
	}
	return append(phrases, lang.Sprintf("house rules: %s", text.Safe(text.List(houseRules, "and"))))
}
