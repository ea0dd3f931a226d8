package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/script/sandbox"
)

// finalHand is all that a side bet may know of how the dealer ended. It is so
// little that every case can be tried.
type finalHand struct {
	sandbox.ReadOnly
	up, total, count int
}

func finalOf(dealer blackjack.Hand) finalHand {
	return finalHand{up: blackjack.Value(dealer.Cards[0]), total: dealer.Total, count: len(dealer.Cards)}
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
	return nil, sandbox.NoAttr(f, name)
}

// dealerWalk follows every way that the dealer's hand can go. The cards that
// players draw in between change none of the chances, as they are unknown.
type dealerWalk struct {
	leftByValue [11]int
	shoeSize    int
	rules       blackjack.Rules
	chance      finalChances
}

// finalChances holds the chance of each final hand, by its total and then its count of cards.
type finalChances [27][18]float64

// dealerEnds returns the chance of each final hand, once
// cards of these values are gone. The first is the up card.
func dealerEnds(rules blackjack.Rules, gone [3]int) *finalChances {
	w := &dealerWalk{shoeSize: 52*rules.Decks - len(gone), rules: rules}
	for value := 1; value <= 10; value++ {
		w.leftByValue[value] = 4 * rules.Decks
	}
	w.leftByValue[10] *= 4
	for _, value := range gone {
		w.leftByValue[value]--
	}
	w.from(gone[0], gone[0] == 1, 1, 1)
	return &w.chance
}

func (w *dealerWalk) from(hard int, ace bool, count int, chance float64) {
	total := hard
	if ace && hard <= 11 {
		total += 10
	}
	if !w.rules.DealerDraws(blackjack.Score{Total: total, Soft: total != hard}) {
		w.chance[total][count] += chance
		return
	}
	for value := 1; value <= 10; value++ {
		if left := w.leftByValue[value]; left > 0 {
			w.leftByValue[value]--
			w.from(hard+value, ace || value == 1, count+1, chance*float64(left)/float64(w.shoeSize-count+1))
			w.leftByValue[value]++
		}
	}
}
