package server

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/table/shared"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// menu is all that a host may choose from. A client's words are only ever looked
// up in it, so none can name a file.
type menu struct {
	base   shared.Setup
	tables map[string]ruleset.Table
	bots   map[string]string // levels and the operator's scripts, by name
}

// newMenu takes a folder with no table files, so that only the built-in ones are found.
func newMenu(dir string, operator shared.Setup) menu {
	m := menu{base: operator, tables: map[string]ruleset.Table{}, bots: map[string]string{}}
	m.base.Bots = nil
	builtIn, _ := config.Tables(dir)
	for _, t := range slices.Concat([]ruleset.Table{operator.Table}, builtIn) {
		m.tables[strings.ToLower(t.Name)] = t
	}
	for _, ref := range slices.Concat(operator.Bots, strategy.Levels()) {
		m.bots[strings.ToLower(config.ScriptName(ref))] = ref
	}
	return m
}

type ruleChoice struct {
	Name   string   `json:"name"`
	About  string   `json:"about"`
	Values []string `json:"values"`
}

type choices struct {
	Tables []string     `json:"tables"`
	Bots   []string     `json:"bots"`
	Rules  []ruleChoice `json:"rules"`
}

func (m menu) choices() choices {
	c := choices{Tables: slices.Sorted(maps.Keys(m.tables)), Bots: slices.Sorted(maps.Keys(m.bots))}
	for _, o := range ruleset.Options {
		c.Rules = append(c.Rules, ruleChoice{o.Name, o.About, append([]string{}, o.Values...)})
	}
	return c
}

// ruleValue is a rule's value, given as a string, a number or a boolean.
type ruleValue string

func (v *ruleValue) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(v))
	}
	*v = ruleValue(data)
	return nil
}

// setupChange is what a host asks for. What it leaves out stays as it is.
type setupChange struct {
	Table  string               `json:"table"`
	Rules  map[string]ruleValue `json:"rules"`
	MinBet *money.Cents         `json:"min_bet_cents"`
	MaxBet *money.Cents         `json:"max_bet_cents"`
	TurnMs *int64               `json:"turn_ms"`
	Pace   *config.Pace         `json:"pace"`
	Bots   []string             `json:"bots"`
}

func (m menu) apply(c setupChange, s *shared.Setup) (err error) {
	if c.Table != "" {
		if s.Table, err = pick(m.tables, "table", c.Table); err != nil {
			return err
		}
	}
	if err := setRules(&s.Table, c.Rules); err != nil {
		return err
	}
	setLimits(&s.Table, c.MinBet, c.MaxBet)
	if c.TurnMs != nil {
		if *c.TurnMs < table.MinTurn.Milliseconds() || *c.TurnMs > table.MaxTurn.Milliseconds() {
			return fault.Input("a turn lasts %s to %s, not %d ms", table.MinTurn, table.MaxTurn, *c.TurnMs)
		}
		s.Turn = time.Duration(*c.TurnMs) * time.Millisecond
	}
	if c.Pace != nil {
		s.Beat = c.Pace.Beat()
	}
	if c.Bots != nil {
		s.Bots = make([]string, len(c.Bots))
	}
	for i, name := range c.Bots {
		if s.Bots[i], err = pick(m.bots, "bot", name); err != nil {
			return err
		}
	}
	return nil
}

func pick[T any](from map[string]T, kind, name string) (T, error) {
	choice, ok := from[strings.ToLower(strings.TrimSpace(name))]
	if !ok {
		return choice, illegal(fmt.Sprintf("this server has no %s named %.64q", kind, name), "choose "+text.List(slices.Sorted(maps.Keys(from)), "or"))
	}
	return choice, nil
}

func setRules(t *ruleset.Table, values map[string]ruleValue) error {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		option, ok := ruleset.Find(name)
		if !ok {
			var names []string
			for _, o := range ruleset.Options {
				names = append(names, o.Name)
			}
			return illegal(fmt.Sprintf("there is no rule named %.64q", name), "the rules are "+text.List(names, "and"))
		}
		if option.Set(&t.Rules, string(values[name])) != nil {
			return illegal(fmt.Sprintf("%s cannot be %.64q", option.Name, values[name]), "it takes "+option.Expects())
		}
	}
	return nil
}

// setLimits keeps every chip a legal bet.
func setLimits(t *ruleset.Table, least, most *money.Cents) {
	if least == nil && most == nil {
		return
	}
	t.Limits.Min, t.Limits.Max = *cmp.Or(least, &t.Limits.Min), *cmp.Or(most, &t.Limits.Max)
	chips := []money.Cents{t.Limits.Min}
	for _, chip := range t.Chips {
		if chip > t.Limits.Min && chip <= t.Limits.Max {
			chips = append(chips, chip)
		}
	}
	t.Chips = chips
}
