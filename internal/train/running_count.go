package train

import (
	"math"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
)

// RunningCount is the count of a shoe that had start left when a round was dealt,
// once the round's face-up cards are seen.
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
