package train

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// A topic is a cell of the chart or an index, as one table plays it.
type topic struct {
	fact fact
	cell strategy.Cell
	// index is nil for a cell of the chart.
	index *strategy.Index
	// twoCards and threeCards are the hands that the topic can be asked with.
	twoCards, threeCards []holding
	// weight is how much the topic matters. A drill's topics weigh 1 on average.
	weight float64

	// dueTurn is the turn of this drill at which to ask again, or 0 if the topic has not been asked.
	dueTurn int
	// gapStep is the topic's place in gaps.
	gapStep int
}

func (t *topic) isInsurance() bool { return t.index != nil && t.index.Action == blackjack.Insure }

// normalizeWeights scales the topics' weights to an average of 1.
func normalizeWeights(topics []*topic) {
	sum := 0.0
	for _, t := range topics {
		sum += t.weight
	}
	for _, t := range topics {
		t.weight *= float64(len(topics)) / sum
	}
}

// A holding is a hand's cards in the order dealt. They have no suits, and rank from an ace to a ten.
type holding []deck.Card

func (h holding) score() (s blackjack.Score) {
	s.Total, s.Soft = blackjack.Total(h)
	return s
}

// twoCardHoldings returns every first two cards but a blackjack.
func twoCardHoldings() []holding {
	var all []holding
	for first := deck.Ace; first <= deck.Ten; first++ {
		for second := deck.Ace; second <= deck.Ten; second++ {
			if h := (holding{{Rank: first}, {Rank: second}}); h.score().Total < 21 {
				all = append(all, h)
			}
		}
	}
	return all
}

// chartTopics returns a topic for each cell that two cards can be played from.
func chartTopics(rules blackjack.Rules, chart *strategy.Chart) map[strategy.Cell]*topic {
	topics := map[strategy.Cell]*topic{}
	for _, up := range strategy.Ups {
		var hitting []holding
		for _, h := range twoCardHoldings() {
			cell := strategy.Cell{Row: strategy.TotalRow(h.score()), Up: up}
			if h[0] == h[1] && rules.MaxHands > 1 {
				cell.Row = strategy.Row{Kind: strategy.Pair, Total: blackjack.Value(h[0])}
			}
			if topics[cell] == nil {
				topics[cell] = &topic{cell: cell, fact: fact(cell.String() + ": " + chart.At(cell).Code())}
			}
			topics[cell].twoCards = append(topics[cell].twoCards, h)
			if chart.At(cell).First == blackjack.Hit {
				hitting = append(hitting, h)
			}
		}
		for _, h := range hitting {
			addThreeCardHoldings(topics, h, up)
		}
	}
	return topics
}

// addThreeCardHoldings gives the topics each hand that one more card makes of h.
func addThreeCardHoldings(topics map[strategy.Cell]*topic, h holding, up int) {
	for rank := deck.Ace; rank <= deck.Ten; rank++ {
		hit := holding{h[0], h[1], {Rank: rank}}
		if t := topics[strategy.Cell{Row: strategy.TotalRow(hit.score()), Up: up}]; t != nil {
			t.threeCards = append(t.threeCards, hit)
		}
	}
}
