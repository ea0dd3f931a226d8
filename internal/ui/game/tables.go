package game

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func listTables(g *game, _ call) error {
	tables, problems := config.Tables(g.Store.Dir())
	for _, t := range tables {
		g.recite(fmt.Sprintf("%s: bets %s, %s.", text.Safe(t.Name), Limits(t), aboutTable(t)))
	}
	g.front.Say(Remark, prompt.ExplainAll(problems)...)
	g.recite(fmt.Sprintf("You are at %s. Type table NAME to move.", text.Safe(g.sitting.View().Next.Name)))
	return nil
}

// Limits says what a table's bets may be: "€1 to €500".
func Limits(t ruleset.Table) string { return t.Limits.Min.Short() + " to " + t.Limits.Max.Short() }

func aboutTable(t ruleset.Table) string { return ruleset.Summary(t.Rules, config.ScriptPhrases(t)...) }

func showTableName(g *game, item *prompt.Item) { item.Note = g.sitting.View().Next.Name }

func changeTable(g *game, how call) error {
	if how.typed {
		t, ref, err := config.ResolveTable(g.Store.Dir(), how.rest)
		if err != nil {
			return harmless(err)
		}
		return moveTo(g, t, ref)
	}
	tables, problems := config.Tables(g.Store.Dir())
	current := g.sitting.View().Next
	list := prompt.List{Title: "Table", Lines: prompt.ExplainAll(problems)}
	var entries []entry
	for i, t := range tables {
		item := prompt.Item{Label: t.Name, Note: Limits(t), About: text.Sentence(aboutTable(t))}
		if t.Name == current.Name {
			list.Cursor = i
			if t.Rules != current.Rules {
				item.Note = "without your flags"
			}
		}
		entries = append(entries, entry{item, func() error { return moveTo(g, t, t.Name) }})
	}
	return g.ask.pick(&list, numbered(entries))
}

// moveTo changes the table, and remembers it by ref, which is its name or its file.
func moveTo(g *game, t ruleset.Table, ref string) error {
	s := g.sitting
	before := s.View().Next
	if err := s.own.SetTable(t); err != nil {
		return harmless(err)
	}
	s.sideScripts = readSideScripts(t)
	s.remember(func(saved *config.Player) { saved.Table = ref })
	if t.Name == before.Name && t.Rules == before.Rules {
		g.reply("You stay at the %s table: %s.", t.Name, aboutTable(t))
	} else {
		g.reply("You move to the %s table: %s.", t.Name, aboutTable(t))
	}
	return nil
}

func showBots(g *game, item *prompt.Item) {
	item.Note = cmp.Or(botNames(g.sitting.View().Bots), "none")
}

func botNames(bots []string) string { return text.List(config.ScriptNames(bots), "and") }

// seatBots replaces the other players, for the rest of this run.
func seatBots(g *game, how call) error {
	accept := func(typed string) error {
		var bots []string
		var err error
		if !strings.EqualFold(strings.TrimSpace(typed), "none") {
			bots, err = table.ParseBots(typed)
		}
		if err == nil {
			err = g.sitting.own.SetBots(bots)
		}
		if err != nil {
			return harmless(err)
		}
		g.Bots = bots
		if len(bots) == 0 {
			g.reply("You have the table to yourself.")
		} else {
			g.reply("At the table with you: %s.", botNames(bots))
		}
		return nil
	}
	if how.typed {
		return accept(how.rest)
	}
	return g.ask.fill(prompt.Field{
		Title: "Bots", Label: "Bots:", Initial: strings.Join(g.sitting.View().Bots, ", "), KeepRefused: true, Accept: accept,
		Lines: sentence(words.Neutral, "Type up to six levels, as in novice, basic, counter, perfect; or none."),
	})
}
