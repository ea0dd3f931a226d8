package odds

import (
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// A position is what, beside its cards, decides a hand's moves.
type position struct {
	twoCards bool
	// hands, waiting and acesOne are those of a [Question].
	hands, waiting int
	acesOne        bool
	// resplitOptional values a split that is a mistake without forcing a resplit.
	resplitOptional bool
	// bestOnly may leave out a split that is worse than playing the hand as it is.
	bestOnly bool
}

// first reports whether this is the seat's first decision.
func (p position) first() bool { return p.twoCards && p.hands == 1 }

// evaluate values a hand's moves and offers. It needs h's cards, and no others, to be
// gone from the shoe.
func (s *solver) evaluate(h hand, p position) Values {
	if s.size < 1 {
		s.runOut()
	}
	chance := s.blackjackChance()
	v := Values{DealerBlackjack: chance, OriginalBetLoss: s.originalBetLoss(p)}
	natural := p.first() && h.total() == 21
	beforePeek := s.rules.SurrendersBeforePeek(s.up)

	const unit = 1000
	payout := float64(s.rules.Payout.On(unit)) / unit
	moves := Moves{{blackjack.Stand, payout * (1 - chance)}}
	if !natural {
		moves = s.moves(h, p)
		for i := range moves {
			moves[i].Value -= v.OriginalBetLoss
		}
	}
	if beforePeek && p.first() && !natural {
		v.EarlySurrender = Moves{{blackjack.Decline, moves[0].Value - chance}, {blackjack.Surrender, -0.5}}.Sorted()
	}
	switch {
	case s.up != ace || !p.first():
	case natural && s.rules.Payout == blackjack.Pays3to2:
		v.Insurance = Moves{{blackjack.Decline, moves[0].Value}, {blackjack.EvenMoney, 1}}.Sorted()
	default:
		v.Insurance = Moves{{blackjack.Decline, 0}, {blackjack.Insure, (3*chance - 1) / 2}}.Sorted()
	}
	if reached := s.reached(); reached > 0 {
		for _, move := range moves {
			v.Play = append(v.Play, Move{move.Action, move.Value / reached})
		}
	}
	return v
}

// originalBetLoss is what a dealer's blackjack costs a hand on average, where it takes
// original bets only. That bet lies on the seat's first hand.
func (s *solver) originalBetLoss(p position) float64 {
	if !s.rules.OriginalBetsOnly || p.hands-p.waiting > 1 {
		return 0
	}
	return s.blackjackChance()
}

// moves values each move that the rules allow, best first.
func (s *solver) moves(h hand, p position) Moves {
	pair := pairOf(h)
	oneCard := p.hands > 1 && p.twoCards && pair == ace && !s.rules.HitSplitAces // Other split aces are never asked.
	played := h
	if p.acesOne {
		// A memo knows a hand by its cards, and these now count otherwise.
		played.ace = false
		defer s.played.reset()
	}
	moves := Moves{{blackjack.Stand, s.standOn(played)}}
	if played.total() == 21 {
		return moves
	}
	if !oneCard {
		moves = append(moves, Move{blackjack.Hit, s.hit(played)})
	}
	if (p.twoCards || s.rules.DoubleAnyCards) && !oneCard && s.mayDouble(played, p.hands > 1) {
		moves = append(moves, Move{blackjack.Double, s.double(played)})
	}
	if p.first() && s.rules.MaySurrender(s.up) && !s.rules.SurrendersBeforePeek(s.up) {
		// A hand that is given up is safe from a blackjack that comes later.
		moves = append(moves, Move{blackjack.Surrender, s.originalBetLoss(p) - s.reached()/2})
	}
	moves = moves.Sorted()
	if p.twoCards && pair != 0 {
		if p.acesOne {
			s.played.reset()
		}
		moves = s.withSplit(moves, pair, p)
	}
	return moves
}

// withSplit adds a split to moves, if the seat has room for another hand.
func (s *solver) withSplit(moves Moves, pair int, p position) Moves {
	s.putBack(pair)
	defer s.take(pair)
	split := s.split(pair)
	spare := s.rules.MostHands(pair) - p.hands
	if spare < 1 {
		return moves
	}
	floor := noFloor
	if p.bestOnly {
		floor = slices.DeleteFunc(slices.Clone(moves), func(m Move) bool { return m.Action == blackjack.Surrender })[0].Value
	}
	// Hands that wait are worth something either way, and share the spare places.
	value := split.value(p.waiting+2, spare-1, floor) - split.value(p.waiting, spare, noFloor)
	if math.IsInf(value, -1) {
		return moves
	}
	if p.resplitOptional && value < moves[0].Value {
		value = max(value, split.value(p.waiting+2, 0, noFloor)-split.value(p.waiting, 0, noFloor))
	}
	return append(moves, Move{blackjack.Split, value}).Sorted()
}

// noFloor is a floor that no value is below.
const noFloor = -math.MaxFloat64

func (s *solver) dealerGivenPeek() Dealer {
	d := Dealer{Totals: s.plan.outcomes(&s.shoe, s.size), Bust: 1}
	if s.rules.NoHoleCard {
		d.Blackjack = s.blackjackChance()
	}
	for i := range d.Totals {
		d.Totals[i] /= s.reached()
		d.Bust -= d.Totals[i]
	}
	d.Bust = max(d.Bust-d.Blackjack, 0)
	return d
}

func (s *solver) bustGivenPeek(h hand) float64 {
	busts := 0.0
	for value := max(ace, 22-h.hard); value <= ten; value++ {
		if count := s.shoe[value]; count > 0 {
			s.take(value)
			busts += count * s.reached()
			s.putBack(value)
		}
	}
	return busts / s.size / s.reached()
}

// endsAfterDraw returns the chances of a win and of a tie after one more card, and the
// best play from there. A hand that has doubled plays no further.
func (s *solver) endsAfterDraw(h hand, doubled bool) (wins, ties float64) {
	for value := ace; value <= min(ten, 21-h.hard); value++ {
		count := s.shoe[value]
		if count <= 0 {
			continue
		}
		s.take(value)
		win, tie := s.ends(h.with(value), doubled)
		s.putBack(value)
		wins += count * win
		ties += count * tie
	}
	return wins / s.size, ties / s.size
}

// ends is endsAfterDraw for a hand that has just had its card.
func (s *solver) ends(h hand, doubled bool) (win, tie float64) {
	if !doubled {
		if d := s.decide(h); d.hits || d.doubles {
			return s.endsAfterDraw(h, d.doubles)
		}
	}
	tie = s.dealerEndsOn(h.total())
	return (s.counted() - tie + s.standOn(h)) / 2, tie
}

// dealerEndsOn recovers a total's chance from the values of standing: one point
// more turns that total's push into a win, and the next one's loss into a push.
func (s *solver) dealerEndsOn(total int) (chance float64) {
	for end := 17; end <= total; end++ {
		chance = s.stand(end) - s.stand(end-1) - chance
	}
	return chance
}
