package script

import (
	"math"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
)

func sixDeckRules() blackjack.Rules {
	rules := blackjack.Classic()
	rules.Decks = 6
	return rules
}

// The figures for 21+3 and Lucky Ladies are from wizardofodds.com. Perfect Pairs is -19/311.
func TestSideBetEdges(t *testing.T) {
	for name, want := range map[string]float64{"21+3": -3.2386, "perfect-pairs": -6.1093, "lucky-ladies": -24.7089} {
		edge, err := SideBetEdge(t.Context(), houseSource(t, name), sixDeckRules())
		if err != nil || math.Abs(edge.EVPercent-want) > 0.00005 || edge.Name != name {
			t.Errorf("%s: got %+v, %v, want %v", name, edge, err, want)
		}
	}
}

func TestDealerBetAgreesWithTheEngine(t *testing.T) {
	src := houseSource(t, `
def pay(cards): return wait(cards[0].value == 10)
def pay_dealer(dealer, note):
    if dealer.blackjack: return win(4, "Blackjack")
    if dealer.total == 17 and dealer.up == 6: return win(3, "17 from a six")
    if dealer.bust: return win(1, "Bust, %s, %s" % (note, dealer.count > 3))
`)
	house, err := NewHouse(nil, []Source{src})
	if err != nil {
		t.Fatal(err)
	}
	for _, european := range []bool{false, true} {
		const rounds = 30_000
		rules := blackjack.Classic()
		rules.NoHoleCard, rules.HitSoft17 = european, !european
		seen := playSideBet(t, house, rules, rounds)
		edge, err := SideBetEdge(t.Context(), src, rules)
		if err != nil || len(edge.Payouts) != 6 {
			t.Fatalf("got %+v, %v", edge, err)
		}
		for _, p := range edge.Payouts {
			if want := p.Chance * rounds; math.Abs(seen[p.Name]-want) > 4*math.Sqrt(want) {
				t.Errorf("%s came %v times, want about %.0f", p.Name, seen[p.Name], want)
			}
		}
	}
}

// playSideBet counts each payout of rounds from a full shoe, in which the player draws to 17.
func playSideBet(t *testing.T, house *House, rules blackjack.Rules, rounds int) map[string]float64 {
	t.Helper()
	seen := map[string]float64{}
	seat := blackjack.Seat{Bet: 100, Funds: 1000, Sides: []blackjack.SideBet{{Name: "mine", Stake: 100}}}
	shoe, err := deck.NewShoe(rules.Decks, deck.SeedFrom(7))
	for ; rounds > 0 && err == nil; rounds-- {
		shoe.Discard()
		shoe.Shuffle()
		var round *blackjack.Round
		for round, _, err = blackjack.Hook(house.Rule).Deal(rules, shoe, seat); err == nil && !round.Over(); {
			move := blackjack.Stand
			hand, _ := round.Turn()
			if round.Check(blackjack.Decline) == nil {
				move = blackjack.Decline
			} else if hand.Total < 17 {
				move = blackjack.Hit
			}
			_, err = round.Act(move)
		}
		if err == nil {
			seen[round.View().Seats[0].Sides[0].Why]++
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return seen
}

func BenchmarkSideBetEdge(b *testing.B) {
	for _, name := range []string{"21+3", "perfect-pairs", "lucky-ladies"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := price(b.Context(), houseSource(b, name), sixDeckRules()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
