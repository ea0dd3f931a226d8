package game

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/online/wire"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// amendTable makes one of the host's changes to a shared table.
func amendTable(g *game, how call) error {
	if !how.typed {
		return g.ask.browse(prompt.List{Title: lang.Text("Change the table")}, func() []entry { return hostEntries(g) })
	}
	name, value, ok := strings.Cut(how.rest, " ")
	if !ok {
		return misspelt("set", "NAME VALUE")
	}
	return amend(g, strings.ToLower(name), value)
}

func hostEntries(g *game) []entry {
	terms := g.sitting.View().Room.Terms
	change := func(label lang.Phrase, name, current, instruction string) entry {
		return entry{prompt.Item{Label: label.String() + ": " + current}, func() error { return askAmendment(g, label.String(), name, instruction) }}
	}
	return numbered([]entry{
		{prompt.Item{Label: lang.Text("Rules")}, func() error { return chooseRuleToAmend(g) }},
		change("Smallest bet", "min", terms.MinBet.Short(), lang.Text("Type an amount.")),
		change("Largest bet", "max", terms.MaxBet.Short(), lang.Text("Type an amount.")),
		change("{clock}Turn", "turn", turnLength(time.Duration(terms.TurnMs)*time.Millisecond), lang.Text("How long is a turn? Type it as in 20s or 2m.")),
		change("Bots", "bots", cmp.Or(strings.Join(terms.Bots, ", "), lang.Text("{bots}none")), lang.Text("Type their levels, as in novice, basic, counter, perfect; or none.")),
		change("Named table", "table", terms.Table, lang.Sprintf("Type a table's name, such as vegas-strip, for all its rules and limits, or rules such as %s.", ruleset.ShorthandExample)), //lang:english The example is shorthand.
	})
}

// turnLength offers a language two forms of a time: as it is typed, and in words.
func turnLength(turn time.Duration) string {
	return lang.Sprintf("{typed, or in words}%s%.0s", turn.String(), text.Duration(turn))
}

func chooseRuleToAmend(g *game) error {
	rules := g.sitting.View().Room.Terms.Rules
	var entries []entry
	for _, option := range ruleset.Options {
		if _, known := rules[option.Name]; !known { // The server is older than the rule.
			continue
		}
		title := prompt.Label(option.About.String())
		expects := option.Choices()
		item := prompt.Item{Label: cmp.Or(option.Title.String(), option.Name) + ": " + ruleset.ShownValue(rules[option.Name])}
		entries = append(entries, entry{item, func() error { return askAmendment(g, title, option.Name, lang.Sprintf("Type %s.", expects)) }})
	}
	// Letters take over where the digits end.
	letter := prompt.Key('a')
	for i, e := range numbered(entries) {
		if e.Key == 0 {
			entries[i].Key = letter
			letter++
		}
	}
	return g.ask.pick(&prompt.List{Title: lang.Text("Rules")}, entries)
}

func askAmendment(g *game, title, name, instruction string) error {
	return g.ask.fill(prompt.Field{
		Title: title, Label: lang.Text("New value:"), Limit: typedNameLimit, KeepRefused: true,
		Lines: sentence(words.Neutral, "%s It applies as soon as no bet is down.", instruction),
		Accept: func(typed string) error {
			if strings.TrimSpace(typed) == "" {
				return prompt.ErrBack
			}
			return amend(g, name, typed)
		},
	})
}

func amend(g *game, name, typed string) error {
	change, err := parseAmendment(name, strings.TrimSpace(typed))
	if err != nil {
		return err
	}
	return g.sitting.shared.Amend(change)
}

// parseAmendment reads one change. A name that it does not know is left to the server, as a rule's.
func parseAmendment(name, typed string) (change wire.Amendment, err error) {
	switch name {
	case "table":
		change.Table = typed
	case "pace":
		change.Pace = new(config.Pace)
		if pace, found := lang.Meant(typed, "instant", "quick", "casino"); found {
			typed = string(pace)
		}
		err = change.Pace.UnmarshalText([]byte(typed))
	case "min", "min-bet":
		change.MinBet = new(money.Cents)
		*change.MinBet, err = money.Parse(typed)
	case "max", "max-bet":
		change.MaxBet = new(money.Cents)
		*change.MaxBet, err = money.Parse(typed)
	case "turn":
		change.TurnMs = new(int64)
		*change.TurnMs, err = parseTurn(typed)
	case "bots":
		change.Bots = []string{}
		if !lang.Word("none").Matches(typed) {
			change.Bots = append(change.Bots, strings.Fields(strings.ReplaceAll(typed, ",", " "))...)
		}
	default:
		if option, known := ruleset.Find(name); known {
			typed = option.Chosen(typed)
		}
		change.Rules = map[string]wire.RuleValue{name: wire.RuleValue(typed)}
	}
	return change, err
}

// parseTurn reads the length of a turn. A bare number is seconds.
func parseTurn(typed string) (milliseconds int64, err error) {
	if _, err := strconv.Atoi(typed); err == nil {
		typed += "s"
	}
	turn, err := time.ParseDuration(typed)
	if err != nil || turn < table.MinTurn || turn > table.MaxTurn {
		return 0, fault.Input("a turn lasts %s", table.TurnRange()).WithHint("type it as in 20s or 2m")
	}
	return turn.Milliseconds(), nil
}
