package history

import (
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Tally sums up some rounds. A round is won, lost or pushed by its net result.
type Tally struct {
	Rounds int `json:"rounds"`
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Pushes int `json:"pushes"`
	// Blackjacks counts those dealt to any spot, however they ended.
	Blackjacks int `json:"blackjacks"`
	// Wagered is every stake, with doubles, splits and insurance.
	Wagered money.Cents `json:"wagered_cents"`
	Net     money.Cents `json:"net_cents"`
	// A push neither extends a streak nor ends it.
	WinStreak   int         `json:"longest_win_streak"`
	LossStreak  int         `json:"longest_loss_streak"`
	LargestWin  money.Cents `json:"largest_win_cents"`
	LargestLoss money.Cents `json:"largest_loss_cents"`
	// Drawdown is the deepest fall of Net from a peak. Top-ups do not hide it.
	Drawdown money.Cents `json:"max_drawdown_cents"`

	// streak is the current run: of wins if it is above zero, and of losses if below.
	streak int
	peak   money.Cents
}

func (t *Tally) add(r *Round) {
	t.Rounds++
	t.Wagered += r.last().Wagered
	t.Net += r.Net
	switch {
	case r.Net > 0:
		t.Wins++
		t.streak = max(t.streak, 0) + 1
	case r.Net < 0:
		t.Losses++
		t.streak = min(t.streak, 0) - 1
	default:
		t.Pushes++
	}
	t.Blackjacks += r.dealtBlackjacks()
	t.WinStreak = max(t.WinStreak, t.streak)
	t.LossStreak = max(t.LossStreak, -t.streak)
	t.LargestWin = max(t.LargestWin, r.Net)
	t.LargestLoss = max(t.LargestLoss, -r.Net)
	t.peak = max(t.peak, t.Net)
	t.Drawdown = max(t.Drawdown, t.peak-t.Net)
}

func (r *Round) dealtBlackjacks() (count int) {
	cards := r.Moves[0].Cards
	// A seat's second card comes after one for every seat, and the dealer's up card.
	gap := len(r.Others) + r.Spots() + 1
	for seat := r.Place; r.Bet != 0 && seat < r.Place+r.Spots() && seat+gap < len(cards); seat++ {
		if total, _ := blackjack.Total([]deck.Card{cards[seat], cards[seat+gap]}); total == 21 {
			count++
		}
	}
	return count
}
