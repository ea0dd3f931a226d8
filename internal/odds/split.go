package odds

import "github.com/twentyone-cli/twentyone/blackjack"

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

// hands returns how many hands the rules let this pair make.
func (s *splitting) hands() int {
	if s.pair == ace && !s.rules.ResplitAces {
		return min(s.rules.MaxHands, 2)
	}
	return s.rules.MaxHands
}

// value is that of so many hands that wait for a second card, when spare more may be made.
func (s *splitting) value(waiting, spare int) float64 {
	s.checkDepth(waiting, spare)
	return s.runs(waiting, spare, 0, 0)
}

// runs sums over the second cards to come, after so many pair cards and others.
func (s *splitting) runs(waiting, spare, pairs, others int) float64 {
	if waiting > 0 && spare > 0 {
		return s.runs(waiting+1, spare-1, pairs+1, others) + s.runs(waiting-1, spare, pairs, others+1)
	}
	sum := 0.0
	if waiting > 0 {
		sum += float64(waiting) * s.term(&s.anySecond, pairs, others)
	}
	if others > 0 {
		sum += float64(others) * s.term(&s.otherSecond, pairs, others-1)
	}
	return sum
}

func (s *splitting) term(values *[]float64, pairs, others int) float64 {
	if others > 0 {
		return s.term(values, pairs, others-1) - s.term(values, pairs+1, others-1)
	}
	for len(*values) <= pairs {
		s.addTerm()
	}
	return (*values)[pairs]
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
		if all += share; value != s.pair {
			other += share
		}
	}
	s.anySecond, s.otherSecond = append(s.anySecond, all), append(s.otherSecond, other)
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
		case s.rules.DoubleAfterSplit && s.mayDouble(h) && s.double(h) > d.value:
			move = blackjack.Double
		case d.hits:
			move = blackjack.Hit
		default:
			move = blackjack.Stand
		}
	})
	return move
}

func (s *splitting) hits(h hand) (hits bool) {
	if known := s.played.get(h.cards); known != nil {
		return known.hits
	}
	s.unsplit(h, func() { hits = s.decide(h).hits })
	return hits
}

// unsplit runs f with the shoe as it would be had h never been split.
func (s *splitting) unsplit(h hand, f func()) {
	shoe, size, gone := s.shoe, s.size, s.gone
	s.shoe, s.gone = s.base, h.cards
	for value := ace; value <= ten; value++ {
		s.shoe[value] -= float64((h.cards - one(s.pair)).count(value))
	}
	s.size = s.shoe.Size()
	f()
	s.shoe, s.size, s.gone = shoe, size, gone
}

// follow values a split hand that hits or stands as it would unsplit.
func (s *splitting) follow(h hand) float64 {
	if !s.hits(h) {
		return s.standOn(h)
	}
	if known := s.followed.get(h.cards); known != nil {
		return *known
	}
	return *s.followed.put(h.cards, s.draw(h, func(_ *solver, h hand) float64 { return s.follow(h) }))
}
