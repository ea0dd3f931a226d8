package blackjack_test

import (
	"math/rand/v2"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/ruleset/rulesettest"
)

// game is a table whose players choose at random among their legal moves.
type game struct {
	seed  uint64
	rules blackjack.Rules
	seats []blackjack.Seat
}

// randomGame varies every option, those added later too, and joins some seats as
// the spots of one player.
func randomGame(seed uint64) game {
	g := goldenGame(seed)
	random := rand.New(rand.NewPCG(seed, 3))
	g.rules = rulesettest.Random(random)
	for i := 1; i < len(g.seats); i++ {
		if random.IntN(2) == 0 {
			g.seats[i].SharesFunds = true
			g.seats[g.firstSpot(i)].Funds += g.seats[i].Bet
		}
	}
	return g
}

// firstSpot returns the seat whose funds a seat plays with.
func (g game) firstSpot(seat int) int {
	for g.seats[seat].SharesFunds {
		seat--
	}
	return seat
}

// goldenGame is the same game for a seed whatever options are added.
func goldenGame(seed uint64) game {
	random := rand.New(rand.NewPCG(seed, 1))
	below := func(n uint64) int { return int(random.Uint64() % n) }
	coin := func() bool { return below(2) == 0 }
	g := game{seed: seed, rules: blackjack.Rules{
		Decks: 1 + below(8), HitSoft17: coin(), Payout: blackjack.Payout(below(3)), Double: blackjack.DoubleRule(below(3)),
		DoubleAfterSplit: coin(), MaxHands: 1 + below(4), ResplitAces: coin(), HitSplitAces: coin(),
		Surrender: blackjack.SurrenderRule(below(3)), Penetration: below(101),
	}}
	g.rules.NoHoleCard = coin() && g.rules.Surrender != blackjack.SurrenderLate
	for range 1 + below(blackjack.MaxSeats) {
		stake := blackjack.BetStep * blackjack.Cents(1+below(500))
		spare := stake * blackjack.Cents(below(16)) / 4
		g.seats = append(g.seats, blackjack.Seat{Bet: stake, Funds: stake + spare, Aces: blackjack.AceMode(below(2)), MayTopUp: coin()})
	}
	return g
}

// record is what a round has shown so far.
type record struct {
	events []blackjack.Event
	view   blackjack.View
}

// play plays one round, and calls watch, if any, after the deal and each move.
func (g game) play(t *testing.T, source blackjack.Source, watch func(*blackjack.Round, *record)) record {
	t.Helper()
	const mostMoves = 500
	random := rand.New(rand.NewPCG(g.seed, 2))
	var log record
	round, events, err := blackjack.Deal(g.rules, source, g.seats...)
	for range mostMoves {
		if err != nil {
			t.Fatalf("seed %d: %v", g.seed, err)
		}
		log.events, log.view = append(log.events, events...), round.View()
		if watch != nil {
			watch(round, &log)
		}
		legal := round.Legal()
		if round.Over() != (len(legal) == 0) {
			t.Fatalf("seed %d: %v are legal in phase %s", g.seed, legal, log.view.Phase)
		}
		if round.Over() {
			return log
		}
		events, err = round.Act(legal[random.Uint64()%uint64(len(legal))])
	}
	t.Fatalf("seed %d: the round does not end", g.seed)
	return log
}

func newShoe(tb testing.TB, decks int, seed uint64) *deck.Shoe {
	tb.Helper()
	shoe, err := deck.NewShoe(decks, deck.SeedFrom(seed))
	if err != nil {
		tb.Fatal(err)
	}
	return shoe
}

// cards returns enough cards for any round. Odd seeds get only aces, fives and
// ten-values, so that blackjacks, pairs and soft hands are common.
func (g game) cards() pile {
	var cards pile
	for len(cards) < 400 {
		for _, card := range deck.New() {
			if g.seed%2 == 0 || card.Rank == deck.Ace || card.Rank == deck.Five || card.Rank >= deck.Queen {
				cards = append(cards, card)
			}
		}
	}
	deck.Shuffle(cards, deck.SeedFrom(g.seed))
	return cards
}
