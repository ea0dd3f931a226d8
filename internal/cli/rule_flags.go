package cli

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
)

// ruleFlags are --table, a flag for each of [ruleset.Options], and the limits.
type ruleFlags struct {
	data           dataFolder
	table          *option[string]
	overrides      map[string]*option[string]
	minBet, maxBet *option[money.Cents]
	// houseRules and sideBets are scripts to add to the table's own.
	houseRules, sideBets []string
	// note and warn tell how the table was read. They are called only for the first one.
	note, warn func(error)
	told       bool
}

// tableChoice is the table that the flags come to.
type tableChoice struct {
	// Table has the rule flags applied.
	Table ruleset.Table
	// Named is true if --table or $TWENTYONE_TABLE chose the table, and not the fallback.
	Named bool
	// Changed is true if flags made the rules or the limits differ from the table's own.
	Changed bool
}

func addRuleFlags(cmd *cobra.Command, data dataFolder) *ruleFlags {
	flags := cmd.Flags()
	flags.SortFlags = false
	f := &ruleFlags{data: data, overrides: map[string]*option[string]{}, note: data.console.note, warn: data.console.warn}
	f.table = addOption(flags, "table",
		"the table's `NAME`, file, or rules as in \""+ruleset.ShorthandExample+"\" (or $TWENTYONE_TABLE); the flags below override its rules", notEmpty)
	complete(cmd, "table", data.completeTable)
	for _, o := range ruleset.Options {
		f.overrides[o.Name] = addOption(flags, o.Name, ruleUsage(o), func(typed string) (string, error) {
			var scratch blackjack.Rules
			return typed, o.Set(&scratch, typed)
		})
		if o.Boolean() {
			flags.Lookup(o.Name).NoOptDefVal = "true"
		}
		complete(cmd, o.Name, oneOf(o.Values...))
	}
	f.minBet = addOption(flags, "min-bet", "the table's smallest bet, an `AMOUNT`", config.ParseBet)
	f.maxBet = addOption(flags, "max-bet", "the table's largest bet, an `AMOUNT`", config.ParseBet)
	return f
}

// addScriptFlags adds --house-rule and --side-bet.
func (f *ruleFlags) addScriptFlags(cmd *cobra.Command) {
	f.addHouseRuleFlag(cmd)
	addList(cmd.Flags(), &f.sideBets, "side-bet", "offer a side bet, by `NAME` or file; repeat it for more", notEmpty)
}

func (f *ruleFlags) addHouseRuleFlag(cmd *cobra.Command) {
	addList(cmd.Flags(), &f.houseRules, "house-rule", "add a house rule, by `NAME` or file; repeat it for more, in the order they apply", notEmpty)
}

func ruleUsage(o ruleset.Option) string { return o.About.English() + ": " + o.Expects() }

func isRuleFlag(flag *pflag.Flag) bool {
	_, isOption := ruleset.Find(flag.Name)
	return isOption || slices.Contains([]string{"table", "min-bet", "max-bet"}, flag.Name)
}

// resolve loads the table that --table names, or else $TWENTYONE_TABLE, or else
// fallback ("" is classic), and applies the rule flags. It may be called again
// with another fallback.
func (f *ruleFlags) resolve(fallback string) (tableChoice, error) {
	dir, err := f.data.path()
	if err != nil {
		return tableChoice{}, err
	}
	named := f.table.or(os.Getenv("TWENTYONE_TABLE"))
	own, _, err := config.ResolveTable(dir, cmp.Or(named, fallback))
	if err != nil && named != "" && !f.table.given {
		return tableChoice{}, fault.New("TWENTYONE_TABLE: %w", err)
	}
	if err != nil {
		return tableChoice{}, err
	}
	limits, err := f.limits(own)
	if err != nil {
		return tableChoice{}, err
	}
	table := config.WithLimits(own, limits)
	table.HouseRules = withScripts(own.HouseRules, f.houseRules)
	table.SideBets = withScripts(own.SideBets, f.sideBets)
	rules, err := f.apply(own.Rules)
	table = table.WithRules(rules)
	if err == nil {
		f.sayBack(table, named)
	}
	changed := table.Rules != own.Rules || table.Limits != own.Limits || len(table.HouseRules) > len(own.HouseRules)
	return tableChoice{Table: table, Named: named != "", Changed: changed}, err
}

// sayBack spells out a table that was given in shorthand, and warns of a likely slip.
func (f *ruleFlags) sayBack(t ruleset.Table, named string) {
	if f.told {
		return
	}
	f.told = true
	if t.Described() {
		f.note(fault.New("the table %s is: %s", t.Name, strings.Join(ruleset.Game(t.Rules), ", ")))
		if doubt := ruleset.DoubtPayout(named, t.Rules); doubt != nil {
			f.warn(doubt)
		}
	}
	if doubt := ruleset.DoubtShoe(f.overrides["penetration"].value, t.Rules); doubt != nil {
		f.warn(doubt)
	}
	inPercent := strings.Contains(f.overrides["penetration"].value, "%")
	if doubt := ruleset.DoubtPenetration(t.Rules); doubt != nil && !inPercent {
		f.warn(doubt)
	}
}

// resolveChecked is resolve, and also refuses a table whose scripts cannot start.
func (f *ruleFlags) resolveChecked(fallback string) (tableChoice, error) {
	choice, err := f.resolve(fallback)
	if err == nil && len(choice.Table.HouseRules)+len(choice.Table.SideBets) > 0 {
		_, err = script.LoadHouse(choice.Table.HouseRules, choice.Table.SideBets)
	}
	return choice, err
}

func (f *ruleFlags) apply(rules blackjack.Rules) (blackjack.Rules, error) {
	for _, o := range ruleset.Options {
		if err := o.Set(&rules, f.overrides[o.Name].or(o.Get(rules))); err != nil {
			return rules, err
		}
	}
	return rules, rules.Validate()
}

// limits returns a table's limits with the flags applied.
func (f *ruleFlags) limits(t ruleset.Table) (blackjack.Limits, error) {
	l := blackjack.Limits{Min: f.minBet.or(t.Limits.Min), Max: f.maxBet.or(t.Limits.Max)}
	switch {
	case l.Min > l.Max && !f.maxBet.given:
		return l, fault.Input("--min-bet of %s is above the %s table's maximum of %s", l.Min.Short(), t.Name, l.Max.Short()).
			WithHint("raise that too, with --max-bet")
	case l.Min > l.Max && !f.minBet.given:
		return l, fault.Input("--max-bet of %s is below the %s table's minimum of %s", l.Max.Short(), t.Name, l.Min.Short()).
			WithHint("lower that too, with --min-bet")
	}
	return l, config.CheckLimits(l)
}

// withScripts returns a table's scripts, and then those of more that it lacks.
func withScripts(own, more []string) []string {
	all := slices.Clone(own)
	for _, ref := range more {
		same := func(other string) bool {
			a, errA := os.Stat(ref)
			b, errB := os.Stat(other)
			return ref == other || (errA == nil && errB == nil && os.SameFile(a, b))
		}
		if !slices.ContainsFunc(all, same) {
			all = append(all, ref)
		}
	}
	return all
}
