package train

import (
	"math/rand/v2"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// handBet is on every hand that is asked, and is what errors are priced at.
const handBet = 10 * money.Euro

// dealTopic plays a round up to a topic's question, and returns it with the legal
// answers. It passes over an early surrender, and adds that to the answers, so
// that a hand is one question at every table.
func dealTopic(rules blackjack.Rules, t *topic, cards holding, random *rand.Rand) (*blackjack.Round, []blackjack.Action, error) {
	up := deck.Rank(t.cell.Up) //nolint:gosec // from 1 to 10
	if t.isInsurance() {
		up = deck.Ace
	}
	shoe, err := stackedShoe(rules, cards, up, random)
	if err != nil {
		return nil, nil, err
	}
	round, _, err := blackjack.Deal(rules, shoe, blackjack.Seat{Bet: handBet, Funds: 10 * handBet})
	earlySurrender := false
	for err == nil && slices.Contains(round.Legal(), blackjack.Decline) {
		if t.isInsurance() && round.Check(blackjack.Insure) == nil {
			return round, round.Legal(), nil
		}
		earlySurrender = earlySurrender || round.Check(blackjack.Surrender) == nil
		_, err = round.Act(blackjack.Decline)
	}
	if err == nil && len(cards) > 2 {
		earlySurrender = false
		_, err = round.Act(blackjack.Hit)
	}
	if err != nil {
		return nil, nil, err
	}
	legal := slices.Clone(round.Legal())
	if earlySurrender && !slices.Contains(legal, blackjack.Surrender) {
		legal = append(legal, blackjack.Surrender)
	}
	return round, legal, nil
}

// stackedShoe returns a shoe that deals h against an up card. Suits and pictures are left to chance.
func stackedShoe(rules blackjack.Rules, h holding, up deck.Rank, random *rand.Rand) (*deck.Shoe, error) {
	cards := []deck.Card{h[0], {Rank: up}, h[1]}
	if !rules.NoHoleCard {
		// A nine in the hole makes a blackjack with no up card.
		cards = append(cards, deck.Card{Rank: deck.Nine})
	}
	cards = append(cards, h[2:]...)
	tens := [...]deck.Rank{deck.Ten, deck.Jack, deck.Queen, deck.King}
	for i := range cards {
		if cards[i].Rank == deck.Ten {
			cards[i].Rank = tens[random.IntN(len(tens))]
		}
	}
	shoe, err := deck.NewShoe(1, deck.SeedFrom(random.Uint64()))
	if err != nil {
		return nil, err
	}
	return shoe, shoe.Stack(cards)
}
