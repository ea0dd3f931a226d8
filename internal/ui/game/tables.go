package game

import (
	"cmp"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

func listTables(g *game, _ call) error {
	tables, problems := config.Tables(g.Store.Dir())
	for _, t := range tables {
		g.recite(lang.Sprintf("%s: bets %s, %s. %s", text.Safe(t.Name), Limits(t), wholeGame(g, t), text.Sentence(g.edges.await(g.ctx, t))))
	}
	g.recite(lang.Sprintf("Edges assume %s.", ruleset.EdgeAssumes))
	g.front.Say(Remark, prompt.ExplainAll(problems)...)
	g.recite(lang.Sprintf("You are at %s. Type table NAME to move.", text.Safe(g.sitting.View().Next.Name)))
	return nil
}

// Limits says what a table's bets may be: "€1 to €500".
func Limits(t ruleset.Table) string { return limitsInWords(t.Limits) }

func limitsInWords(l blackjack.Limits) string {
	return lang.Sprintf("{limits}%s to %s", l.Min.Short(), l.Max.Short())
}

func aboutTable(g *game, t ruleset.Table) string {
	if t.Described() {
		return wholeGame(g, t)
	}
	return ruleset.Summary(t.Rules, config.ScriptPhrases(t, g.nameOf)...)
}

// wholeGame names every rule that matters, where aboutTable names those that stand out.
func wholeGame(g *game, t ruleset.Table) string {
	return ruleset.SummaryAndRest(t.Rules, config.ScriptPhrases(t, g.nameOf)...)
}

func showTableName(g *game, item *prompt.Item) { item.Note = words.Title(g.sitting.View().Next.Name) }

func changeTable(g *game, how call) error {
	move := func(t ruleset.Table, ref string) error { return moveTo(g, t, ref) }
	if how.typed {
		return takeTable(g, how.rest, move)
	}
	return pickTable(g, lang.Text("Change table"), g.sitting.View().Next, move)
}

// A tableTaker is given a table, and the ref that finds it again.
type tableTaker func(t ruleset.Table, ref string) error

// takeTable gives take the table that a name, a file or shorthand means.
func takeTable(g *game, typed string, take tableTaker) error {
	t, ref, err := config.ResolveTable(g.Store.Dir(), typed)
	if err != nil {
		return harmless(err)
	}
	return take(t, ref)
}

// askShorthand has a table's rules typed, and spells them out as they are.
func askShorthand(g *game, take tableTaker) error {
	return g.ask.fill(prompt.Field{
		Title: lang.Text("Type the rules"), Label: lang.Text("Rules:"), Limit: ruleset.MaxShorthand, KeepRefused: true,
		Lines: sentence(words.Neutral, "Type them as in %s. What you do not name is not offered.", ruleset.ShorthandExample), //lang:english The example is shorthand.
		Preview: func(typed string) words.Line {
			t, _, err := config.ResolveTable(g.Store.Dir(), typed)
			if err != nil || typed == "" {
				return words.Line{}
			}
			return words.Say(words.Info, "%s", text.Sentence(wholeGame(g, t)))
		},
		Accept: func(typed string) error {
			if strings.TrimSpace(typed) == "" {
				return prompt.ErrBack
			}
			return takeTable(g, strings.TrimSpace(typed), take)
		},
	})
}

// pickTable lists the tables with their edges, and the cursor on the one named as current is.
func pickTable(g *game, title string, current ruleset.Table, take tableTaker) error {
	tables, problems := config.Tables(g.Store.Dir())
	isCurrent := func(t ruleset.Table) bool { return t.Name == current.Name }
	list := prompt.List{Title: title, Cursor: max(slices.IndexFunc(tables, isCurrent), 0)}
	return g.ask.browseLive(list, func() listing {
		now := listing{lines: append(prompt.ExplainAll(problems), words.Say(words.Info, "With %s:", ruleset.EdgeAssumes))}
		for _, t := range tables {
			edge, pending := g.edges.of(g.ctx, t)
			now.pending = cmp.Or(now.pending, pending)
			item := edgeItem(words.Title(t.Name), edge)
			item.About = lang.Sprintf("Bets %s. %s", Limits(t), text.Sentence(wholeGame(g, t)))
			if !g.onScreen() {
				item.About = lang.Sprintf("%s, bets %s. %s", prompt.Label(edge.full), Limits(t), text.Sentence(wholeGame(g, t)))
			}
			if isCurrent(t) && (t.Rules != current.Rules || t.Limits != current.Limits) {
				item.About = lang.Text("Without your flags.") + " " + item.About
			}
			now.entries = append(now.entries, entry{item, func() error { return take(t, t.Name) }})
		}
		typed := prompt.Item{Label: lang.Text("Type the rules"), About: lang.Sprintf("Describe a table as players do: %s.", ruleset.ShorthandExample)} //lang:english The example is shorthand.
		now.entries = append(now.entries, entry{typed, func() error { return askShorthand(g, take) }})
		numbered(now.entries)
		return now
	})
}

// moveTo changes the table, and remembers it by ref, which is its name, its shorthand or its file.
func moveTo(g *game, t ruleset.Table, ref string) error {
	s := g.sitting
	before := s.View().Next
	if err := s.setTable(t); err != nil {
		return err
	}
	s.remember(func(saved *config.Player) { saved.Table = ref })
	if t.Name == before.Name && t.Rules == before.Rules && t.Limits == before.Limits {
		g.reply("You stay at the %s table: %s.", g.nameOf(t.Name), aboutTable(g, t))
		return nil
	}
	g.reply("You move to the %s table: %s.", g.nameOf(t.Name), aboutTable(g, t))
	if g.onScreen() {
		clearFelt(g)
	}
	return nil
}

// clearFelt takes the last round off the table. Plain lines keep it, for look.
func clearFelt(g *game) {
	s := g.sitting
	view := s.View()
	// A table with the same rules keeps the shoe, whose count was read from that round.
	if running, known := s.count.running(view); known && !view.Open() {
		s.count.earlier = &pastCount{running: running, unseen: view.Shoe.Left}
	}
	s.own.ClearRound()
	tellCountOfUsedShoe(g)
}

// setTable changes a table of one's own from the next round.
func (s *sitting) setTable(t ruleset.Table) error {
	if err := s.own.SetTable(t); err != nil {
		return harmless(err)
	}
	s.sideScripts = readSideScripts(t)
	s.readStock()
	return nil
}

// readStock reads what each table's name stands for. The list of tables reports any file that cannot be read.
func (s *sitting) readStock() { s.stock, _ = config.Tables(s.member.store.Dir()) }

// isChanged reports whether a view's rules are not those that its table's name stands for.
func (s *sitting) isChanged(view table.View) bool {
	return len(config.Changes(s.stock, view.Name, view.Rules, view.HouseRules)) > 0
}
