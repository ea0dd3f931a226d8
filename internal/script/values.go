package script

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/script/sandbox"
)

// cardValue is a card in a script. Two are equal if their ranks and suits are.
type cardValue deck.Card

// cardValues holds each card ready, since making a Value of one allocates.
var cardValues = func() (values [deck.King + 1][deck.Clubs + 1]starlark.Value) {
	for rank := range deck.King + 1 {
		for suit := range deck.Clubs + 1 {
			values[rank][suit] = cardValue{Rank: rank, Suit: suit}
		}
	}
	return values
}()

func newCard(c deck.Card) starlark.Value { return cardValues[c.Rank][c.Suit] }

func (c cardValue) String() string        { return deck.Card(c).String() }
func (cardValue) Type() string            { return "card" }
func (cardValue) Freeze()                 {}
func (cardValue) Truth() starlark.Bool    { return true }
func (c cardValue) Hash() (uint32, error) { return uint32(c.Rank)<<8 | uint32(c.Suit), nil }
func (cardValue) AttrNames() []string     { return []string{"rank", "red", "suit", "value"} }

var errCardCompared = errors.New("a card is never equal to a number or a string")

// ComparisonError makes a card a [sandbox.Composite].
func (cardValue) ComparisonError() error { return errCardCompared }

// Attr gives .rank ("A", "2" to "9", "T", "J", "Q", "K"), .suit ("s", "h", "d", "c"), .value and .red.
func (c cardValue) Attr(name string) (starlark.Value, error) {
	switch name {
	case "rank":
		return starlark.String(c.Rank.String()), nil
	case "suit":
		return starlark.String(c.Suit.String()), nil
	case "value":
		return starlark.MakeInt(blackjack.Value(deck.Card(c))), nil
	case "red":
		return starlark.Bool(c.Suit.Red()), nil
	}
	return nil, sandbox.NoAttr(c, name)
}

func newCards(cards []deck.Card) starlark.Tuple {
	tuple := make(starlark.Tuple, len(cards))
	for i, c := range cards {
		tuple[i] = newCard(c)
	}
	return tuple
}

// cardWords writes cards as "As 7d".
func cardWords(cards []deck.Card) string { return strings.Trim(fmt.Sprint(cards), "[]") }

// handValue is the part of a hand that every kind of script sees.
type handValue struct {
	sandbox.ReadOnly
	cards []deck.Card
	score blackjack.Score
	// room holds the cards of most hands, which saves an allocation.
	room [7]deck.Card
}

// set copies a hand, whose cards are only lent.
func (h *handValue) set(hand blackjack.Hand) {
	h.cards = append(h.room[:0], hand.Cards...)
	h.score = hand.Score
}

// Size makes a hand [sandbox.Sized], since a strategy may keep every hand that it is shown.
func (*handValue) Size() int { return 512 }

func (h *handValue) String() string    { return cardWords(h.cards) }
func (*handValue) Type() string        { return "hand" }
func (*handValue) AttrNames() []string { return []string{"cards", "soft", "total"} }

func (h *handValue) Attr(name string) (starlark.Value, error) {
	switch name {
	case "cards":
		return newCards(h.cards), nil
	case "total":
		return starlark.MakeInt(h.score.Total), nil
	case "soft":
		return starlark.Bool(h.score.Soft), nil
	}
	return nil, sandbox.NoAttr(h, name)
}
