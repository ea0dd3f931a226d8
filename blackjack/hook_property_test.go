package blackjack_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
)

func randomRuling(random *rand.Rand, m blackjack.Moment) (ruling blackjack.Ruling) {
	stake := m.Hand.Bet
	if m.When >= blackjack.WhenSideDealt {
		stake = m.Side.Stake
	}
	for action := blackjack.Hit; action <= blackjack.AceLater; action++ {
		if random.IntN(3) == 0 {
			ruling.Forbid = append(ruling.Forbid, action)
		}
	}
	ruling.Stand, ruling.Settle = random.IntN(8) == 0, random.IntN(5) == 0
	ruling.Net = blackjack.Cents(random.Int64N(int64(3*stake))) - stake
	return ruling
}

// playHooked plays a game at random under random rulings, of which one may be broken.
func (g game) playHooked(t *testing.T, broken int) (log *record, asked []blackjack.When) {
	t.Helper()
	random := rand.New(rand.NewPCG(g.seed, 7))
	hook := blackjack.Hook(func(m blackjack.Moment) (blackjack.Ruling, error) {
		asked = append(asked, m.When)
		switch {
		case len(asked) != broken:
			return randomRuling(random, m), nil
		case broken%2 == 0:
			return blackjack.Ruling{}, errors.New("broken")
		}
		return pays(-1 << 60), nil
	})
	cards := g.cards()
	round, events, err := hook.Deal(g.rules, &cards, g.seats...)
	for log = new(record); err == nil; events, err = round.Act(round.Legal()[random.IntN(len(round.Legal()))]) {
		log.events, log.view = append(log.events, events...), round.View()
		g.checkMoney(t, log)
		g.checkReplay(t, log)
		if round.Over() {
			return log, asked
		}
	}
	t.Fatalf("seed %d: %v", g.seed, err)
	return nil, nil
}

func gameWithSideBets(seed uint64) game {
	g := randomGame(seed)
	for i := range g.seats {
		for range (int(seed) + i) % 3 {
			g.seats[i].Sides = append(g.seats[i].Sides, blackjack.SideBet{Name: "side", Stake: euro})
			g.seats[g.firstSpot(i)].Funds += euro
		}
	}
	return g
}

func TestRandomRulingsKeepTheMoney(t *testing.T) {
	for seed := range uint64(1500) {
		gameWithSideBets(seed).playHooked(t, 0)
	}
}

func TestBrokenHookCostsNothing(t *testing.T) {
	for seed := range uint64(100) {
		g := gameWithSideBets(seed)
		_, asked := g.playHooked(t, 0)
		for call, when := range asked {
			log, _ := g.playHooked(t, call+1)
			voidSides := 0
			for _, seat := range log.view.Seats {
				if when < blackjack.WhenSideDealt && seat.Net < 0 {
					t.Fatalf("seed %d: a failure when %s left %+v", seed, when, seat)
				}
				for _, side := range seat.Sides {
					if side.Outcome == blackjack.OutcomeVoid && side.Net == 0 {
						voidSides++
					}
				}
			}
			if when >= blackjack.WhenSideDealt && voidSides != 1 {
				t.Fatalf("seed %d: a failure when %s voided %d side bets", seed, when, voidSides)
			}
		}
	}
}
