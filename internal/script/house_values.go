package script

import (
	"go.starlark.net/starlark"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/script/sandbox"
)

// ruledHand is the hand that a house rule is asked about.
type ruledHand struct {
	sandbox.ReadOnly
	moment blackjack.Moment
	// room holds the cards of most moments, which saves an allocation.
	room [12]deck.Card
}

// newRuledHand copies a moment's cards, which are only lent: a call that is abandoned outlives the moment.
func newRuledHand(m blackjack.Moment) *ruledHand {
	h := &ruledHand{moment: m}
	cards := append(append(h.room[:0], m.Hand.Cards...), m.Dealer.Cards...)
	h.moment.Hand.Cards = cards[:len(m.Hand.Cards)]
	h.moment.Dealer.Cards = cards[len(m.Hand.Cards):]
	return h
}

func (h *ruledHand) about() string {
	return h.String() + " against " + cardWords(h.moment.Dealer.Cards)
}
func (h *ruledHand) String() string { return cardWords(h.moment.Hand.Cards) }
func (*ruledHand) Type() string     { return "hand" }

func (*ruledHand) AttrNames() []string {
	return []string{"blackjack", "bust", "cards", "doubled", "hands", "outcome", "pair", "soft", "split", "total"}
}

func (h *ruledHand) Attr(name string) (starlark.Value, error) {
	hand := &h.moment.Hand
	switch name {
	case "doubled":
		return starlark.Bool(hand.Doubled), nil
	case "split":
		return starlark.Bool(hand.Split), nil
	case "pair":
		return starlark.Bool(len(hand.Cards) == 2 && blackjack.Value(hand.Cards[0]) == blackjack.Value(hand.Cards[1])), nil
	case "hands":
		return starlark.MakeInt(h.moment.Hands), nil
	case "outcome":
		if h.moment.Outcome == 0 {
			return starlark.None, nil
		}
		return starlark.String(h.moment.Outcome.String()), nil
	}
	return anyHandAttr(h, hand, name)
}

// dealerHand is the dealer's face-up cards, as a house rule sees them.
type dealerHand struct {
	sandbox.ReadOnly
	hand *blackjack.Hand
}

func (d dealerHand) String() string { return cardWords(d.hand.Cards) }
func (dealerHand) Type() string     { return "dealer" }
func (dealerHand) AttrNames() []string {
	return []string{"blackjack", "bust", "cards", "soft", "total", "up"}
}

func (d dealerHand) Attr(name string) (starlark.Value, error) {
	if name == "up" {
		return starlark.MakeInt(blackjack.Value(d.hand.Cards[0])), nil
	}
	return anyHandAttr(d, d.hand, name)
}

func anyHandAttr(owner starlark.HasAttrs, hand *blackjack.Hand, name string) (starlark.Value, error) {
	switch name {
	case "cards":
		return newCards(hand.Cards), nil
	case "total":
		return starlark.MakeInt(hand.Total), nil
	case "soft":
		return starlark.Bool(hand.Soft), nil
	case "blackjack":
		return starlark.Bool(hand.Blackjack()), nil
	case "bust":
		return starlark.Bool(hand.Total > 21), nil
	}
	return nil, sandbox.NoAttr(owner, name)
}
