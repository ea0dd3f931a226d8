package felt

import (
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// sideRow shows each side bet's stake, and then its result. To fit, it shortens
// their names, and then adds them up.
func sideRow(sides []blackjack.SideView, width int) string {
	const longestName, shortestName = 24, 4
	for nameWidth := longestName; nameWidth >= shortestName; nameWidth-- {
		var cells []string
		for _, side := range sides {
			cells = append(cells, paint.Player(text.Truncate(text.Safe(side.Name), nameWidth))+" "+sideStakeOrNet(side))
		}
		if row := strings.Join(cells, " · "); text.Width(row) <= width {
			return row
		}
	}
	var staked money.Cents
	for _, side := range sides {
		if side.Outcome == 0 {
			staked += side.Stake
		}
	}
	return paint.Player("Side bets ") + stakeOrNet(blackjack.SeatView{Staked: staked, Net: sideNet(sides)})
}

func sideNet(sides []blackjack.SideView) (net money.Cents) {
	for _, side := range sides {
		net += side.Net
	}
	return net
}

func sideStakeOrNet(side blackjack.SideView) string {
	switch side.Outcome {
	case 0:
		return side.Stake.Short()
	case blackjack.OutcomeVoid:
		return paint.Info("void")
	default:
		return paint.Tone(words.ToneOf(side.Net))(words.Net(side.Net))
	}
}
