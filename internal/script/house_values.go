package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// ruledHand is the hand that a house rule is asked about. A frozen script cannot
// keep it, so it borrows the moment's cards.
type ruledHand struct {
	opaque
	m blackjack.Moment
}

func (h *ruledHand) about() string  { return h.String() + " against " + cardWords(h.m.Dealer.Cards) }
func (h *ruledHand) String() string { return cardWords(h.m.Hand.Cards) }
func (*ruledHand) Type() string     { return "hand" }

func (*ruledHand) AttrNames() []string {
	return []string{"blackjack", "bust", "cards", "doubled", "hands", "outcome", "pair", "soft", "split", "total"}
}

func (h *ruledHand) Attr(name string) (starlark.Value, error) {
	switch hand := &h.m.Hand; name {
	case "doubled":
		return starlark.Bool(hand.Doubled), nil
	case "split":
		return starlark.Bool(hand.Split), nil
	case "pair":
		return starlark.Bool(len(hand.Cards) == 2 && blackjack.Value(hand.Cards[0]) == blackjack.Value(hand.Cards[1])), nil
	case "hands":
		return starlark.MakeInt(h.m.Hands), nil
	case "outcome":
		if h.m.Outcome == 0 {
			return starlark.None, nil
		}
		return starlark.String(h.m.Outcome.String()), nil
	}
	return anyHandAttr(h, &h.m.Hand, name)
}

// dealerHand is the dealer's face-up cards, as a house rule sees them.
type dealerHand struct {
	opaque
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
	return nil, noAttr(owner, name)
}

func (f finalHand) String() string {
	return fmt.Sprintf("a dealer's %d in %d cards, up card %d", f.total, f.count, f.up)
}

func (finalHand) Type() string        { return "dealer" }
func (finalHand) AttrNames() []string { return []string{"blackjack", "bust", "count", "total", "up"} }

func (f finalHand) Attr(name string) (starlark.Value, error) {
	switch name {
	case "total":
		return starlark.MakeInt(f.total), nil
	case "count":
		return starlark.MakeInt(f.count), nil
	case "up":
		return starlark.MakeInt(f.up), nil
	case "blackjack":
		return starlark.Bool(f.total == 21 && f.count == 2), nil
	case "bust":
		return starlark.Bool(f.total > 21), nil
	}
	return nil, noAttr(f, name)
}
