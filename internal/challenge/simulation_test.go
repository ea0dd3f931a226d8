package challenge

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// A simulator plays rounds by the chart through the engine, each from a full shoe.
type simulator struct {
	t      *testing.T
	rules  blackjack.Rules
	chart  *strategy.Chart
	random *rand.Rand
	cards  []deck.Card
	drawn  int
	round  *blackjack.Round
}

func newSimulator(t *testing.T, rules blackjack.Rules, seed uint64) *simulator {
	t.Helper()
	chart, err := strategy.Cached(rules)
	must(t, err)
	s := &simulator{t: t, rules: rules, chart: chart, random: rand.New(rand.NewPCG(seed, 21))}
	for range rules.Decks {
		s.cards = append(s.cards, deck.New()...)
	}
	return s
}

// Draw shuffles only as far as the round needs.
func (s *simulator) Draw() (deck.Card, error) {
	i := s.drawn
	j := i + s.random.IntN(len(s.cards)-i)
	s.cards[i], s.cards[j] = s.cards[j], s.cards[i]
	s.drawn++
	return s.cards[i], nil
}

func (s *simulator) play(bet, chips money.Cents) (net money.Cents) {
	s.drawn = 0
	seat := blackjack.Seat{Bet: bet, Funds: chips}
	var events []blackjack.Event
	var err error
	if s.round == nil {
		s.round, events, err = blackjack.Deal(s.rules, s, seat)
	} else {
		events, err = s.round.Redeal(seat)
	}
	for err == nil {
		for _, e := range events {
			net += e.Change
		}
		if s.round.Over() {
			return net
		}
		hand, up := s.round.Turn()
		events, err = s.round.Act(s.chart.Choose(hand, up, s.round.Legal()))
	}
	s.t.Fatal(err)
	return 0
}

// finish plays a challenge out, and returns the final chips.
func (s *simulator) finish(played int, chips money.Cents, bet func(played int, chips money.Cents) money.Cents) money.Cents {
	for ; played < Rounds && chips >= blackjack.BetStep; played++ {
		stake := bet(played, chips)
		if err := limitsFor(played+1, chips).Check(stake, chips); err != nil {
			s.t.Fatal(err)
		}
		chips += s.play(stake, chips)
	}
	return chips
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func measureOutcomes(t *testing.T, rules blackjack.Rules, rounds int, seed uint64) (o outcomes) {
	const bet = 10 * money.Euro
	s := newSimulator(t, rules, seed)
	for spare := range o {
		chips := bet * money.Cents(spare+1)
		for range rounds {
			o[spare][mostHalves+s.play(bet, chips)/(bet/2)]++
		}
		for i := range o[spare] {
			o[spare][i] /= float64(rounds)
		}
	}
	return o
}

// With UPDATE=1 this measures outcomes.json afresh.
func TestOutcomes(t *testing.T) {
	if os.Getenv("UPDATE") != "" {
		var all []outcomes
		for _, rules := range ruleSets {
			all = append(all, measureOutcomes(t, rules, 1_000_000, 1))
		}
		data, err := json.Marshal(all)
		must(t, err)
		must(t, os.WriteFile("outcomes.json", []byte(strings.ReplaceAll(string(data), "],", "],\n")+"\n"), 0o600))
		return
	}
	const rounds = 20_000
	for i, stored := range storedOutcomes() {
		for spare, row := range measureOutcomes(t, ruleSets[i], rounds, 2) {
			for j, got := range row {
				want := stored[spare][j]
				if math.Abs(got-want) > 4*math.Sqrt(want*(1-want)/rounds)+2.0/rounds {
					t.Errorf("rule set %d, %d spare bets: %d half bets have a chance of %.4f, but %.4f is stored", i, spare, j-mostHalves, got, want)
				}
			}
		}
	}
}

// sensibleBet is a quarter of the chips, but no more than reaches gold. In the last three
// rounds it spreads what it has above its medal over them, or else bets to reach bronze.
func sensibleBet(played int, chips money.Cents) money.Cents {
	bet := min(chips/4, Gold.Chips()-chips)
	switch left, held := Rounds-played, MedalFor(chips); {
	case left > 3:
	case held == NoMedal:
		bet = Bronze.Chips() - chips
	default:
		bet = min(bet, (chips-held.Chips())/money.Cents(left))
	}
	limits := limitsFor(played+1, chips)
	return limits.Most(min(chips, max(bet, limits.Min)))
}

func TestSensiblePlayWinsAMedalHalfTheTimeAndGoldOneTimeInFive(t *testing.T) {
	games := longtest.Size(4_000, 25_000)
	var shares [Gold + 1]float64
	for _, rules := range ruleSets {
		s := newSimulator(t, rules, 3)
		for range games {
			shares[MedalFor(s.finish(0, StartingChips, sensibleBet))] += 100 / float64(games*len(ruleSets))
		}
	}
	t.Logf("no medal, bronze, silver and gold: %.1f%%", shares)
	if math.Abs(shares[NoMedal]-50) > 3 || math.Abs(shares[Gold]-20) > 3 {
		t.Errorf("no medal, bronze, silver and gold come to %.1f%%", shares)
	}
}

func TestTheChanceOfGoldAgreesWithTheEngine(t *testing.T) {
	games := longtest.Size(8_000, 50_000)
	states := []struct {
		played int
		chips  money.Cents
	}{
		{0, StartingChips}, {5, 180_00}, {7, 1337_30}, {10, 2150_00}, {13, 42_50}, {14, 600_00},
		{17, 500_00}, {18, 1742_10}, {19, 2000_00}, {20, 1000_00}, {20, 1500_00}, {20, 2050_00},
	}
	for i, rules := range ruleSets {
		c := goldChances[i]()
		s := newSimulator(t, rules, 4)
		// The best bet is slow to find, and the same states come up again and again.
		var known [Rounds]map[money.Cents]money.Cents
		for played := range known {
			known[played] = map[money.Cents]money.Cents{}
		}
		bestBet := func(played int, chips money.Cents) money.Cents {
			if known[played][chips] == 0 {
				known[played][chips], _ = c.best(played, chips)
			}
			return known[played][chips]
		}
		for _, state := range states {
			golds := 0
			for range games {
				if MedalFor(s.finish(state.played, state.chips, bestBet)) == Gold {
					golds++
				}
			}
			got, want := 100*c.from(state.played, state.chips), 100*float64(golds)/float64(games)
			t.Logf("rule set %d, %s after %d: %.1f%% against %.1f%%, off by %.2f", i, state.chips, state.played, got, want, math.Abs(got-want))
			if math.Abs(got-want) > 2 {
				t.Errorf("rule set %d, %s after %d rounds: the chance is %.1f%%, but the engine gives %.1f%%", i, state.chips, state.played, got, want)
			}
		}
	}
}

func BenchmarkChances(b *testing.B) {
	for b.Loop() {
		newChances(storedOutcomes()[2])
	}
}
