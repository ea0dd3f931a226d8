package strategy

import (
	"math/rand/v2"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// A novice knows the chart only in part. They fear busting, shy from putting up
// more money, never surrender, like insurance, and raise on a hunch.
type novice struct {
	memoryless
	chart  *Chart
	random *rand.Rand
}

func (b *novice) oneIn(n int) bool { return b.random.IntN(n) == 0 }

func (b *novice) Bet(s *Sight) (money.Cents, error) {
	if b.oneIn(5) {
		return s.Stake(2), nil
	}
	return s.Stake(1), nil
}

func (b *novice) Act(t *Turn) (blackjack.Action, error) {
	may := func(action blackjack.Action) bool { return slices.Contains(t.Legal, action) }
	total := t.Hand.Total
	switch {
	case may(blackjack.EvenMoney):
		return blackjack.EvenMoney, nil
	case may(blackjack.Insure) && b.oneIn(2):
		return blackjack.Insure, nil
	case may(blackjack.Decline):
		return blackjack.Decline, nil
	case may(blackjack.Split) && b.oneIn(4):
		return blackjack.Split, nil
	case may(blackjack.Stand) && (total >= 17 || (total >= 14 && !t.Hand.Soft && b.oneIn(2))):
		return blackjack.Stand, nil
	case may(blackjack.Hit) && total < 15 && b.oneIn(2):
		return blackjack.Hit, nil
	}
	known := slices.DeleteFunc(slices.Clone(t.Legal), func(a blackjack.Action) bool { return a == blackjack.Surrender })
	return t.orAnyLegal(b.chart.Choose(t.Hand, t.Up, known)), nil
}
