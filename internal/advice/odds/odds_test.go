package odds

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ruleset/rulesettest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func figures(file string) (rows [][]string) {
	for line := range strings.Lines(string(must(os.ReadFile("testdata/" + file)))) {
		if line[0] != '#' {
			rows = append(rows, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
		}
	}
	return rows
}

func question(rules, seen, hand, up string) Question {
	q := Question{Rules: must(ruleset.Decode(rules)), Cards: must(deck.ParseList(hand)), Up: must(deck.Parse(up))}
	q.Shoe = must(Fresh(q.Rules.Decks).Without(slices.Concat(must(deck.ParseList(seen)), q.Cards, []deck.Card{q.Up})...))
	return q
}

func percent(tb testing.TB, rules, seen string) float64 {
	r := must(ruleset.Decode(rules))
	return 100 * must(Edge(tb.Context(), r, must(Fresh(r.Decks).Without(must(deck.ParseList(seen))...))))
}

func near(got, want, within float64) bool { return math.Abs(got-want) <= within }

func TestEdgesMatchFarmersAnalyzer(t *testing.T) {
	t.Parallel()
	for _, row := range figures("edges.tsv") {
		if got := percent(t, row[0], row[1]); !near(got, must(strconv.ParseFloat(row[2], 64)), 1e-7) {
			t.Errorf("%q: got %.8f", row, got)
		}
	}
}

func TestLateDoublesAndPayoutsMatchFarmersAnalyzer(t *testing.T) {
	t.Parallel()
	for _, row := range figures("more_edges.tsv") {
		if got := percent(t, row[0], ""); !near(got, must(strconv.ParseFloat(row[1], 64)), 1e-6) {
			t.Errorf("%q: got %.8f", row, got)
		}
	}
}

func TestHandsMatchFarmersAnalyzer(t *testing.T) {
	t.Parallel()
	for _, row := range figures("hands.tsv") {
		values := must(Evaluate(t.Context(), question(row[0], row[1], row[2], row[3])))
		for i, action := range []blackjack.Action{blackjack.Stand, blackjack.Hit, blackjack.Double, blackjack.Split} {
			if got, legal := values.Play.Of(action); row[4+i] != "" && (!legal || !near(got, must(strconv.ParseFloat(row[4+i], 64)), 1e-8)) {
				t.Errorf("%q: %s is %.9f, legal %v", row, action, got, legal)
			}
		}
	}
}

// The effects are those published after the Wizard of Odds, to two decimals.
func TestRulesThatFarmersAnalyzerLacks(t *testing.T) {
	const base = "decks=8,soft17=stand,resplit-aces=false"
	for rule, want := range map[string]float64{
		"surrender=early": 0.39 + 0.24, "surrender=early-ten": 0.24, "hit-split-aces=true": 0.19, "hole-card=none": -0.11,
	} {
		if got := percent(t, base+","+rule, "") - percent(t, base, ""); !near(got, want, 0.015) {
			t.Errorf("%s is worth %.3f, want %.2f", rule, got, want)
		}
	}
}

func TestOriginalBetsOnlyHasTheEdgeOfAPeek(t *testing.T) {
	for _, rules := range []string{"decks=6", "decks=1,surrender=early", "decks=2,surrender=early-ten,double-any-cards=true,hit-split-aces=true"} {
		if obo, peek := percent(t, rules+",hole-card=obo", ""), percent(t, rules, ""); !near(obo, peek, 1e-10) {
			t.Errorf("%s: %v with original bets only, and %v with a peek", rules, obo, peek)
		}
	}
}

func TestOnlyTheFirstHandLosesAnOriginalBet(t *testing.T) {
	for waiting, lost := range []float64{0, 1} {
		q := question("decks=6", "8", "8 3", "10")
		q.Hands, q.Waiting = 2, waiting
		peek := must(Evaluate(t.Context(), q))
		q.Rules.NoHoleCard, q.Rules.OriginalBetsOnly = true, true
		obo := must(Evaluate(t.Context(), q))
		chance := peek.DealerBlackjack
		same := func(a, b Move) bool {
			return a.Action == b.Action && near(a.Value, b.Value*(1-chance)-lost*chance, 1e-12)
		}
		if !slices.EqualFunc(obo.Play, peek.Play, same) || obo.Dealer.Blackjack != chance {
			t.Errorf("with %d hands waiting: %+v, and with a peek %+v", waiting, obo, peek)
		}
	}
}

func TestASplitHandDoublesLateOnlyIfItMayDouble(t *testing.T) {
	hit := func(rules string) float64 {
		q := question(rules, "2", "2 3", "6")
		q.Hands = 2
		value, _ := must(Evaluate(t.Context(), q)).Play.Of(blackjack.Hit)
		return value
	}
	plain := hit("decks=6")
	if with, without := hit("decks=6,double-any-cards=true"), hit("decks=6,double-any-cards=true,das=false"); with < plain+0.01 || without != plain {
		t.Errorf("a hit is worth %v; with late doubles %v, and %v where a split hand has none", plain, with, without)
	}
}

func TestASplitThatIsAMistakeIsNotRepeated(t *testing.T) {
	split := func(rules string) float64 {
		value, _ := must(Evaluate(t.Context(), question(rules, "", "10 10", "6"))).Play.Of(blackjack.Split)
		return value
	}
	if four, two := split("decks=6"), split("decks=6,max-hands=2"); !near(four, two, 1e-12) {
		t.Errorf("splitting tens is worth %v with resplits allowed, and %v without", four, two)
	}
}

func TestHandsInTheMiddleOfARound(t *testing.T) {
	q := question("decks=6,das=false,surrender=late", "8 8", "8 8", "6")
	q.Hands, q.Waiting = 3, 2
	three := must(Evaluate(t.Context(), q)).Play
	q.Hands = 4
	if four := must(Evaluate(t.Context(), q)).Play; len(three) != 3 || three[0].Action != blackjack.Split || len(four) != 2 {
		t.Errorf("as one of three hands %v, and of four %v", three, four)
	}

	low := question("decks=6", "", "A 7", "6")
	low.AcesOne = true
	same := question("decks=6", "A 7", "5 3", "6")
	same.Shoe = low.Shoe
	got, want := must(Evaluate(t.Context(), low)).Play, must(Evaluate(t.Context(), same)).Play
	if !slices.EqualFunc(got, want, func(a, b Move) bool { return a.Action == b.Action && near(a.Value, b.Value, 1e-12) }) {
		t.Errorf("an ace that counts 1 and a seven: %v; a five and a three: %v", got, want)
	}
}

func TestOffersAndChances(t *testing.T) {
	v := must(Evaluate(t.Context(), question("classic", "", "9 7", "A")))
	insure, _ := v.Insurance.Of(blackjack.Insure)
	sum := v.Dealer.Bust
	for _, chance := range v.Dealer.Totals {
		sum += chance
	}
	// A hit busts with 30 of the 49 cards, and the hole card is one of 33 that are no ten.
	if !near(insure, (3*16.0/49-1)/2, 1e-12) || !near(sum, 1, 1e-12) || !near(v.Bust, (30-14.0/33)/48, 1e-12) {
		t.Errorf("insurance %v, dealer's chances add up to %v, bust %v", insure, sum, v.Bust)
	}
	even := must(Evaluate(t.Context(), question("classic", "", "A K", "A"))).Insurance
	if even[0].Action != blackjack.Decline || !near(even[0].Value, 1.5*34/49, 1e-12) || even[1] != (Move{blackjack.EvenMoney, 1}) {
		t.Errorf("even money: %v", even)
	}
}

func TestAThinShoeIsNamed(t *testing.T) {
	for _, shoe := range []Shoe{{}, {10: 3}, {2: 9}, {8: 7, 10: 1}} {
		if edge, err := Edge(t.Context(), blackjack.Classic(), shoe); !errors.Is(err, ErrThin) {
			t.Errorf("shoe %v: %v, %v", shoe, edge, err)
		}
	}
	if edge, err := Edge(t.Context(), blackjack.Classic(), Shoe{10: 10}); err != nil || edge != 0 {
		t.Errorf("ten tens always push: %v, %v", edge, err)
	}
}

func TestTheHoleCardCannotBeDrawn(t *testing.T) {
	q := Question{Rules: blackjack.Classic(), Shoe: Shoe{10: 1}, Cards: []deck.Card{{Rank: 10}, {Rank: 6}}, Up: deck.Card{Rank: 10}}
	if v, err := Evaluate(t.Context(), q); !errors.Is(err, ErrThin) {
		t.Errorf("only the hole card is left: %v, %v", v.Play, err)
	}
	q.Shoe[10]++
	if hit, _ := must(Evaluate(t.Context(), q)).Play.Of(blackjack.Hit); hit != -1 {
		t.Errorf("with a ten beyond it, a hit is worth %v", hit)
	}
}

func TestVectorsAgreeWithTheirPortableTwin(t *testing.T) {
	if !haveVectors {
		t.Skip("this processor runs only the portable code")
	}
	random, product := rand.New(rand.NewPCG(4, 3)), new([maxParts]lanes)
	for i := range 2000 {
		var shoe Shoe
		for range 24 + random.IntN(400)>>random.IntN(8) {
			shoe[min(1+random.IntN(13), ten)]++
		}
		p, value := planFor(1+i%ten, dealerRuleOf(blackjack.Rules{HitSoft17: i%20 < ten})), 1+random.IntN(ten)
		chances, done := p.outcomesInLanes(&shoe, shoe.Size(), value, product)
		for lane := range done {
			for total, want := range p.outcomes(&shoe, shoe.Size()) {
				if !near(chances[total][lane], want, 1e-13) {
					t.Fatalf("shoe %v, lane %d, total %d: %v, want %v", shoe, lane, 17+total, chances[total][lane], want)
				}
			}
			shoe[value]--
		}
	}
}

func TestARuleThatIsNotModelledIsRefused(t *testing.T) {
	rulesettest.ModelOnlyBy(t, "payout", ruleset.Simulator)
	q := question("payout=6:5", "", "10 6", "10")
	if _, err := Evaluate(t.Context(), q); !errors.Is(err, ruleset.ErrNotModelled) {
		t.Errorf("a hand: got %v", err)
	}
	if _, err := Edge(t.Context(), q.Rules, Fresh(1)); !errors.Is(err, ruleset.ErrNotModelled) {
		t.Errorf("the edge: got %v", err)
	}
	if _, err := Edge(t.Context(), blackjack.Classic(), Fresh(1)); err != nil {
		t.Errorf("the edge at the option's default: got %v", err)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Evaluate(ctx, question("decks=8", "", "2 2", "2")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkEdge(b *testing.B) {
	for _, decks := range []string{"1", "6"} {
		b.Run("decks="+decks, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				percent(b, "soft17=stand,resplit-aces=false,decks="+decks, "")
			}
		})
	}
}

// BenchmarkAdvice prices every first two cards against every up card, each on its own.
func BenchmarkAdvice(b *testing.B) {
	const values = "A23456789T"
	var took []time.Duration
	for b.Loop() {
		for i, low := range values {
			for _, high := range values[i:] {
				for _, up := range values {
					q, start := question("decks=8,hit-split-aces=true", "", string(low)+" "+string(high), string(up)), time.Now()
					must(Evaluate(b.Context(), q))
					took = append(took, time.Since(start))
				}
			}
		}
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(took[len(took)-1].Seconds()*1000, "worst-ms")
}
