package game

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const sidesKey prompt.Key = 'x'

// plusSides ends the label of a bet that side bets go with.
func plusSides(v table.View) string {
	if len(v.Sides) == 0 {
		return ""
	}
	return " + " + table.SideStakes(v.Sides).Short() + " side"
}

// withSides is plusSides for a sentence.
func withSides(v table.View) string {
	if len(v.Sides) == 0 {
		return ""
	}
	return ", with " + table.SideStakes(v.Sides).Short() + " more on side bets"
}

func shortOfSides(v table.View) string {
	return fmt.Sprintf("You have %s: too little for a bet of %s%s.", v.Balance.Short(), v.Next.Limits.Min.Short(), withSides(v))
}

func sideStake(v table.View, name string) string {
	for _, side := range v.Sides {
		if side.Name == name {
			return side.Stake.Short()
		}
	}
	return "off"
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

// sidePrice is what a side bet is worth, in words.
type sidePrice struct{ edge, pays string }

// priceSides prices the side bets of the next round. Without sources, they are a server's.
func priceSides(ctx context.Context, sources []script.Source, v table.View) []sidePrice {
	if sources == nil {
		return slices.Repeat([]sidePrice{{edge: "paid by the server's script"}}, len(v.SideBets))
	}
	var prices []sidePrice
	for _, source := range sources {
		edge, err := script.SideBetEdge(ctx, source, v.Next.Rules)
		if err != nil {
			if !errors.Is(err, ruleset.ErrNotModelled) {
				err = fault.New("script error: %w", err)
			}
			prices = append(prices, sidePrice{"edge not known", prompt.Explain(err).Full})
			continue
		}
		var pays []string
		for _, payout := range edge.Payouts {
			pays = append(pays, text.Safe(payout.Name)+" "+payout.Odds)
		}
		prices = append(prices, sidePrice{"edge: " + analysis.Favours(edge.EVPercent), "Pays: " + strings.Join(pays, ", ") + "."})
	}
	return prices
}

func (p sidePrice) sentences() string { return text.Sentence(p.edge) + " " + p.pays }

func whenSideBetsAreOpen(g *game) error {
	if len(g.sitting.View().SideBets) == 0 {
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

// chooseSideBet lists the table's side bets at once, and their prices when they are ready.
func chooseSideBet(g *game, _ call) error {
	view := g.sitting.View()
	sources := g.sitting.sideScripts
	ctx, cancel := context.WithCancel(g.ctx)
	defer cancel()
	var prices []sidePrice
	priced := make(chan struct{})
	go func() {
		defer close(priced)
		prices = priceSides(ctx, sources, view)
	}()

	list := prompt.List{Title: "Side bets", Wake: priced}
	unknown := slices.Repeat([]sidePrice{{edge: "…"}}, len(view.SideBets))
	err := g.ask.pick(&list, sideBetEntries(g, view, unknown))
	if !errors.Is(err, prompt.ErrWoken) {
		return err
	}
	list.Wake = nil
	return g.ask.pick(&list, sideBetEntries(g, view, prices))
}

func sideBetEntries(g *game, view table.View, prices []sidePrice) []entry {
	var entries []entry
	for i, name := range view.SideBets {
		item := prompt.Item{Label: text.Truncate(text.Safe(name), 20) + ": " + sideStake(view, name), Note: prices[i].edge}
		if prices[i].pays != "" {
			item.About = prices[i].sentences()
		}
		entries = append(entries, entry{item, func() error { return askSideStake(g, name, prices[i]) }})
	}
	return numbered(entries)
}

func askSideStake(g *game, name string, price sidePrice) error {
	limits := table.SideLimits(g.sitting.View().Next)
	return g.ask.fill(prompt.Field{
		Title: text.Safe(name), Label: "Stake €", Limit: money.MaxTyped,
		Lines: sentence(words.Neutral, "%s Type a stake from %s to %s, to go with every bet, or 0 for none.", price.pays, limits.Min.Short(), limits.Max.Short()),
		Accept: func(typed string) error {
			if strings.TrimSpace(typed) == "" {
				return prompt.ErrBack
			}
			stake, err := parseSideStake(typed)
			if err != nil {
				return err
			}
			return setSide(g, reading{name, stake})
		},
	})
}

// stakeSideBet reads "NAME AMOUNT". A name may have spaces, as its file's may.
func stakeSideBet(g *game, how call) error {
	var names []string
	for _, offered := range g.sitting.View().SideBets {
		if n := len(offered) + 1; len(how.rest) >= n && strings.EqualFold(how.rest[:n], offered+" ") {
			names = append(names, offered)
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) })
	if len(names) == 0 {
		// The table will refuse this name, and say which it has.
		names = strings.Fields(how.rest)[:1]
	}
	var readings []reading
	for i, name := range names {
		stake, err := parseSideStake(how.rest[len(name):])
		if err == nil {
			readings = append(readings, reading{name, stake})
		} else if i == 0 {
			return err
		}
	}
	chosen, err := chooseReading(g, readings, func(r reading) string {
		return fmt.Sprintf("%s on %q", r.amount.Short(), text.Safe(r.name))
	})
	if err != nil {
		return err
	}
	return setSide(g, chosen)
}

// parseSideStake reads an amount, or "off" or 0 for none.
func parseSideStake(typed string) (money.Cents, error) {
	switch typed = strings.TrimSpace(typed); {
	case typed == "":
		return 0, misspelt("side NAME AMOUNT|off")
	case typed == "0" || strings.EqualFold(typed, "off"):
		return 0, nil
	}
	return money.Parse(typed)
}

// setSide stakes a side bet or takes it down, and says what now stands.
func setSide(g *game, side reading) error {
	if err := g.sitting.SetSide(side.name, side.amount); err != nil {
		return err
	}
	if side.amount == 0 {
		g.reply("Side bet %s is off.", text.Safe(side.name))
	} else {
		g.reply("%s goes on %s with every bet, until you take it down.", side.amount.Short(), text.Safe(side.name))
	}
	return nil
}
