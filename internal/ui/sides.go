package ui

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/script"
	"github.com/twentyone-cli/twentyone/internal/table"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

const sidesKey term.Key = 'x'

// spendable is what the standing side bets leave for the next bet.
func spendable(v table.View) money.Cents { return max(v.Balance-table.SideStakes(v.Sides), 0) }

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

// setSide takes a typed stake, or "off" or 0 for none, and says what now stands.
func (s *sitting) setSide(name, typed string) error {
	var stake money.Cents
	if typed = strings.TrimSpace(typed); typed != "0" && !strings.EqualFold(typed, "off") {
		var err error
		if stake, err = money.Parse(typed); err != nil {
			return err
		}
	}
	if err := s.SetSide(name, stake); err != nil {
		return err
	}
	if stake == 0 {
		s.note("Side bet %s is off.", text.Safe(name))
	} else {
		s.note("%s goes on %s with every bet, until you take it down.", stake.Short(), text.Safe(name))
	}
	return nil
}

// sidePrice is what a side bet is worth, in words.
type sidePrice struct{ edge, pays string }

// readSides reads the side bets when the table does, so that an edit to a file
// cannot make the pay table that is shown differ from the one that is played.
func (s *sitting) readSides() {
	s.sideScripts = nil
	for _, ref := range s.View().Next.SideBets {
		source, _ := script.Read(ref) // the table has just read it; pricing reports one that is empty
		s.sideScripts = append(s.sideScripts, source)
	}
}

// priceSides prices the side bets of v's next round. A server keeps its scripts to itself.
func priceSides(ctx context.Context, sources []script.Source, v table.View) (prices []sidePrice) {
	if sources == nil {
		return slices.Repeat([]sidePrice{{edge: "paid by the server's script"}}, len(v.SideBets))
	}
	for _, source := range sources {
		edge, err := script.SideBetEdge(ctx, source, v.Next.Rules)
		if err != nil {
			prices = append(prices, sidePrice{"edge not known", explain(fault.New("script error: %w", err)).Full})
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

// sideBets lists the table's side bets at once, and their prices when they are ready.
func (s *screen) sideBets() error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	view, sources := s.shown, s.seat.sideScripts
	var priced []sidePrice
	done := make(chan struct{})
	go func() {
		defer close(done)
		priced = priceSides(ctx, sources, view)
	}()

	var m menu
	prices := slices.Repeat([]sidePrice{{edge: "…"}}, len(view.SideBets))
	m.update = func() (wake <-chan struct{}) {
		select {
		case <-done:
			prices = priced
		default:
			wake = done
		}
		m.entries = nil
		for i, name := range view.SideBets {
			label := text.Truncate(text.Safe(name), 20) + ": " + sideStake(view, name)
			m.entries = append(m.entries, item(label, 0, func() error { return s.stakeSide(name, prices[i]) }).noted(prices[i].edge))
		}
		m.entries = numbered(m.entries...)
		return wake
	}
	m.layout = func(size term.Size, rows int) term.Page {
		page, f := s.sheet("Side bets", backKeys)()(size, rows), newFrame(size)
		about := text.Wrap(text.Sentence(prices[m.cursor].edge)+" "+prices[m.cursor].pays, f.inner())
		if prices[m.cursor].pays != "" {
			page.Bottom = slices.Concat(f.indent(about[:min(len(about), max(size.Height-len(page.Top)-rows-2, 0))]), []string{""}, page.Bottom)
		}
		return page
	}
	return s.ask(&m)
}

func (s *screen) stakeSide(name string, price sidePrice) error {
	limits := table.SideLimits(s.shown.Next)
	return s.fill(form{
		page: s.sheet(text.Safe(name), typingKeys), label: "Stake €", limit: money.MaxTyped,
		about: words.Say(words.Neutral, "%s", strings.TrimSpace(fmt.Sprintf(
			"%s Type a stake from %s to %s, to go with every bet, or 0 for none.", price.pays, limits.Min.Short(), limits.Max.Short()))),
		accept: func(typed string) error {
			if strings.TrimSpace(typed) == "" {
				return term.ErrBack
			}
			s.said = nil
			return s.seat.setSide(name, typed)
		},
	})
}

// brokeBySides is between rounds for a balance that covers a bet, but not its side bets.
func (s *screen) brokeBySides() error {
	return back(s.ask(&menu{
		layout: s.atTable(tableKeys)(words.Say(words.Info, "%s", shortOfSides(s.shown))),
		keys:   s.tableKeys(nil),
		update: s.awaitReview,
		entries: []entry{
			item("Side bets", sidesKey, s.sideBets),
			item("Top up", 't', s.topUp),
			item("More", 'm', s.more),
			item("Leave", 'q', func() error { return errLeave }),
		},
	}))
}

func (p *plain) sides() error {
	view := p.seat.View()
	if len(view.SideBets) == 0 {
		return fault.Input("this table has no side bets").WithHint("play at vegas-strip, or add one with --side-bet")
	}
	for i, price := range priceSides(p.ctx, p.seat.sideScripts, view) {
		name := view.SideBets[i]
		p.print(fmt.Sprintf("%s: %s. %s %s", text.Safe(name), sideStake(view, name), text.Sentence(price.edge), price.pays))
	}
	return nil
}

// side reads "NAME AMOUNT". A name may have spaces, as its file's may.
func (p *plain) side(rest string) error {
	name := strings.Fields(rest)[0]
	typed := rest[len(name):]
	for _, offered := range p.seat.View().SideBets {
		if n := len(offered); n >= len(name) && len(rest) > n && strings.EqualFold(rest[:n+1], offered+" ") {
			name, typed = offered, rest[n:]
		}
	}
	if typed == "" {
		return fault.Input("that command is written: side NAME AMOUNT|off")
	}
	return p.seat.setSide(name, typed)
}
