package odds

import (
	"context"
	"slices"
	"sync"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// solver values hands against one up card.
//
// The hole card is as likely to be any card wherever it is in the order, so the
// solver draws it last. Where the dealer peeks, its values count a dealer's
// blackjack as nothing won or lost: dividing by the chance of no blackjack gives
// the value after the peek, and does not change which move is best. With
// original bets only, a blackjack costs the same whatever is played, so it is left
// out in the same way, and taken off at the end.
type solver struct {
	// product is scratch space for the dealer's plan. It comes first, so that its vectors
	// stay aligned whatever fields follow.
	product [maxParts]lanes

	ctx        context.Context
	rules      blackjack.Rules
	dealerRule dealerRule
	// blackjackTakesAll is set if a dealer's blackjack takes doubles and splits too.
	blackjackTakesAll bool
	up                int
	plan              *plan
	// shoe, size and gone follow the cards as the search takes and returns them.
	shoe Shoe
	size float64
	gone cards
	// Once err is set, values mean nothing and the search unwinds.
	err error

	// dealerPlays counts the calls of playDealer, which now and then looks at ctx.
	dealerPlays int
	// lane is the value of which more cards are likely to go next.
	lane int

	stands []standValues
	// standIndex finds the stands for the cards gone. Split and unsplit hands share it.
	standIndex memo[int32]
	// played remembers each hand's decision.
	played memo[decision]
	// followed remembers each split hand's value, for one number of pair cards gone.
	followed memo[float64]
}

// standValues is the value of standing on 16 or less, and on 17 to 21.
type standValues [6]float64

// decision is the best way to play on after a hit.
type decision struct {
	value float64
	// hits is set if hitting beats standing, and doubles if doubling beats both.
	hits, doubles bool
}

// solvers keeps their tables, whose fresh memory costs more than filling it.
var solvers = sync.Pool{New: func() any { return new(solver) }}

func newSolver(ctx context.Context, rules blackjack.Rules) *solver {
	s := solvers.Get().(*solver)
	s.ctx = ctx
	s.rules = rules
	s.dealerRule = dealerRuleOf(rules)
	s.blackjackTakesAll = rules.NoHoleCard && !rules.OriginalBetsOnly
	s.err = nil
	s.dealerPlays = 0
	return s
}

// reserve sizes the tables for every hand against an up card, and spares their growing.
func (s *solver) reserve() {
	s.standIndex.reserve(1 << 15)
	s.played.reserve(1 << 12)
	s.followed.reserve(1 << 10)
	s.stands = slices.Grow(s.stands[:0], 1<<15)
}

// face starts the solver afresh, with a shoe that the up card has left.
func (s *solver) face(up int, shoe Shoe) {
	s.up = up
	s.plan = planFor(up, s.dealerRule)
	s.shoe = shoe
	s.size = shoe.Size()
	s.gone = 0
	s.stands = s.stands[:0]
	s.lane = ace
	s.standIndex.reset()
	s.played.reset()
}

func (s *solver) take(value int) {
	s.shoe[value]--
	s.size--
	s.gone += one(value)
}

func (s *solver) putBack(value int) {
	s.shoe[value]++
	s.size++
	s.gone -= one(value)
}

// blackjackChance is the chance that the dealer has one, given the cards gone.
func (s *solver) blackjackChance() float64 {
	if (s.up != ace && s.up != ten) || s.size <= 0 {
		return 0
	}
	return max(s.shoe[ace+ten-s.up], 0) / s.size
}

// counted is the share of deals whose result the solver's values include.
func (s *solver) counted() float64 {
	if s.blackjackTakesAll {
		return 1
	}
	return 1 - s.blackjackChance()
}

// reached is the share of deals that a peek does not end.
func (s *solver) reached() float64 {
	if s.rules.NoHoleCard {
		return 1
	}
	return 1 - s.blackjackChance()
}

func (s *solver) runOut() {
	if s.err == nil {
		s.err = fault.Input("%w", ErrThin).WithHint("name fewer cards as seen, or use more decks")
	}
}

// stand returns the value of standing on a total, with the cards now gone.
func (s *solver) stand(total int) float64 {
	index := s.standIndex.get(s.gone)
	if index == nil {
		s.playDealer()
		index = s.standIndex.get(s.gone)
	}
	return s.stands[*index][max(total-16, 0)]
}

// playDealer values standing with the cards now gone, and with the next few of s.lane.
func (s *solver) playDealer() {
	const enough = 17 // So many cards last even a dealer who draws nothing but aces.
	if s.size < enough && dealerCanEmpty(s.shoe, s.up, s.dealerRule) {
		s.runOut()
	}
	s.dealerPlays++
	if s.dealerPlays%64 == 1 && s.err == nil {
		s.err = s.ctx.Err()
	}
	chances, done := s.plan.outcomesInLanes(&s.shoe, s.size, s.lane, &s.product)
	for lane := range done {
		// Start as if the dealer always busts, then correct for each total.
		var v standValues
		v[5] = s.counted() - chances[4][lane]
		if s.blackjackTakesAll {
			v[5] -= 2 * s.blackjackChance()
		}
		for i := 4; i > 0; i-- {
			v[i] = v[i+1] - chances[i][lane] - chances[i-1][lane]
		}
		v[0] = v[1] - chances[0][lane]
		if s.standIndex.get(s.gone) == nil {
			s.standIndex.put(s.gone, int32(len(s.stands)))
			s.stands = append(s.stands, v)
		}
		s.take(s.lane)
	}
	for range done {
		s.putBack(s.lane)
	}
}

// draw averages over the next card. For each that does not bust the hand, it
// calls next with that card gone from the shoe.
func (s *solver) draw(h hand, next func(*solver, hand) float64) float64 {
	if s.size < 1 || (s.size < 2 && !s.blackjackTakesAll) { // The dealer's second card is not there to draw.
		s.runOut()
	}
	if s.err != nil {
		return 0
	}
	// Take it that every card busts, then correct for those that do not.
	sum := -s.counted() * s.size
	for value := min(ten, 21-h.hard); value >= ace; value-- { // Aces come last, so that lanes start from the fewest gone.
		if count := s.shoe[value]; count > 0 {
			s.take(value)
			sum += count * (next(s, h.with(value)) + s.counted())
			s.putBack(value)
		}
	}
	return sum / s.size
}

func (s *solver) standOn(h hand) float64 { return s.stand(h.total()) }

func (s *solver) hit(h hand) float64 { return s.draw(h, (*solver).playOn) }

func (s *solver) double(h hand) float64 { return 2 * s.draw(h, (*solver).standOn) }

func (s *solver) playOn(h hand) float64 { return s.decide(h).value }

// decide chooses between hitting, standing and, if any number of cards may, doubling.
// It needs the shoe to be without h's cards, and no others.
func (s *solver) decide(h hand) decision {
	if known := s.played.get(h.cards); known != nil {
		return *known
	}
	d := decision{value: s.standOn(h)}
	if h.total() < 21 && d.value < s.hitCeiling(h) {
		if hit := s.hit(h); hit > d.value {
			d = decision{value: hit, hits: true}
		}
	}
	if s.rules.DoubleAnyCards && s.mayDouble(h, false) && d.value < 2*s.drawCeiling(h, 1) {
		if double := s.double(h); double > d.value {
			d.value = double
			d.doubles = true
		}
	}
	s.played.put(h.cards, d)
	return d
}

// hitCeiling is more than hitting could be worth. Hands that only a bad hit reaches
// are never searched.
func (s *solver) hitCeiling(h hand) float64 {
	if s.rules.DoubleAnyCards {
		return s.drawCeiling(h, doubledWin)
	}
	return s.drawCeiling(h, 1)
}

// doubledWin is the most that one hand can win.
const doubledWin = 2

// drawCeiling is the value of a draw if every card that did not bust the hand won so much.
func (s *solver) drawCeiling(h hand, win float64) float64 {
	safe := 0.0
	for value := ace; value <= min(ten, 21-h.hard); value++ {
		safe += s.shoe[value]
	}
	return (win+1)*safe/max(s.size, 1) - s.counted()
}

func (s *solver) mayDouble(h hand, split bool) bool {
	return h.total() < 21 && s.rules.MayDouble(h.score(), split)
}
