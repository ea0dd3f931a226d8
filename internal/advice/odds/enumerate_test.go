package odds

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/dev/longtest"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/ruleset/rulesettest"
)

// orders plays every order of a shoe through the real engine.
type orders struct {
	t      *testing.T
	rules  blackjack.Rules
	shoe   Shoe
	first  blackjack.Action // if set, the first move, whatever it is worth
	advice map[[2]cards]Values
	// The sums over all orders, each by its chance.
	net, won, pushed, peeked, ranOut, doubledLate float64
}

// script deals the cards chosen so far, and notes a call for one more.
type script struct {
	cards []deck.Card
	short bool
}

func (s *script) Draw() (deck.Card, error) {
	s.short = len(s.cards) == 0
	if s.short {
		return deck.Card{}, deck.ErrEmpty
	}
	card := s.cards[0]
	s.cards = s.cards[1:]
	return card, nil
}

func (o *orders) walk(dealt []deck.Card, left Shoe, chance float64) {
	const bet = 1000
	source := &script{cards: dealt}
	round, events, _ := blackjack.Deal(o.rules, source, blackjack.Seat{Bet: bet, Funds: 100 * bet})
	for first := o.first; !round.Over(); {
		action := o.choose(round)
		if slices.Contains(round.Legal(), first) {
			action, first = first, 0
		}
		more, _ := round.Act(action)
		events = append(events, more...)
	}
	switch {
	case source.short && left.Size() == 0:
		o.ranOut += chance
	case source.short:
		for value := ace; value <= ten; value++ {
			card := deck.Card{Rank: deck.Rank(value)}
			if rest, err := left.Without(card); err == nil {
				o.walk(append(slices.Clip(dealt), card), rest, chance*left[value]/left.Size())
			}
		}
	case o.first != 0 && slices.ContainsFunc(events, peekedBlackjack):
		o.peeked += chance
	default:
		o.net += chance * float64(round.View().Seats[0].Net) / bet
		if round.View().Seats[0].Net == 0 {
			o.pushed += chance
		}
		if round.View().Seats[0].Net > 0 {
			o.won += chance
		}
		if slices.ContainsFunc(round.View().Seats[0].Hands, func(h blackjack.Hand) bool { return h.Doubled && len(h.Cards) > 3 }) {
			o.doubledLate += chance
		}
	}
}

func peekedBlackjack(e blackjack.Event) bool {
	return e.Kind == blackjack.EventPeek && e.Reason == blackjack.ReasonDealerBlackjack
}

// choose follows the package's conventions, with the analyzer's advice for the unsplit cards.
func (o *orders) choose(round *blackjack.Round) blackjack.Action {
	h, up := round.Turn()
	legal := round.Legal()
	switch phase := round.View().Phase; {
	case phase == blackjack.PhaseInsurance, phase == blackjack.PhaseEarlySurrender && o.first != 0:
		return blackjack.Decline
	case phase == blackjack.PhaseEarlySurrender:
		return o.values(h.Cards, up).EarlySurrender[0].Action
	case h.Split && slices.Contains(legal, blackjack.Split):
		return blackjack.Split
	}
	if moves := o.values(h.Cards, up).Play.Among(legal); len(moves) > 0 {
		return moves[0].Action
	}
	return blackjack.Stand
}

func (o *orders) values(held []deck.Card, up deck.Card) Values {
	var h hand
	for _, card := range held {
		h = h.with(blackjack.Value(card))
	}
	key := [2]cards{h.cards, one(blackjack.Value(up))}
	if _, ok := o.advice[key]; !ok {
		shoe, _ := o.shoe.Without(up)
		s := newSolver(o.t.Context(), o.rules)
		defer solvers.Put(s)
		s.face(blackjack.Value(up), shoe)
		for _, card := range held {
			s.take(blackjack.Value(card))
		}
		o.advice[key] = s.evaluate(h, position{twoCards: len(held) == 2, hands: 1})
	}
	return o.advice[key]
}

// randomRules varies every option that the analyzer claims to model.
func randomRules(random *rand.Rand) blackjack.Rules {
	return rulesettest.RandomFor(random, ruleset.Analyzer)
}

// smallShoe has aces, tens and two other values, so that splits are common.
func smallShoe(random *rand.Rand, size int) (shoe Shoe) {
	values := []int{ace, ten, ten, 2 + random.IntN(8), 6 + random.IntN(4)}
	for range size {
		shoe[values[random.IntN(len(values))]]++
	}
	return shoe
}

func TestTheEdgeIsTheAverageOfEveryOrder(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(4, 1))
	agreed := 0
	shoes := longtest.Size(30, 60)
	for range shoes {
		o := orders{t: t, rules: randomRules(random), shoe: smallShoe(random, 10+random.IntN(6)), advice: map[[2]cards]Values{}}
		edge, err := Edge(t.Context(), o.rules, o.shoe)
		if errors.Is(err, ErrThin) {
			continue
		}
		o.walk(nil, o.shoe, 1)
		if err != nil || o.ranOut > 0 || !(math.Abs(edge-o.net) < 1e-12) {
			t.Fatalf("%+v, shoe %v: edge %v, %v; the engine averages %v, and runs out in %v", o.rules, o.shoe, edge, err, o.net, o.ranOut)
		}
		agreed++
	}
	if agreed < shoes/3 {
		t.Errorf("only %d shoes were deep enough to compare", agreed)
	}
}

// Every value of the options that change a hand's course meets every value of the others.
func TestEachMixOfCasinoRulesIsTheAverageOfEveryOrder(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(4, 4))
	mixes := mixesOf(t, "surrender", "hole-card", "double-any-cards", "das")
	random.Shuffle(len(mixes), func(i, j int) { mixes[i], mixes[j] = mixes[j], mixes[i] })
	for _, mix := range mixes[:longtest.Size(8, len(mixes))] {
		const tries = 20
		for try := 1; ; try++ {
			// Low cards let a hand hit and then double, after a split too.
			shoe := Shoe{ace: 1, ten: 5}
			shoe[2+random.IntN(2)] += 3
			shoe[4+random.IntN(3)] += 2
			shoe[7+random.IntN(3)] += 2
			mix.MaxHands = 2
			mix.Payout = randomRules(random).Payout
			edge, err := Edge(t.Context(), mix, shoe)
			if errors.Is(err, ErrThin) && try < tries {
				continue
			}
			o := orders{t: t, rules: mix, shoe: shoe, advice: map[[2]cards]Values{}}
			o.walk(nil, shoe, 1)
			if err != nil || o.ranOut > 0 || !(math.Abs(edge-o.net) < 1e-12) {
				t.Fatalf("%+v, shoe %v: edge %v, %v; the engine averages %v, and runs out in %v", mix, shoe, edge, err, o.net, o.ranOut)
			}
			if mix.DoubleAnyCards == (o.doubledLate == 0) {
				t.Errorf("%+v, shoe %v: a hand doubles after a hit in %v of rounds", mix, shoe, o.doubledLate)
			}
			break
		}
	}
}

// mixesOf returns the classic rules with each valid combination of some options' values.
func mixesOf(t *testing.T, names ...string) []blackjack.Rules {
	t.Helper()
	mixes := []blackjack.Rules{blackjack.Classic()}
	for _, name := range names {
		option, _ := ruleset.Find(name)
		var wider []blackjack.Rules
		for _, rules := range mixes {
			for _, value := range option.EveryValue() {
				if other := rules; option.Set(&other, value) == nil && other.Validate() == nil {
					wider = append(wider, other)
				}
			}
		}
		mixes = wider
	}
	return mixes
}

func TestEachMoveIsWorthTheAverageOfEveryOrder(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(4, 2))
	agreed := map[blackjack.Action]int{}
	shoes := longtest.Size(6, 16)
	for range shoes {
		rules, shoe := randomRules(random), smallShoe(random, 15)
		openings, _ := Openings(t.Context(), rules, shoe)
		advice := map[[2]cards]Values{}
		for _, opening := range openings {
			dealt := []deck.Card{{Rank: deck.Rank(opening.Low)}, {Rank: deck.Rank(opening.Up)}, {Rank: deck.Rank(opening.High)}}
			left, _ := shoe.Without(dealt...)
			for _, move := range opening.Play {
				o := orders{t: t, rules: rules, shoe: shoe, first: move.Action, advice: advice}
				o.walk(dealt, left, 1)
				if o.ranOut > 0 || !(math.Abs(move.Value-o.net/(1-o.peeked)) < 1e-12) {
					t.Fatalf("%+v, shoe %v, %v: %s is worth %v, but the engine averages %v", rules, shoe, dealt, move.Action, move.Value, o.net/(1-o.peeked))
				}
				agreed[move.Action]++
			}
		}
	}
	for action := blackjack.Hit; action <= blackjack.Surrender; action++ {
		if agreed[action] < 30*shoes/16 {
			t.Errorf("%s was compared only %d times", action, agreed[action])
		}
	}
}

func TestAHitWinsAndPushesAsOftenAsInEveryOrder(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(4, 3))
	compared := 0
	for range 30 {
		rules, shoe := randomRules(random), smallShoe(random, 15)
		openings, _ := Openings(t.Context(), rules, shoe)
		for _, opening := range openings {
			low, up, high := deck.Card{Rank: deck.Rank(opening.Low)}, deck.Card{Rank: deck.Rank(opening.Up)}, deck.Card{Rank: deck.Rank(opening.High)}
			left, _ := shoe.Without(low, up, high)
			v, err := Evaluate(t.Context(), Question{Rules: rules, Shoe: left, Cards: []deck.Card{low, high}, Up: up})
			if err != nil || v.Bust == 0 || opening.Low == ace {
				continue
			}
			o := orders{t: t, rules: rules, shoe: shoe, first: blackjack.Hit, advice: map[[2]cards]Values{}}
			o.walk([]deck.Card{low, up, high}, left, 1)
			if !(math.Abs(v.HitPush-o.pushed/(1-o.peeked)) < 1e-12) {
				t.Fatalf("%+v, shoe %v, %v %v against %v: a hit pushes %v, but in the engine %v", rules, shoe, low, high, up, v.HitPush, o.pushed/(1-o.peeked))
			}
			if !(math.Abs(v.HitWin-o.won/(1-o.peeked)) < 1e-12) {
				t.Fatalf("%+v, shoe %v, %v %v against %v: a hit wins %v, but in the engine %v", rules, shoe, low, high, up, v.HitWin, o.won/(1-o.peeked))
			}
			if v.HitPush > 0 {
				compared++
			}
		}
	}
	if compared < 30 {
		t.Errorf("only %d hands could push", compared)
	}
}
