package config

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	// A name's width is in terminal cells. The bound on its bytes is for characters of no width.
	maxNameWidth = 24
	maxNameBytes = 256
	// Each chip has a digit key.
	maxChips = 9
)

// readTable reads a table file. What it leaves out is as at its base, or else at the classic table.
func readTable(path string) (ruleset.Table, error) {
	// The base may be named on any line, so a first reading looks for it.
	base := ruleset.Classic()
	first := tableSchema(new(ruleset.Table), filepath.Dir(path))
	first["base"] = single(&base, parseBase)
	if _, err := readFile(path, first); err != nil {
		return ruleset.Table{}, err
	}
	t := ruleset.Table{Rules: base.Rules, Limits: base.Limits}
	t.Name = text.Truncate(text.Safe(stem(path)), maxNameWidth)
	f, err := readFile(path, tableSchema(&t, filepath.Dir(path)))
	if err == nil {
		err = checkTable(f, t)
	}
	if err != nil {
		return ruleset.Table{}, err
	}
	if _, listed := f.lines["side-bets"]; !listed {
		t.SideBets = base.SideBets
	}
	if len(t.Chips) == 0 {
		t.Chips = chipsWithin(base.Chips, t.Limits)
	}
	slices.Sort(t.Chips)
	t.Chips = slices.Compact(t.Chips)
	return t, nil
}

func tableSchema(t *ruleset.Table, dir string) schema {
	keys := schema{
		"base":    single(new(ruleset.Table), parseBase),
		"name":    single(&t.Name, parseName),
		"min-bet": single(&t.Limits.Min, ParseBet),
		"max-bet": single(&t.Limits.Max, ParseBet),
		"chips":   list(&t.Chips, ParseBet),

		"side-bets":   list(&t.SideBets, scriptParser(dir, script.KindSideBet)),
		"house-rules": list(&t.HouseRules, scriptParser(dir, script.KindHouseRule)),
	}
	for _, option := range ruleset.Options {
		keys[option.Name] = func(v value) error {
			written, err := v.text()
			if err != nil {
				return err
			}
			return option.Set(&t.Rules, written)
		}
	}
	return keys
}

// parseBase takes a built-in table or shorthand, so that no file depends on another.
func parseBase(written string) (ruleset.Table, error) {
	builtIn := slices.Concat(reserved(), yielding())
	if t, ok := findTable(builtIn, written); ok {
		return t, nil
	}
	if ruleset.LooksLikeShorthand(written) {
		return ruleset.ParseShorthand(written)
	}
	return ruleset.Table{}, fault.Input("there is no built-in table named %q", text.Truncate(written, 40)).
		WithHint("give rules such as %q, or one of %s", ruleset.ShorthandExample, text.List(tableNames(builtIn), "and")) //lang:english The example is shorthand.
}

func parseName(written string) (string, error) {
	name := strings.TrimSpace(written)
	switch {
	case text.Safe(name) != name:
		return "", fault.Input("it must not hold control characters")
	case text.Width(name) == 0 || text.Width(name) > maxNameWidth || len(name) > maxNameBytes:
		return "", fault.Input("it must be 1 to %d characters wide", maxNameWidth)
	}
	return name, nil
}

// checkTable finds values that are each valid, but not together.
func checkTable(f file, t ruleset.Table) error {
	if err := t.Rules.Validate(); err != nil {
		return f.errorAtKeys(err, conflictingOptions(t.Rules)...)
	}
	least, most := t.Limits.Min, t.Limits.Max
	if err := CheckLimits(t.Limits); err != nil {
		return f.errorAtKeys(err, "min-bet", "max-bet")
	}
	if len(t.Chips) > maxChips {
		return f.errorAtKeys(fault.Input("a table has at most %d chips, not %d", maxChips, len(t.Chips)), "chips")
	}
	for _, chip := range t.Chips {
		if chip < least || chip > most {
			return f.errorAtKeys(fault.Input("a chip of %s is outside the limits of %s to %s", chip.Short(), least.Short(), most.Short()).
				WithHint("remove the chip, or change min-bet or max-bet"), "chips")
		}
	}
	return nil
}

// conflictingOptions returns the options whose classic value would make r valid.
func conflictingOptions(r blackjack.Rules) []string {
	var names []string
	for _, option := range ruleset.Options {
		mended := r
		if option.Set(&mended, option.Get(blackjack.Classic())) == nil && mended.Validate() == nil {
			names = append(names, option.Name)
		}
	}
	return names
}

// chipsWithin returns those of the chips that fit the limits, or else the limits.
func chipsWithin(all []money.Cents, l blackjack.Limits) []money.Cents {
	chips := slices.DeleteFunc(slices.Clone(all), func(chip money.Cents) bool { return chip < l.Min || chip > l.Max })
	if len(chips) == 0 {
		return []money.Cents{l.Min, l.Max}
	}
	return chips
}

func stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}
