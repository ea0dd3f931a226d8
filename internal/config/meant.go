package config

import (
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// triedAs lists, for keys that are no rules, the other words that people try.
var triedAs = map[string][]string{
	"name":        {"title", "label", "casino", "table-name"},
	"base":        {"table", "rules", "extends", "inherit", "inherits", "preset", "from", "game"},
	"min-bet":     {"min", "minimum", "minimum-bet", "table-min", "bet-min", "bet", "limits"},
	"max-bet":     {"max", "maximum", "maximum-bet", "table-max", "bet-max", "limit"},
	"chips":       {"denominations", "chip-values"},
	"side-bets":   {"side", "sides", "bonus"},
	"house-rules": {"script", "scripts", "house"},
	"pace":        {"speed", "delay", "animation"},
}

// meant returns what to write in place of a key that the file cannot have, or "".
func (s schema) meant(key string) string {
	for name, words := range triedAs {
		if s[name] != nil && slices.Contains(words, key) {
			return name
		}
	}
	option, value, ok := ruleset.Meant(key)
	switch {
	case !ok || s[option.Name] == nil:
		return ""
	case value == "":
		return option.Name
	case option.Boolean():
		return option.Name + " = " + value
	}
	return fmt.Sprintf("%s = %q", option.Name, value)
}
