package cli

import (
	"cmp"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
)

// ruleFlags are --table, and a flag for each of [ruleset.Options]:
//
//	rules := a.addRuleFlags(cmd)
//	...
//	choice, err := rules.resolve(player.Table)
type ruleFlags struct {
	app       *app
	table     *option[string]
	overrides map[string]*option[string]
	// houseRules and sideBets are scripts to add to the table's own.
	houseRules, sideBets []string
}

// tableChoice is the table that the flags come to.
type tableChoice struct {
	Table   ruleset.Table // with the rule flags applied
	Ref     string        // its name or absolute file, to remember it by
	Named   bool          // --table or $TWENTYONE_TABLE chose it, and not the fallback
	Changed bool          // rule flags made its rules differ from Ref's
}

func (a *app) addRuleFlags(cmd *cobra.Command) *ruleFlags {
	flags := cmd.Flags()
	flags.SortFlags = false
	f := &ruleFlags{app: a, overrides: map[string]*option[string]{}}
	f.table = addOption(flags, "table", "the table's `NAME` or file (or $TWENTYONE_TABLE); the flags below override its rules", notEmpty)
	complete(cmd, "table", a.completeTable)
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

// addList declares a flag that may be repeated, and adds each of its values to list.
func addList[T any](flags *pflag.FlagSet, list *[]T, name, usage string, parse func(string) (T, error)) {
	addOption(flags, name, usage, func(typed string) (T, error) {
		value, err := parse(typed)
		*list = append(*list, value)
		return value, err
	})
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

func ruleUsage(o ruleset.Option) string { return o.About + ": " + o.Expects() }

func isRuleFlag(flag *pflag.Flag) bool {
	_, isOption := ruleset.Find(flag.Name)
	return isOption || flag.Name == "table"
}

// resolve loads the table that --table names, or else $TWENTYONE_TABLE, or else
// fallback ("" is classic), and applies the rule flags. It may be called again
// with another fallback. Even with an error, the choice says whether it was Named.
func (f *ruleFlags) resolve(fallback string) (tableChoice, error) {
	env := os.Getenv("TWENTYONE_TABLE")
	named := f.table.or(env)
	choice := tableChoice{Named: named != ""}
	dir, err := f.app.dataDir()
	if err != nil {
		return choice, err
	}
	choice.Table, choice.Ref, err = config.ResolveTable(dir, cmp.Or(named, fallback))
	if err != nil && choice.Named && !f.table.given {
		return choice, fault.New("TWENTYONE_TABLE: %w", err)
	}
	if err != nil {
		return choice, err
	}
	before := choice.Table.Rules
	choice.Table.Rules, err = f.apply(before)
	houseRules := withScripts(choice.Table.HouseRules, f.houseRules)
	choice.Changed = choice.Table.Rules != before || len(houseRules) > len(choice.Table.HouseRules)
	choice.Table.HouseRules, choice.Table.SideBets = houseRules, withScripts(choice.Table.SideBets, f.sideBets)
	return choice, err
}

// resolveChecked is resolve, and also refuses a table whose scripts cannot start.
func (f *ruleFlags) resolveChecked(fallback string) (tableChoice, error) {
	choice, err := f.resolve(fallback)
	if t := choice.Table; err == nil && len(t.HouseRules)+len(t.SideBets) > 0 {
		_, err = script.LoadHouse(t.HouseRules, t.SideBets)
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

// completeTable leaves the shell to offer files when no name fits.
func (a *app) completeTable(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	dir, err := a.dataDir()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	tables, _ := config.Tables(dir)
	var names []string
	for _, t := range tables {
		names = append(names, t.Name)
	}
	return names, cobra.ShellCompDirectiveDefault
}
