package deck_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/twentyone-cli/twentyone/deck"
)

// Deal three poker hands, and sort each with aces high.
func Example_poker() {
	shoe, err := deck.NewShoe(1, deck.SeedFrom(21)) // or deck.RandomSeed()
	if err != nil {
		log.Fatal(err)
	}
	var hands [3][]deck.Card
	for i := range 5 * len(hands) {
		card, err := shoe.Draw()
		if err != nil {
			log.Fatal(err)
		}
		hands[i%len(hands)] = append(hands[i%len(hands)], card)
	}
	for _, hand := range hands {
		slices.SortStableFunc(hand, func(a, b deck.Card) int { return b.Rank.AceHigh() - a.Rank.AceHigh() })
		fmt.Println(hand)
	}
	// Output:
	// [9s 8s 4c 3s 2s]
	// [Kc Qs Tc 9c 6c]
	// [Kh Jc Td 9h 3h]
}

func ExampleParse() {
	card, err := deck.Parse("10♦")
	fmt.Println(card, card.Name(), err)
	// Output: Td ten of diamonds <nil>
}
