package analysis

import (
	"errors"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// shoeWithout returns a fresh shoe less some cards. A ten with no suit stands for
// any ten-value, so only its value is counted.
func shoeWithout(decks int, gone []deck.Card) (odds.Shoe, error) {
	named := map[deck.Card]int{}
	for _, card := range gone {
		rank := deck.Card{Rank: card.Rank}
		if card.Suit != 0 {
			named[card]++
			if named[card] > decks {
				return odds.Shoe{}, tooMany(decks, decks, "the "+card.Name())
			}
		}
		if card != (deck.Card{Rank: deck.Ten}) {
			named[rank]++
			if named[rank] > 4*decks {
				return odds.Shoe{}, tooMany(decks, 4*decks, "rank "+rankName(card))
			}
		}
	}
	return odds.Fresh(decks).Without(gone...)
}

func tooMany(decks, most int, what string) error {
	return fault.Input("impossible cards: a shoe of %s holds only %d of %s", text.Count(decks, "deck"), most, what).
		WithHint("name fewer of them, or raise --decks")
}

// blameThin makes a thin shoe the fault of the cards that were named.
func blameThin(err error) error {
	if errors.Is(err, odds.ErrThin) {
		return fault.Input("%w", err).WithHint("name fewer cards in --seen, or raise --decks")
	}
	return err
}
