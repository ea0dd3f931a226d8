package deck

import (
	"errors"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// ErrEmpty means that a shoe has no cards left, and no discards to shuffle.
var ErrEmpty = errors.New("no cards left") //lang:english A player is told that the round is void.

const maxDecks = 1000

// Shoe deals from one or more shuffled decks. Each of its cards is in one of
// three places: still in the shoe, in play, or discarded. The zero Shoe is empty.
type Shoe struct {
	// cards holds the discards, which end at discarded, then the cards in play,
	// which end at drawn, and then the rest.
	cards     []Card
	discarded int
	drawn     int
	refilled  bool
	seed      Seed
}

// NewShoe returns a shoe of 1 to 1,000 decks: that many of [New], end to end,
// put in order by [Shuffle] with seed.
func NewShoe(decks int, seed Seed) (*Shoe, error) {
	if decks < 1 || decks > maxDecks {
		return nil, fault.Input("a shoe holds 1 to %d decks, not %d", maxDecks, decks)
	}
	s := &Shoe{cards: slices.Repeat(New(), decks), seed: seed}
	Shuffle(s.cards, seed)
	return s, nil
}

// Draw puts the next card in play. If the shoe has run out, it first shuffles
// the discards, and only them, back in. With no discards it returns [ErrEmpty].
func (s *Shoe) Draw() (Card, error) {
	if s.Left() == 0 {
		if s.discarded == 0 {
			return Card{}, ErrEmpty
		}
		s.cards = slices.Concat(s.cards[s.discarded:], s.cards[:s.discarded])
		s.shuffleFrom(len(s.cards) - s.discarded)
	}
	s.drawn++
	return s.cards[s.drawn-1], nil
}

// Discard moves every card in play to the discards. Call it when a round ends.
func (s *Shoe) Discard() { s.discarded = s.drawn }

// Shuffle takes back every card, in play or discarded, and shuffles them with
// the next seed: see [Seed.Next].
func (s *Shoe) Shuffle() { s.shuffleFrom(0) }

func (s *Shoe) shuffleFrom(first int) {
	s.seed = s.seed.Next()
	Shuffle(s.cards[first:], s.seed)
	s.discarded = 0
	s.drawn = first
	s.refilled = first > 0
}

// Left returns how many cards can be drawn before the shoe runs out.
func (s *Shoe) Left() int { return len(s.cards) - s.drawn }

// Refilled reports whether, since its last full shuffle, the shoe has run out
// with cards in play and taken its discards back.
func (s *Shoe) Refilled() bool { return s.refilled }

// Size returns how many cards the shoe holds when it is full.
func (s *Shoe) Size() int { return len(s.cards) }

// Stack moves cards to the top of the shoe, to be drawn in that order. A card
// with no suit stands for any of its rank. Asking for more of a card than is
// left is an error, and changes nothing.
func (s *Shoe) Stack(cards []Card) error {
	rest := slices.Clone(s.cards[s.drawn:])
	top := make([]Card, len(cards))
	// Cards with a suit choose first, or a bare rank could take the one they need.
	for _, suited := range []bool{true, false} {
		for i, want := range cards {
			if (want.Suit != 0) != suited {
				continue
			}
			at := slices.IndexFunc(rest, want.matches)
			if at < 0 {
				return tooMany(want, s.cards[s.drawn:])
			}
			top[i] = rest[at]
			rest = slices.Delete(rest, at, at+1)
		}
	}
	copy(s.cards[s.drawn:], append(top, rest...))
	return nil
}

func (c Card) matches(other Card) bool {
	return c.Rank == other.Rank && (c.Suit == 0 || c.Suit == other.Suit)
}

func tooMany(want Card, left []Card) error {
	held := 0
	for _, card := range left {
		if want.matches(card) {
			held++
		}
	}
	return fault.Input("too many of %s (%s): the shoe holds only %s like it", want, want.Name(), text.Count(held, "card")).
		WithHint("ask for fewer, or use more decks")
}
