package odds

import (
	"math"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// position is what, beside its cards, decides a hand's moves.
type position struct {
	two            bool // it has two cards
	hands, waiting int
	acesOne        bool
	// lenient values a split that is a mistake without forcing a resplit.
	lenient bool
	// bestOnly may leave out a split that is worse than playing the hand as it is.
	bestOnly bool
}

func (p position) first() bool { return p.two && p.hands == 1 }

// evaluate needs h's cards, and no others, to be gone from the shoe.
func (s *solver) evaluate(h hand, p position) Values {
	if s.size < 1 {
		s.runOut()
	}
	chance := s.blackjackChance()
	v := Values{DealerBlackjack: chance}
	natural := p.first() && h.total() == 21
	beforePeek := s.rules.Surrender == blackjack.SurrenderEarly && !s.rules.NoHoleCard && (s.up == ace || s.up == ten)

	const unit = 1000
	payout := float64(s.rules.Payout.On(unit)) / unit
	moves := Moves{{blackjack.Stand, payout * (1 - chance)}}
	if !natural {
		moves = s.moves(h, p, beforePeek)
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
	if counted := s.counted(); counted > 0 {
		for _, move := range moves {
			v.Play = append(v.Play, Move{move.Action, move.Value / counted})
		}
	}
	return v
}

func (s *solver) moves(h hand, p position, surrenderIsPast bool) Moves {
	pair := pairOf(h)
	oneCard := p.hands > 1 && p.two && pair == ace && !s.rules.HitSplitAces // other split aces are never asked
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
	if p.two && !oneCard && s.mayDouble(played, p.hands > 1) {
		moves = append(moves, Move{blackjack.Double, s.double(played)})
	}
	if p.first() && s.rules.Surrender != blackjack.SurrenderNone && !surrenderIsPast {
		moves = append(moves, Move{blackjack.Surrender, -s.counted() / 2})
	}
	if moves = moves.Sorted(); p.two && pair != 0 {
		if p.acesOne {
			s.played.reset()
		}
		moves = s.withSplit(moves, pair, p)
	}
	return moves
}

func pairOf(h hand) int {
	if value := h.hard / 2; value >= ace && value <= ten && h.cards == 2*one(value) {
		return value
	}
	return 0
}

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
	if p.lenient && value < moves[0].Value {
		value = max(value, split.value(p.waiting+2, 0, noFloor)-split.value(p.waiting, 0, noFloor))
	}
	return append(moves, Move{blackjack.Split, value}).Sorted()
}

const noFloor = -math.MaxFloat64
