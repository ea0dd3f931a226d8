package analysis

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Edge is what a round is worth to a perfect player.
type Edge struct {
	EVPercent float64         `json:"ev_percent"`
	Effects   []Effect        `json:"effects"`
	Removal   []RemovalEffect `json:"removal,omitempty"`
	Counts    []CountFit      `json:"counts,omitempty"`
	LeftOut   LeftOut         `json:"house_rules_left_out,omitempty"`
	Rules     ruleset.Object  `json:"rules"`

	seen int
}

// Effect is what one rule gives the player, against another value of its option.
type Effect struct {
	Option  string  `json:"option"`
	Value   string  `json:"value"`
	Against string  `json:"against"`
	Points  float64 `json:"effect_percent"`
	Other   float64 `json:"against_ev_percent"`
}

// NewEdge values the next round from a shoe that lacks the seen cards.
func NewEdge(ctx context.Context, rules blackjack.Rules, seen []deck.Card, scope Scope) (Edge, error) {
	shoe, err := shoeWithout(rules.Decks, seen)
	if err != nil {
		return Edge{}, err
	}
	r := pricedRound{rules: rules, shoe: shoe}
	if r.openings, err = odds.QuickOpenings(ctx, rules, shoe); err != nil {
		return Edge{}, blameThin(err)
	}
	edge := Edge{EVPercent: 100 * r.value(rules), Effects: []Effect{}, Rules: ruleset.Object(rules), seen: len(seen)}
	for _, o := range ruleset.Options {
		for _, other := range alternatives(o, rules, scope) {
			if other.Decks != rules.Decks && len(seen) > 0 {
				continue // The cards were seen from this shoe, and no other.
			}
			value, err := r.under(ctx, other)
			if errors.Is(err, odds.ErrThin) {
				continue
			}
			if err != nil {
				return Edge{}, err
			}
			edge.Effects = append(edge.Effects, Effect{o.Name, o.Get(rules), o.Get(other), edge.EVPercent - 100*value, 100 * value})
		}
	}
	return edge, nil
}

// alternatives returns the valid rules that differ from these in o alone, if the
// analyzer models them.
func alternatives(o ruleset.Option, rules blackjack.Rules, scope Scope) (all []blackjack.Rules) {
	for _, value := range o.Values {
		other := rules
		if scope.covers(o, value) && o.Set(&other, value) == nil && other != rules && ruleset.CheckAnalyzable(other) == nil {
			all = append(all, other)
		}
	}
	return all
}

// A pricedRound is the value of every deal under some rules. It can answer for a
// few other rules too, without a new analysis.
type pricedRound struct {
	rules    blackjack.Rules
	shoe     odds.Shoe
	openings []odds.Opening
}

// under values the round with one rule changed.
func (r pricedRound) under(ctx context.Context, other blackjack.Rules) (float64, error) {
	switch {
	case other.Payout != r.rules.Payout, other.Surrender != r.rules.Surrender && other.Surrender == blackjack.SurrenderNone:
		return r.value(other), nil
	case other.Decks != r.rules.Decks:
		return odds.Edge(ctx, other, odds.Fresh(other.Decks))
	default:
		return odds.Edge(ctx, other, r.shoe)
	}
}

// value adds up the openings under rules that may have another payout, or no
// surrender. Neither changes what any other move is worth.
func (r pricedRound) value(rules blackjack.Rules) (sum float64) {
	const unit = 1000
	others := []blackjack.Action{blackjack.Hit, blackjack.Stand, blackjack.Double, blackjack.Split}
	for _, o := range r.openings {
		if rules.Surrender != r.rules.Surrender {
			o.EarlySurrender = nil
			o.Play = o.Play.Among(others)
		}
		value := o.Value(rules)
		if o.Low == 1 && o.High == 10 {
			value *= float64(rules.Payout.On(unit)) / float64(r.rules.Payout.On(unit))
		}
		sum += o.Chance * value
	}
	return sum
}

// Lines says the edge in words, and lists the effects.
func (e Edge) Lines(width int) []string {
	whose, verb := sideOf(e.EVPercent)
	size := math.Abs(e.EVPercent)
	lines := text.WrapList(describe(blackjack.Rules(e.Rules), e.seen), width)
	lines = append(append(lines, ""), text.Wrap(fmt.Sprintf("%s edge: %.4f%%", whose, size), width)...)
	lines = append(lines, text.Wrap(fmt.Sprintf("Perfect play %s €%.2f per €1,000 of first bets, on average.", verb, 10*size), width)...)
	lines = append(lines, e.LeftOut.lines(width)...)
	return slices.Concat(lines, e.effectLines(width), e.removalLines(width))
}

func (e Edge) effectLines(width int) []string {
	if len(e.Effects) == 0 {
		return nil
	}
	rows := [][]string{{"Rule", "Compared with", "For you", "Edge without it"}}
	for _, f := range e.Effects {
		rows = append(rows, []string{"--" + f.Option + "=" + f.Value, f.Against, signedPoints(f.Points), Favours(f.Other)})
	}
	return append([]string{""}, text.FitColumns(rows, width)...)
}

// signedPoints writes an effect, with no sign if it is too small to show.
func signedPoints(points float64) string {
	if math.Round(1000*points) == 0 {
		return " 0.000%"
	}
	return fmt.Sprintf("%+.3f%%", points)
}
