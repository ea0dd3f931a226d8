package local

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// acceptEveryOffer says yes to insurance on each spot that can, and returns what the engine did.
func (w *wanderer) acceptEveryOffer() (done table.Cover) {
	for w.View().Open() && w.View().Round.Phase == blackjack.PhaseInsurance {
		switch legal := w.View().Legal; {
		case slices.Contains(legal, blackjack.EvenMoney):
			done.EvenMoney++
			must(0, w.Act(blackjack.EvenMoney))
		case slices.Contains(legal, blackjack.Insure):
			done.Insured++
			done.Cost += w.Cost(blackjack.Insure)
			must(0, w.Act(blackjack.Insure))
		default:
			done.Short++
			must(0, w.Act(blackjack.Decline))
		}
	}
	return done
}

func TestCoverForetellsWhatTheEngineDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 9))
	var seen table.Cover
	for range 40 {
		o := fair()
		o.Dir = t.TempDir()
		o.MayTopUp = true
		o.Table.Rules.Decks = 6
		o.Table.Rules.Payout = []blackjack.Payout{blackjack.Pays3to2, blackjack.Pays6to5}[random.IntN(2)]
		o.Practice.Cards = must(deck.ParseList([]string{"A 9 9 A K 9 9 7", "9 A 9 A 9 K 9 7", "9 9 A A 9 9 K 7"}[random.IntN(3)]))
		w := &wanderer{player: newPlayer(t, (60+money.Cents(random.IntN(30)))*euro, o)}
		must(0, w.Bet(10*euro, 30*euro, 20*euro))
		foretold := w.View().Cover()
		if done := w.acceptEveryOffer(); done != foretold {
			t.Fatalf("Cover foretold %+v, and the engine did %+v", foretold, done)
		}
		seen.Insured += foretold.Insured
		seen.EvenMoney += foretold.EvenMoney
		seen.Short += foretold.Short
	}
	if seen.Insured == 0 || seen.EvenMoney == 0 || seen.Short == 0 {
		t.Errorf("some kind of answer never came up: %+v", seen)
	}
}
