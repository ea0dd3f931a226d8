package blackjack_test

import (
	"errors"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
)

func TestThePurseMustCoverEverySpot(t *testing.T) {
	first := blackjack.Seat{Bet: 10 * euro, Funds: 19 * euro}
	second := blackjack.Seat{Bet: 10 * euro, Funds: 1000 * euro, SharesFunds: true}
	if _, _, err := blackjack.Deal(blackjack.Classic(), pileOf(t, "2"), first, second); !errors.Is(err, blackjack.ErrFunds) {
		t.Errorf("two bets of €10 from €19 gave %v", err)
	}
	if _, _, err := blackjack.Deal(blackjack.Classic(), pileOf(t, "2"), second); err == nil {
		t.Error("a first seat shared funds with nobody")
	}
}

func TestATopUpReachesEverySpot(t *testing.T) {
	round, _ := play(t, with(spots(2), funds(20*euro)), "T 6 9 T 5 T", "stand")
	round.SetFunds(0, 10*euro)
	wantState(t, round, "11: hit stand double")
}
