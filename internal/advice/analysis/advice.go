package analysis

import (
	"context"
	"strconv"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Advice is what a hand's moves are worth, per unit of the first bet.
type Advice struct {
	Best            blackjack.Action   `json:"best"`
	EV              prices             `json:"ev"`
	EarlySurrender  prices             `json:"early_surrender,omitempty"`
	Insurance       prices             `json:"insurance,omitempty"`
	Hand            string             `json:"hand"`
	Up              deck.Card          `json:"up"`
	Count           *countFacts        `json:"count,omitempty"`
	Average         *Average           `json:"average,omitempty"`
	Total           int                `json:"total"`
	Soft            bool               `json:"soft"`
	Dealer          map[string]float64 `json:"dealer_chances"`
	DealerBlackjack float64            `json:"blackjack_chance_before_peek"`
	LeftOut         LeftOut            `json:"house_rules_left_out,omitempty"`
	Rules           ruleset.Object     `json:"rules"`

	spot   Spot
	values odds.Values
}

// countFacts are a [Count] as JSON gives it.
type countFacts struct {
	System string  `json:"system"`
	Kind   string  `json:"kind"`
	Value  float64 `json:"value"`
}

type prices map[blackjack.Action]float64

func pricesOf(moves odds.Moves) prices {
	p := prices{}
	for _, move := range moves {
		p[move.Action] = move.Value
	}
	return p
}

// Advise prices a hand, or says why it cannot arise.
func Advise(ctx context.Context, rules blackjack.Rules, spot Spot) (Advice, error) {
	values, average, err := evaluate(ctx, rules, spot)
	if err != nil {
		return Advice{}, err
	}
	a := Advice{
		Best: bestOf(values), EV: pricesOf(values.Play),
		EarlySurrender: pricesOf(values.EarlySurrender), Insurance: pricesOf(values.Insurance),
		Dealer:          map[string]float64{"blackjack": values.Dealer.Blackjack, "bust": values.Dealer.Bust},
		DealerBlackjack: values.DealerBlackjack,
		Hand:            spot.Hand.String(), Total: spot.Hand.Total, Soft: spot.Hand.Soft, Up: spot.Up, Average: average,
		Rules: ruleset.Object(rules), spot: spot, values: values,
	}
	for i, chance := range values.Dealer.Totals {
		a.Dealer[strconv.Itoa(17+i)] = chance
	}
	if average != nil {
		a.Best = average.best(values)
	}
	if count := spot.Count; count != nil {
		a.Count = &countFacts{System: count.System.Name, Kind: count.kind(), Value: count.Value}
	}
	return a, nil
}

// bestOf returns the best move, early surrender included.
func bestOf(values odds.Values) blackjack.Action {
	if len(values.EarlySurrender) > 0 && values.EarlySurrender[0].Action == blackjack.Surrender {
		return blackjack.Surrender
	}
	return values.Play[0].Action
}

func evaluate(ctx context.Context, rules blackjack.Rules, spot Spot) (odds.Values, *Average, error) {
	if spot.Hand.Bare() {
		return averageTotal(ctx, rules, spot)
	}
	values, err := spot.evaluate(ctx, rules, spot.Hand.Cards)
	return values, nil, err
}
