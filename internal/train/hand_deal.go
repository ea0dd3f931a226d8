package train

import (
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// handBet is on every hand that is asked, and is what errors are priced at.
const handBet = 10 * money.Euro

// A holding is a hand's cards in the order dealt, an ace to a ten, with no suits.
type holding []deck.Card

func (h holding) score() (s blackjack.Score) {
	s.Total, s.Soft = blackjack.Total(h)
	return s
}

// chartTopics returns a topic for each cell that two cards can be played from.
func chartTopics(rules blackjack.Rules, chart *strategy.Chart) map[strategy.Cell]*topic {
	cells := map[strategy.Cell]*topic{}
	var longer []func()
	for _, up := range strategy.Ups {
		for _, h := range firstHoldings() {
			cell := strategy.Cell{Row: strategy.TotalRow(h.score()), Up: up}
			if h[0] == h[1] && rules.MaxHands > 1 {
				cell.Row = strategy.Row{Kind: strategy.Pair, Total: blackjack.Value(h[0])}
			}
			if cells[cell] == nil {
				cells[cell] = &topic{cell: cell, fact: fact(cell.String() + ": " + chart.At(cell).Code())}
			}
			cells[cell].short = append(cells[cell].short, h)
			if chart.At(cell).First == blackjack.Hit {
				longer = append(longer, func() { addHits(cells, h, up) })
			}
		}
	}
	for _, add := range longer {
		add()
	}
	return cells
}

func firstHoldings() (all []holding) {
	for first := deck.Ace; first <= deck.Ten; first++ {
		for second := deck.Ace; second <= deck.Ten; second++ {
			if h := (holding{{Rank: first}, {Rank: second}}); h.score().Total < 21 {
				all = append(all, h)
			}
		}
	}
	return all
}

// addHits gives cells the hands that one more card makes of h.
func addHits(cells map[strategy.Cell]*topic, h holding, up int) {
	for rank := deck.Ace; rank <= deck.Ten; rank++ {
		hit := holding{h[0], h[1], {Rank: rank}}
		if t := cells[strategy.Cell{Row: strategy.TotalRow(hit.score()), Up: up}]; t != nil {
			t.long = append(t.long, hit)
		}
	}
}

// pickHolding keeps to two cards until the topic's last answer was right.
func (d *HandDrill) pickHolding(t *topic) holding {
	from := t.short
	if len(from) == 0 || (len(t.long) > 0 && d.options.Progress.facts[t.fact].Streak > 0 && d.random.IntN(3) == 0) {
		from = t.long
	}
	return from[d.random.IntN(len(from))]
}

// ask opens a question.
func (d *HandDrill) ask(t *topic, h holding, count *int) {
	insurance := t.index != nil && t.index.Action == blackjack.Insure
	up := t.cell.Up
	if insurance {
		up = 1
	}
	round, legal, err := d.deal(h, up, insurance)
	if err != nil {
		panic(fmt.Sprintf("train: dealing %v v %d: %v", h, up, err)) // one deck holds any of these hands
	}
	hand, upCard := round.Turn()
	q := HandQuestion{Round: round.View(), Hand: hand.Cards, Up: upCard, Legal: legal, Count: count}
	situation, request := text.Sentence(t.cell.String()), "Your move?"
	if insurance {
		situation, request = "The dealer shows an ace.", "Insurance?"
	}
	if count != nil {
		situation += fmt.Sprintf(" The %s is %s.", d.countName(), text.Signed(*count))
	}
	q.Prompt = situation + " " + request
	d.open, d.question = t, q
}

// deal plays a round up to the question. It passes over an early surrender, and
// adds that to the moves, so that a hand is one question at every table.
func (d *HandDrill) deal(h holding, up int, insurance bool) (*blackjack.Round, []blackjack.Action, error) {
	shoe, err := d.stack(h, up)
	if err != nil {
		return nil, nil, err
	}
	round, _, err := blackjack.Deal(d.options.Rules, shoe, blackjack.Seat{Bet: handBet, Funds: 10 * handBet})
	early := false
	for err == nil && slices.Contains(round.Legal(), blackjack.Decline) {
		if insurance && round.Check(blackjack.Insure) == nil {
			return round, round.Legal(), nil
		}
		early = early || round.Check(blackjack.Surrender) == nil
		_, err = round.Act(blackjack.Decline)
	}
	if err == nil && len(h) > 2 {
		early = false
		_, err = round.Act(blackjack.Hit)
	}
	if err != nil {
		return nil, nil, err
	}
	legal := slices.Clone(round.Legal())
	if early && !slices.Contains(legal, blackjack.Surrender) {
		legal = append(legal, blackjack.Surrender)
	}
	return round, legal, nil
}

func (d *HandDrill) stack(h holding, up int) (*deck.Shoe, error) {
	cards := []deck.Card{h[0], {Rank: deck.Rank(up)}, h[1]} //nolint:gosec // from 1 to 10
	if !d.options.Rules.NoHoleCard {
		cards = append(cards, deck.Card{Rank: deck.Nine}) // makes no blackjack
	}
	cards = append(cards, h[2:]...)
	for i := range cards {
		if cards[i].Rank == deck.Ten {
			cards[i].Rank = [...]deck.Rank{deck.Ten, deck.Jack, deck.Queen, deck.King}[d.random.IntN(4)]
		}
	}
	shoe, err := deck.NewShoe(1, deck.SeedFrom(d.random.Uint64()))
	if err != nil {
		return nil, err
	}
	return shoe, shoe.Stack(cards)
}
