package server

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// choices are all that a host may choose from. A client's words are only ever looked
// up in them, so none can name a file.
type choices struct {
	// base is the setup that a new table starts from.
	base   shared.Setup
	tables map[string]ruleset.Table
	// bots has the levels and the operator's scripts, by name.
	bots map[string]string
}

// newChoices takes a folder with no table files, so that only the built-in ones are found.
func newChoices(dir string, operator shared.Setup) choices {
	c := choices{base: operator, tables: map[string]ruleset.Table{}, bots: map[string]string{}}
	c.base.Bots = nil
	builtIn, _ := config.Tables(dir)
	for _, t := range builtIn {
		c.tables[t.Name] = t
	}
	if !config.IsReserved(operator.Table.Name) {
		c.tables[strings.ToLower(operator.Table.Name)] = operator.Table
	}
	for _, ref := range slices.Concat(operator.Bots, strategy.Levels()) {
		c.bots[strings.ToLower(config.ScriptName(ref))] = ref
	}
	return c
}

func (c choices) list() wire.Choices {
	list := wire.Choices{Tables: slices.Sorted(maps.Keys(c.tables)), Bots: slices.Sorted(maps.Keys(c.bots))}
	for _, o := range ruleset.Options {
		list.Rules = append(list.Rules, ruleChoice(o))
	}
	return list
}

func ruleChoice(o ruleset.Option) wire.RuleChoice {
	choice := wire.RuleChoice{Name: o.Name, About: o.About.English(), Values: append([]string{}, o.Values...), Phrases: []string{}}
	for _, value := range o.Values {
		rules := blackjack.Classic()
		_ = o.Set(&rules, value) // An option takes each of its own values.
		choice.Phrases = append(choice.Phrases, o.Phrase(rules))
	}
	return choice
}

func (c choices) apply(change wire.Amendment, s *shared.Setup) (err error) {
	if change.Table != "" {
		t, err := c.table(change.Table)
		if err != nil {
			return err
		}
		s.SetTable(t)
	}
	if err := setRules(&s.Table, change.Rules); err != nil {
		return err
	}
	limits := s.Table.Limits
	s.SetLimits(blackjack.Limits{Min: *cmp.Or(change.MinBet, &limits.Min), Max: *cmp.Or(change.MaxBet, &limits.Max)})
	if change.TurnMs != nil {
		if *change.TurnMs < table.MinTurn.Milliseconds() || *change.TurnMs > table.MaxTurn.Milliseconds() {
			return fault.Input("a turn lasts %s", table.TurnRange()).WithHint("choose a time in that range")
		}
		s.Turn = time.Duration(*change.TurnMs) * time.Millisecond
	}
	if change.Pace != nil {
		s.Beat = change.Pace.Beat()
	}
	if change.Bots != nil {
		s.Bots = make([]string, len(change.Bots))
	}
	for i, name := range change.Bots {
		if s.Bots[i], err = pick(c.bots, "bot", name); err != nil {
			return err
		}
	}
	return nil
}

// table returns the table of that name, or else the one that it describes in shorthand.
func (c choices) table(name string) (ruleset.Table, error) {
	t, err := pick(c.tables, "table", name)
	if err == nil || !ruleset.LooksLikeShorthand(name) {
		return t, err
	}
	if t, err = ruleset.ParseShorthand(name); err != nil {
		return t, illegal(err.Error(), fault.Hint(err))
	}
	return t, nil
}

func pick[T any](from map[string]T, kind, name string) (T, error) {
	choice, ok := from[strings.ToLower(strings.TrimSpace(name))]
	if !ok {
		return choice, illegal(fmt.Sprintf("this server has no %s named %.64q", kind, name), "choose "+text.List(slices.Sorted(maps.Keys(from)), "or"))
	}
	return choice, nil
}

func setRules(t *ruleset.Table, values map[string]wire.RuleValue) error {
	rules := t.Rules
	for _, name := range slices.Sorted(maps.Keys(values)) {
		option, ok := ruleset.Find(name)
		if !ok {
			var names []string
			for _, o := range ruleset.Options {
				names = append(names, o.Name)
			}
			return illegal(fmt.Sprintf("there is no rule named %.64q", name), "the rules are "+text.List(names, "and"))
		}
		if option.Set(&rules, string(values[name])) != nil {
			return illegal(fmt.Sprintf("%s cannot be %.64q", option.Name, values[name]), "it takes "+option.Expects())
		}
	}
	*t = t.WithRules(rules)
	return nil
}
