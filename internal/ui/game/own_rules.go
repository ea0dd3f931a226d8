package game

import (
	"cmp"
	"errors"
	"reflect"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// draft is a table that the player is making. Each of its questions ends in
// [prompt.ErrBack] once it has made its change, which returns to the list of rules.
type draft struct {
	game *game
	// table is base with the player's changes.
	table, base ruleset.Table
}

// designTable lets the player make a table of their own rules, save it, and move to it.
func designTable(g *game, how call) error {
	base := g.sitting.View().Next
	if how.rest != "" {
		var err error
		if base, _, err = config.ResolveTable(g.Store.Dir(), how.rest); err != nil {
			return harmless(err)
		}
	}
	d := &draft{game: g, table: base, base: base}
	for {
		err := g.ask.browseLive(prompt.List{Title: lang.Text("Your own rules"), Cursor: 1, Footer: lang.Text("Enter change   Esc back   q leave")}, d.listing)
		if !errors.Is(err, prompt.ErrBack) {
			return err
		}
		switch err := d.confirmDiscarding(); {
		case err == nil:
			return prompt.ErrBack
		case !errors.Is(err, prompt.ErrBack):
			return err
		}
	}
}

func (d *draft) confirmDiscarding() error {
	if reflect.DeepEqual(d.table, d.base) {
		return nil
	}
	return d.game.ask.confirm(prompt.Confirmation{Title: lang.Text("Your own rules"), Lines: sentence(words.Info, "Your changes are not saved. Discard them?")})
}

func (d *draft) listing() listing {
	limits := d.table.Limits
	// Saving comes first, where a list that scrolls does not hide it.
	entries := []entry{
		{prompt.Item{Label: lang.Text("Save and play")}, d.askName},
		{d.baseItem(), d.chooseBase},
	}
	for _, option := range ruleset.Options {
		entries = append(entries, entry{d.ruleItem(option), func() error { return d.changeRule(option) }})
	}
	entries = append(entries,
		entry{d.item(lang.Text("Smallest bet"), limits.Min.Short()), func() error { return d.askLimit(lang.Text("Smallest bet"), withMin) }},
		entry{d.item(lang.Text("Largest bet"), limits.Max.Short()), func() error { return d.askLimit(lang.Text("Largest bet"), withMax) }},
		d.scriptsEntry(lang.Text("Side bets"), script.KindSideBet, &d.table.SideBets),
		d.scriptsEntry(lang.Text("House rules"), script.KindHouseRule, &d.table.HouseRules),
	)
	edge, pending := d.game.edges.of(d.game.ctx, d.table)
	return listing{lines: sentence(words.Info, "With %s: %s.", ruleset.EdgeAssumes, edge), entries: entries, pending: pending}
}

// item is a label and its value. The screen sets them in two columns.
func (d *draft) item(label, value string) prompt.Item {
	if d.game.onScreen() {
		return prompt.Item{Label: label, Note: paint.Accent(value)}
	}
	return prompt.Item{Label: label + ": " + value}
}

func (d *draft) baseItem() prompt.Item {
	name := words.Title(d.base.Name)
	if d.game.onScreen() {
		return d.item(lang.Text("Start from"), name)
	}
	return prompt.Item{Label: lang.Sprintf("Start from %s", name), Note: lang.Text("or another table")}
}

// ruleItem is a title and a value for the eye, and a phrase for the ear.
func (d *draft) ruleItem(option ruleset.Option) prompt.Item {
	if !d.game.onScreen() {
		return prompt.Item{Label: prompt.Label(option.Phrase(d.table.Rules)), About: text.Sentence(option.About.String() + ": " + option.Choices())}
	}
	value := ruleset.ShownValue(option.Get(d.table.Rules))
	return d.item(cmp.Or(option.Title.String(), option.Name), value)
}

func (d *draft) chooseBase() error {
	err := pickTable(d.game, lang.Text("Start from"), d.base, func(t ruleset.Table, _ string) error {
		if err := d.confirmDiscarding(); err != nil {
			return err
		}
		d.base = t
		d.table = t
		return nil
	})
	return cmp.Or(err, prompt.ErrBack)
}

// changeRule offers an option's values, or has one typed if there are too many to list.
func (d *draft) changeRule(option ruleset.Option) error {
	set := func(value string) error {
		rules := d.table.Rules
		if err := option.Set(&rules, value); err != nil {
			return err
		}
		if err := rules.Validate(); err != nil {
			return err
		}
		d.table.Rules = rules
		return prompt.ErrBack
	}
	title := prompt.Label(option.About.String())
	if len(option.Values) == 0 {
		return d.game.ask.fill(prompt.Field{
			Title: title, Label: lang.Text("New value:"), Limit: typedNameLimit, Accept: set,
			Lines:   sentence(words.Neutral, "It is %s now. Type %s.", ruleset.ShownValue(option.Get(d.table.Rules)), option.Choices()),
			Preview: func(typed string) words.Line { return d.previewRule(option, typed) },
		})
	}
	var entries []entry
	for _, value := range option.Values {
		rules := d.table.Rules
		if err := option.Set(&rules, value); err != nil {
			return err
		}
		entries = append(entries, entry{prompt.Item{Label: valueLabel(option, value, rules)}, func() error { return set(value) }})
	}
	list := prompt.List{Title: title, Cursor: max(slices.Index(option.Values, option.Get(d.table.Rules)), 0)}
	return d.game.ask.pick(&list, numbered(entries))
}

// valueLabel names a value in the list of an option's values. The longest has a wording of its own there.
func valueLabel(option ruleset.Option, value string, rules blackjack.Rules) string {
	if value == "obo" {
		return lang.Text("{list}No hole card (original bets only)")
	}
	return prompt.Label(option.Phrase(rules))
}

// previewRule says how a value would be read.
func (d *draft) previewRule(option ruleset.Option, typed string) words.Line {
	rules := d.table.Rules
	if option.Set(&rules, typed) != nil {
		return words.Line{}
	}
	return words.Say(words.Info, "%s", text.Sentence(option.Phrase(rules)))
}

// withMin and withMax set one limit, and move the other if it is in the way.
func withMin(l blackjack.Limits, bet money.Cents) blackjack.Limits {
	return blackjack.Limits{Min: bet, Max: max(l.Max, bet)}
}

func withMax(l blackjack.Limits, bet money.Cents) blackjack.Limits {
	return blackjack.Limits{Min: min(l.Min, bet), Max: bet}
}

func (d *draft) askLimit(title string, with func(blackjack.Limits, money.Cents) blackjack.Limits) error {
	field := prompt.Field{Title: title, Label: lang.Text("Amount €"), Lines: sentence(words.Neutral, "Bets are %s now. Type the new limit.", Limits(d.table))}
	return d.game.ask.amount(field, 0, func(bet money.Cents) error {
		limits := with(d.table.Limits, bet)
		if err := config.CheckLimits(limits); err != nil {
			return err
		}
		d.table = config.WithLimits(d.table, limits)
		return prompt.ErrBack
	})
}

// scriptsEntry returns the item for refs, which are the draft's side bets or its house rules.
func (d *draft) scriptsEntry(title string, kind script.Kind, refs *[]string) entry {
	names := cmp.Or(text.List(words.Titles(config.ScriptNames(*refs)), "and"), lang.Text("{scripts}none"))
	return entry{d.item(title, names), func() error {
		return d.game.ask.browse(prompt.List{Title: title}, func() []entry { return d.scriptEntries(title, kind, refs) })
	}}
}

// scriptEntries turns each script on or off: the shipped ones, and the files that refs has.
func (d *draft) scriptEntries(title string, kind script.Kind, refs *[]string) []entry {
	toggle := func(ref string) error {
		before := *refs
		*refs = slices.DeleteFunc(slices.Clone(before), func(other string) bool { return other == ref })
		if len(*refs) < len(before) {
			return prompt.ErrBack
		}
		*refs = append(*refs, ref)
		if _, err := script.LoadHouse(d.table.HouseRules, d.table.SideBets); err != nil {
			*refs = before
			return harmless(err)
		}
		return prompt.ErrBack
	}
	known := kind.Shipped()
	for _, ref := range *refs {
		if !slices.Contains(known, ref) {
			known = append(known, ref)
		}
	}
	var entries []entry
	for _, ref := range known {
		state := lang.Text("{script}off")
		if slices.Contains(*refs, ref) {
			state = lang.Text("{script}on")
		}
		label := words.Title(config.ScriptName(ref)) + ": " + state
		entries = append(entries, entry{prompt.Item{Label: label}, func() error { return toggle(ref) }})
	}
	own := entry{prompt.Item{Label: lang.Text("A script of your own")}, func() error { return askScriptFile(d.game, title, toggle) }}
	return numbered(append(entries, own))
}

func (d *draft) askName() error {
	return d.game.ask.fill(prompt.Field{
		Title: lang.Text("Save the table"), Label: lang.Text("Name:"), Limit: typedNameLimit, KeepRefused: true, Accept: d.save,
		Lines: sentence(words.Player, "What is this table called?"),
	})
}

// save writes the table's file, and moves the player to it.
func (d *draft) save(name string) error {
	g := d.game
	named := d.table
	named.Name = name
	saved, err := config.SaveTable(g.Store.Dir(), named)
	if errors.Is(err, config.ErrTableExists) {
		question := prompt.Confirmation{Title: lang.Text("Save the table"), Lines: []words.Line{prompt.Reason(err), words.Say(words.Info, "Replace it?")}}
		switch answer := g.ask.confirm(question); {
		case answer == nil:
			saved, err = config.ReplaceTable(g.Store.Dir(), named)
		case !errors.Is(answer, prompt.ErrBack):
			return answer
		}
	}
	if err != nil {
		return harmless(err)
	}
	return moveTo(g, saved, saved.Name)
}
