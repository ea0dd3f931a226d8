package train

import (
	"math"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// RunningCount is the count once a round's face-up cards are seen. The cards in
// start are those that the shoe had left when the round was dealt.
func RunningCount(system strategy.System, decks int, start odds.Shoe, round blackjack.View) int {
	running := system.Start(decks) + TagSum(system, round.Dealer.Cards)
	for value, cards := range odds.Fresh(decks) {
		running += system.Tags[value] * int(math.Round(cards-start[value]))
	}
	for _, seat := range round.Seats {
		for _, hand := range seat.Hands {
			running += TagSum(system, hand.Cards)
		}
	}
	return running
}
