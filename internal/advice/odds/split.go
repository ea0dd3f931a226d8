package odds

import (
	"math"

	"github.com/twentyone-cli/twentyone/blackjack"
)

// A split hand's play is fixed by its own cards, so the cards that the other
// hands hit do not change its expected value. Only their second cards do, by
// deciding how many hands there are. Each is a pair card or not, and
//
//	"a card that is not a pair card is gone" = "any card is" - "a pair card is"
//
// where any card being gone changes nothing. So every run of second cards comes
// down to a signed sum of one hand's values with some more pair cards gone. The
// method is Eric Farmer's.

// splitting is a split in progress. The solver's shoe lacks its hands' first cards.
type splitting struct {
	*solver
	pair int
	// base is the shoe as an unsplit hand of one pair card would leave it.
	base Shoe
	// By further pair cards gone, and times the chance of their going: a hand's
	// value over every second card, and over those that make no pair.
	anySecond, otherSecond []float64
}

// split begins with one of the pair cards in the solver's hand of cards gone,
// and the other still in its shoe.
func (s *solver) split(pair int) *splitting { return &splitting{solver: s, pair: pair, base: s.shoe} }

// value is that of so many hands that wait for a second card, when spare more may
// be made. Once that is sure to be below floor, it gives up and returns -Inf.
func (s *splitting) value(waiting, spare int, floor float64) (sum float64) {
	s.checkDepth(waiting, spare)
	var w weights
	w.runs(waiting, spare, 0, 0)
	for pairs := range w {
		if w[pairs] == (weight{}) {
			continue
		}
		if sum+s.ceiling(&w, pairs) < floor {
			return math.Inf(-1)
		}
		for len(s.anySecond) <= pairs {
			s.addTerm()
		}
		sum += w[pairs].any*s.anySecond[pairs] + w[pairs].other*s.otherSecond[pairs]
	}
	return sum
}

// ceiling is the most that the terms from so many pair cards on could add.
func (s *splitting) ceiling(w *weights, from int) (most float64) {
	chance := 1.0
	for pairs := range w {
		if pairs >= from {
			most += doubledWin * chance * (math.Abs(w[pairs].any) + math.Abs(w[pairs].other))
		}
		chance *= max(s.shoe[s.pair]-float64(1+pairs), 0) / max(s.size-float64(1+pairs), 1)
	}
	return most
}

// weights says how often each term counts, by further pair cards gone.
type weights [8]weight

type weight struct{ any, other float64 }

// runs adds each run of second cards to come, after so many pair cards and others.
func (w *weights) runs(waiting, spare, pairs, others int) {
	if waiting > 0 && spare > 0 {
		w.runs(waiting+1, spare-1, pairs+1, others)
		w.runs(waiting-1, spare, pairs, others+1)
		return
	}
	if waiting > 0 {
		w.add(weight{any: float64(waiting)}, pairs, others)
	}
	if others > 0 {
		w.add(weight{other: float64(others)}, pairs, others-1)
	}
}

func (w *weights) add(by weight, pairs, others int) {
	if others > 0 {
		w.add(by, pairs, others-1)
		w.add(weight{-by.any, -by.other}, pairs+1, others-1)
		return
	}
	w[pairs].any += by.any
	w[pairs].other += by.other
}

// addTerm values one hand with one more pair card gone than last time.
func (s *splitting) addTerm() {
	shoe, size, gone := s.shoe, s.size, s.gone
	defer func() { s.shoe, s.size, s.gone, s.lane = shoe, size, gone, ace }()
	s.lane = s.pair
	s.take(s.pair)
	chance := 1.0
	for range len(s.anySecond) {
		if chance > 0 {
			chance *= max(s.shoe[s.pair], 0) / max(s.size, 1)
			s.take(s.pair)
		}
	}
	s.followed.reset()
	var all, other float64
	for value := ace; value <= ten && chance > 0 && s.err == nil; value++ {
		if s.shoe[value] <= 0 {
			continue
		}
		share := chance * s.shoe[value] / s.size
		s.take(value)
		share *= s.playSplit(hand{}.with(s.pair).with(value))
		s.putBack(value)
		all += share
		if value != s.pair {
			other += share
		}
	}
	s.anySecond = append(s.anySecond, all)
	s.otherSecond = append(s.otherSecond, other)
}

func (s *splitting) playSplit(h hand) float64 {
	switch s.firstMove(h) {
	case blackjack.Double:
		return s.double(h)
	case blackjack.Stand:
		return s.standOn(h)
	default:
		return s.follow(h)
	}
}

// firstMove is the move that two cards would make unsplit, among those still legal.
func (s *splitting) firstMove(h hand) (move blackjack.Action) {
	if s.pair == ace && !s.rules.HitSplitAces {
		return blackjack.Stand
	}
	s.unsplit(h, func() {
		switch d := s.decide(h); {
		case s.mayDouble(h, true) && (d.doubles || s.double(h) > d.value):
			move = blackjack.Double
		case d.hits:
			move = blackjack.Hit
		default:
			move = blackjack.Stand
		}
	})
	return move
}

// laterMove is the move that a hand would make unsplit after a hit, among those still legal.
func (s *splitting) laterMove(h hand) blackjack.Action {
	var d decision
	if known := s.played.get(h.cards); known != nil {
		d = *known
	} else {
		s.unsplit(h, func() { d = s.decide(h) })
	}
	switch {
	case d.doubles && s.rules.DoubleAfterSplit:
		return blackjack.Double
	case d.hits:
		return blackjack.Hit
	default:
		return blackjack.Stand
	}
}

// unsplit runs f with the shoe as it would be had h never been split.
func (s *splitting) unsplit(h hand, f func()) {
	shoe, size, gone := s.shoe, s.size, s.gone
	s.shoe = s.base
	s.gone = h.cards
	for value := ace; value <= ten; value++ {
		s.shoe[value] -= float64((h.cards - one(s.pair)).count(value))
	}
	s.size = s.shoe.Size()
	f()
	s.shoe, s.size, s.gone = shoe, size, gone
}

// follow values a split hand that plays on as it would unsplit.
func (s *splitting) follow(h hand) float64 {
	move := s.laterMove(h)
	if move == blackjack.Stand {
		return s.standOn(h)
	}
	if known := s.followed.get(h.cards); known != nil {
		return *known
	}
	if move == blackjack.Double {
		return *s.followed.put(h.cards, s.double(h))
	}
	return *s.followed.put(h.cards, s.draw(h, func(_ *solver, h hand) float64 { return s.follow(h) }))
}
