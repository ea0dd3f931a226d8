package game

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/config"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/order"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const sidesKey prompt.Key = 'x'

// plusSides ends the label of a bet that side bets go with.
func (w wager) plusSides() string {
	if len(w.Sides) == 0 {
		return ""
	}
	return " + " + lang.Sprintf("{stakes}%s side", w.sideStakes().Short())
}

// withSides is plusSides for a sentence.
func (w wager) withSides() string {
	if len(w.Sides) == 0 {
		return ""
	}
	return ", " + lang.Sprintf("with %s more on side bets", w.sideStakes().Short())
}

// shortfall says why a balance that covers the smallest bet covers no deal.
func (w wager) shortfall() string {
	return lang.Sprintf("You have %s: too little for a bet of %s%s%s.", w.Balance.Short(), w.Next.Limits.Min.Short(), w.where(), w.withSides())
}

func sideStake(v table.View, name string) string {
	for _, side := range v.Sides {
		if side.Name == name {
			return side.Stake.Short()
		}
	}
	return lang.Text("{side}off")
}

// readSideScripts reads a table's side bets when the table does, so that an edit to
// a file cannot make the pay table that is shown differ from the one that is played.
func readSideScripts(t ruleset.Table) []script.Source {
	var sources []script.Source
	for _, ref := range t.SideBets {
		// The table has just read it. If it has gone since, pricing reports that.
		source, _ := script.Read(ref)
		sources = append(sources, source)
	}
	return sources
}

func whenSideBetsAreOpen(g *game) error {
	if len(g.sitting.View().SideBets) == 0 && g.sitting.own == nil {
		return fault.Input("this table has no side bets")
	}
	if err := whenSeated(g); err != nil {
		return err
	}
	return whenNotInTurn(g)
}

func listSideBets(g *game, _ call) error {
	view := g.sitting.View()
	if len(view.SideBets) == 0 {
		return fault.Input("this table has no side bets").WithHint("play at vegas-strip, or add one with --side-bet")
	}
	for i, price := range priceSides(g.ctx, g.sitting.sideScripts, view) {
		name := view.SideBets[i]
		g.recite(fmt.Sprintf("%s: %s. %s", text.Safe(name), sideStake(view, name), price.sentences()))
	}
	return nil
}

// sideBetsToList returns the names and the scripts of the table's side bets. At a table
// of one's own, the shipped ones that it lacks follow.
func sideBetsToList(s *sitting) (names []string, sources []script.Source) {
	names = slices.Clone(s.View().SideBets)
	if s.own == nil {
		return names, nil
	}
	more := slices.DeleteFunc(script.KindSideBet.Shipped(), func(name string) bool { return slices.Contains(names, name) })
	return append(names, more...), slices.Concat(s.sideScripts, readSideScripts(ruleset.Table{SideBets: more}))
}

// chooseSideBet lists the side bets at once, and each one's price when it is ready.
func chooseSideBet(g *game, _ call) error {
	names, sources := sideBetsToList(g.sitting)
	var quotes []*sideQuote
	for _, name := range names {
		quotes = append(quotes, serverQuote(g.sitting.View(), name))
	}
	for i, source := range sources {
		quotes[i] = ownQuote(g.ctx, source, g.sitting.View().Next.Rules)
	}
	return g.ask.browseLive(prompt.List{Title: lang.Text("Side bets")}, func() listing {
		// This comes first, so that a price that arrives meanwhile still wakes the list.
		now := listing{pending: nextQuote(quotes)}
		for i, name := range names {
			price := quotes[i].soFar()
			item := edgeItem(text.Truncate(words.Title(name), 20)+": "+sideStake(g.sitting.View(), name), price.note)
			item.About = price.pays
			if price.pays != "" && !g.onScreen() {
				item.About = text.Sentence(price.note.full) + " " + price.pays
			}
			now.entries = append(now.entries, entry{item, func() error { return askSideStake(g, name, quotes[i].soon(g.Clock)) }})
		}
		numbered(now.entries)
		return now
	})
}

// addSideBet has a table of one's own offer a side bet, until the player leaves that table.
func addSideBet(s *sitting, ref string) error {
	view := s.View()
	if slices.Contains(view.SideBets, config.ScriptName(ref)) {
		return nil
	}
	t := view.Next
	t.SideBets = append(slices.Clone(t.SideBets), ref)
	return s.setTable(t)
}

func offerSideBet(g *game, how call) error {
	if err := addSideBet(g.sitting, how.rest); err != nil {
		return err
	}
	g.reply("This table now offers %[1]s. Type side %[1]s AMOUNT to stake it.", config.ScriptName(how.rest))
	return nil
}

func askSideStake(g *game, name string, price sidePrice) error {
	limits := table.SideLimits(g.sitting.View().Next)
	return g.ask.fill(prompt.Field{
		Title: words.Title(name), Label: lang.Text("Stake €"), Limit: money.MaxTyped,
		Lines: sentence(words.Neutral, "%s Type a stake from %s to %s, to go with every bet, or 0 for none.", price.pays, limits.Min.Short(), limits.Max.Short()),
		Accept: func(typed string) error {
			if strings.TrimSpace(typed) == "" {
				return prompt.ErrBack
			}
			side, err := g.sitting.wager().readSide(name, typed)
			if err != nil {
				return err
			}
			if !slices.Contains(g.sitting.View().SideBets, name) {
				return stakeNewSideBet(g, side)
			}
			return setSide(g, side)
		},
	})
}

// stakeNewSideBet stakes a shipped side bet that the table does not offer yet.
func stakeNewSideBet(g *game, side reading) error {
	if side.amount == 0 {
		return prompt.ErrBack
	}
	if err := table.SideLimits(g.sitting.View().Next).Check(side.amount, side.amount); err != nil {
		return err
	}
	if err := addSideBet(g.sitting, side.name); err != nil {
		return err
	}
	return setSide(g, side)
}

// stakeSideBet reads "NAME AMOUNT". A name may have spaces, as its file's may.
func stakeSideBet(g *game, how call) error {
	var names []string
	for _, offered := range g.sitting.View().SideBets {
		if n := len(offered) + 1; len(how.rest) >= n && strings.EqualFold(how.rest[:n], offered+" ") {
			names = append(names, offered)
		}
	}
	order.Sort(names, func(a, b string) int { return len(b) - len(a) })
	if len(names) == 0 {
		// The table will refuse this name, and say which it has.
		names = strings.Fields(how.rest)[:1]
	}
	var readings []reading
	for i, name := range names {
		side, err := g.sitting.wager().readSide(name, how.rest[len(name):])
		if err == nil {
			readings = append(readings, side)
		} else if i == 0 {
			return err
		}
	}
	chosen, err := chooseReading(g, readings, func(r reading) string {
		return lang.Sprintf("%s on %q", r.amount.Short(), text.Safe(r.name))
	})
	if err != nil {
		return err
	}
	return setSide(g, chosen)
}

// setSide stakes a side bet or takes it down, and says what now stands.
func setSide(g *game, side reading) error {
	if err := g.sitting.SetSide(side.name, side.amount); err != nil {
		return err
	}
	if side.amount == 0 {
		g.reply("Side bet %s is off.", g.nameOf(side.name))
	} else {
		w := g.sitting.wager()
		w.only = 0
		stands := lang.Sprintf("%s goes on %s with every bet%s, until you take it down.", side.amount.Short(), g.nameOf(side.name), w.where())
		g.reply("%s", strings.TrimSpace(side.said+" "+stands))
	}
	return nil
}
