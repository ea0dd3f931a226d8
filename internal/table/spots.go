package table

import (
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// MaxSpots is how many neighbouring seats one player may take.
const MaxSpots = history.MaxSpots

// ErrOneSpot refuses more than one stake at a shared table.
var ErrOneSpot error = fault.Input("at a shared table each player has one spot").WithHint("bet one amount")

// ParseSpots reads a number of spots.
func ParseSpots(typed string) (int, error) {
	spots, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil {
		return 0, fault.Input("%q is not a number of spots", text.Truncate(typed, 40)).WithHint("take 1 to %d", MaxSpots)
	}
	return spots, CheckSpots(spots, 0)
}

// CheckSpots refuses a number of spots that a player may not take beside so many bots.
func CheckSpots(spots, bots int) error {
	if spots < 1 || spots > MaxSpots {
		return fault.Input("a player takes 1 to %d spots, not %d", MaxSpots, spots)
	}
	if spots+bots > blackjack.MaxSeats {
		return fault.Input("%s and %s do not fit the table's %d seats", text.Count(spots, "spot"), text.Count(bots, "bot"), blackjack.MaxSeats).
			WithHint("take fewer spots, or seat at most %s", text.Count(blackjack.MaxSeats-spots, "bot"))
	}
	return nil
}

// OpeningCost is what a deal takes from the balance: the stakes, and the side bets on each spot.
func OpeningCost(stakes []money.Cents, sides []blackjack.SideBet) (sum money.Cents) {
	for _, stake := range stakes {
		sum += stake + SideStakes(sides)
	}
	return sum
}
