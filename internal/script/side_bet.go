package script

import (
	"go.starlark.net/starlark"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/script/sandbox"
)

var (
	payEntry       = entry{"pay", []string{"cards", "up"}, []string{"win", "push", "lose", "wait"}}
	payDealerEntry = entry{"pay_dealer", []string{"dealer", "note"}, payMakers}
	alwaysWaits    = &verdict{kind: waits, note: note{value: starlark.None}}
)

type sideBet struct {
	program *sandbox.Program
	name    string
	// seesUp is true if pay takes the up card.
	seesUp bool
}

func newSideBet(src Source) (*sideBet, error) {
	p, err := compileFrozen(src, KindSideBet, []entry{payEntry, payDealerEntry})
	if err != nil {
		return nil, explainWrongKind(src, KindSideBet, err)
	}
	pay := p.Function(payEntry.name)
	return &sideBet{program: p, name: src.Name, seesUp: pay != nil && (pay.NumParams() > 1 || pay.HasVarargs())}, nil
}

// judgeDeal judges the first cards.
func (b *sideBet) judgeDeal(cards []deck.Card, up deck.Card) (*verdict, error) {
	if !b.program.Has(payEntry.name) {
		return alwaysWaits, nil
	}
	about := func() string { return cardWords(cards) + " against " + up.String() }
	v, err := payEntry.ask(b.program, about, newCards(cards), newCard(up))
	if err == nil && v.kind == waits && !b.program.Has(payDealerEntry.name) {
		return nil, b.program.BadReturn(payEntry.name, about, v, "but there is no pay_dealer", "add `"+payDealerEntry.signature()+"`")
	}
	return v, err
}

// judgeDealer judges the dealer's final hand.
func (b *sideBet) judgeDealer(dealer finalHand, n note) (*verdict, error) {
	return payDealerEntry.ask(b.program, dealer.String, dealer, n.starlark())
}

// rule keeps nothing between moments: at the end it works the note out again.
func (b *sideBet) rule(m blackjack.Moment) (blackjack.Ruling, error) {
	v, err := b.judgeDeal(m.Hand.Cards, m.Dealer.Cards[0])
	if err == nil && v.kind == waits && m.When == blackjack.WhenSideDealer {
		v, err = b.judgeDealer(finalOf(m.Dealer), v.note)
	}
	switch {
	case err != nil || v.kind == waits:
		return blackjack.Ruling{}, err
	case v.kind == settles:
		return v.settle(m.Side.Stake), nil
	}
	return blackjack.Ruling{Settle: true, Net: -m.Side.Stake}, nil
}
