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
