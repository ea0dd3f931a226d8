package analysis

import (
	"context"
	"slices"
	"strconv"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Spot is an unsplit hand against an up card, and the other cards gone from the shoe.
type Spot struct {
	Hand []deck.Card
	Up   deck.Card
	Seen []deck.Card
}

// Advice is what a hand's moves are worth, per unit of the first bet.
type Advice struct {
	Best            blackjack.Action   `json:"best"`
	EV              prices             `json:"ev"`
	EarlySurrender  prices             `json:"early_surrender,omitempty"`
	Insurance       prices             `json:"insurance,omitempty"`
	Total           int                `json:"total"`
	Soft            bool               `json:"soft"`
	Dealer          map[string]float64 `json:"dealer_chances"`
	DealerBlackjack float64            `json:"blackjack_chance_before_peek"`
	LeftOut         LeftOut            `json:"house_rules_left_out,omitempty"`
	Rules           ruleset.Object     `json:"rules"`

	spot   Spot
	values odds.Values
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
	values, err := evaluate(ctx, rules, spot)
	if err != nil {
		return Advice{}, err
	}
	a := Advice{
		Best: values.Play[0].Action, EV: pricesOf(values.Play),
		EarlySurrender: pricesOf(values.EarlySurrender), Insurance: pricesOf(values.Insurance),
		Dealer:          map[string]float64{"blackjack": values.Dealer.Blackjack, "bust": values.Dealer.Bust},
		DealerBlackjack: values.DealerBlackjack,
		Rules:           ruleset.Object(rules), spot: spot, values: values,
	}
	a.Total, a.Soft = blackjack.Total(spot.Hand)
	for i, chance := range values.Dealer.Totals {
		a.Dealer[strconv.Itoa(17+i)] = chance
	}
	if len(values.EarlySurrender) > 0 && values.EarlySurrender[0].Action == blackjack.Surrender {
		a.Best = blackjack.Surrender
	}
	return a, nil
}

func evaluate(ctx context.Context, rules blackjack.Rules, spot Spot) (odds.Values, error) {
	if len(spot.Hand) < 2 {
		return odds.Values{}, fault.Input("a hand has at least two cards, not %d", len(spot.Hand)).WithHint(`name them all, as in --hand "10 6"`)
	}
	if total, _ := blackjack.Total(spot.Hand); total > 21 {
		return odds.Values{}, fault.Input("that hand is bust at %d, so it has no move", total).WithHint("cards that are not in the hand belong in --seen")
	}
	shoe, err := shoeWithout(rules.Decks, slices.Concat(spot.Hand, []deck.Card{spot.Up}, spot.Seen))
	if err != nil {
		return odds.Values{}, err
	}
	values, err := odds.Evaluate(ctx, odds.Question{Rules: rules, Shoe: shoe, Cards: spot.Hand, Up: spot.Up, Hands: 1})
	if err == nil && len(values.Play) == 0 {
		err = fault.Input("every card left gives the dealer a blackjack, so the peek ends the round before any move").
			WithHint("check the cards in --seen")
	}
	return values, blameThin(err)
}
