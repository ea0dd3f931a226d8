package blackjack_test

import (
	"fmt"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
)

// Play 10,000 rounds at €10, drawing to 17 as the dealer does. Nothing here can
// fail: the rules and the bet are valid, and each action is legal.
func Example() {
	rules, balance := blackjack.Classic(), blackjack.Cents(100_000_00)
	shoe, _ := deck.NewShoe(rules.Decks, deck.SeedFrom(21))
	for range 10_000 {
		round, _, _ := blackjack.Deal(rules, shoe, blackjack.Seat{Bet: 10_00, Funds: balance})
		for !round.Over() {
			action := blackjack.Stand
			hand, _ := round.Turn()
			if round.Check(blackjack.Decline) == nil {
				action = blackjack.Decline
			} else if hand.Total < 17 {
				action = blackjack.Hit
			}
			_, _ = round.Act(action)
		}
		balance += round.View().Seats[0].Net
		shoe.Discard()
		if rules.ShuffleDue(shoe) {
			shoe.Shuffle()
		}
	}
	fmt.Println(balance)
	// Output: €94,225.00
}

func ExampleRound_Act() {
	shoe, _ := deck.NewShoe(1, deck.RandomSeed())
	cards, _ := deck.ParseList("6s 9h 5d 8c Ks")
	_ = shoe.Stack(cards)
	round, _, _ := blackjack.Deal(blackjack.Classic(), shoe, blackjack.Seat{Bet: 10_00, Funds: 50_00})
	fmt.Printf("%v\n", round.Legal())

	_, err := round.Act(blackjack.Split)
	fmt.Println(err)

	events, _ := round.Act(blackjack.Double)
	for _, e := range events {
		if e.Kind == blackjack.EventSettled {
			fmt.Println(e.Outcome, e.Net, "with", e.Total)
		}
	}
	// Output:
	// [hit stand double]
	// split is not legal: only two cards of equal value can be split
	// win €20.00 with 21
}

func ExampleParseCents() {
	for _, typed := range []string{"50", "€12,50", "1 000 eur", "1.000", "0"} {
		amount, err := blackjack.ParseCents(typed)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(amount)
	}
	// Output:
	// €50.00
	// €12.50
	// €1,000.00
	// "1.000" is ambiguous: its point could mark cents or thousands
	// the amount must be above zero, not "0"
}
