package odds

import (
	"cmp"
	"context"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Move is an action, and what it is worth.
type Move struct {
	Action blackjack.Action
	Value  float64
}

// Moves are the answers to one question, best first.
type Moves []Move

// Of returns the value of an action, if it is among the moves.
func (m Moves) Of(action blackjack.Action) (value float64, ok bool) {
	if i := slices.IndexFunc(m, func(move Move) bool { return move.Action == action }); i >= 0 {
		return m[i].Value, true
	}
	return 0, false
}

// Among returns the moves that are in legal.
func (m Moves) Among(legal []blackjack.Action) Moves {
	return slices.DeleteFunc(slices.Clone(m), func(move Move) bool { return !slices.Contains(legal, move.Action) })
}

// Sorted puts the moves in order, best first. Equal ones keep their order.
func (m Moves) Sorted() Moves {
	slices.SortStableFunc(m, func(a, b Move) int { return cmp.Compare(b.Value, a.Value) })
	return m
}

// Question is a hand that waits on its player.
type Question struct {
	Rules blackjack.Rules
	Shoe  Shoe // unseen, so without Cards and Up, but with the hole card
	Cards []deck.Card
	Up    deck.Card
	// AcesOne means that the player has chosen to count the hand's aces as 1.
	AcesOne bool
	// After a split: how many hands the seat has, and how many of them, after
	// this one, wait for their second card.
	Hands, Waiting int
}

// Values is what a hand's choices are worth.
type Values struct {
	// Play has each move that the rules allow. Where the dealer peeks, it is given
	// that there was no blackjack, and is empty if one is certain.
	Play Moves
	// EarlySurrender has surrender and decline, if they are offered before a peek.
	EarlySurrender Moves
	// Insurance has the offer and decline, for two cards against an ace. Even money
	// is valued with its hand, and insurance as a bet of its own.
	Insurance Moves
	// Dealer is how the dealer would end up if the hand stood, given as Play is.
	Dealer Dealer
	// Bust is the chance that one more card busts the hand, given as Play is.
	Bust float64
	// HitPush is the chance that a hit, played on well, ends in a push, given as Play
	// is. It is worked out only for a hand that may hit and could bust.
	HitPush float64
	// DealerBlackjack is the chance of one before any peek.
	DealerBlackjack float64
}

// Dealer is the chance of each way for the dealer to end.
type Dealer struct {
	Totals    [5]float64 // 17 to 21
	Blackjack float64
	Bust      float64
}

// Evaluate prices a hand.
func Evaluate(ctx context.Context, q Question) (Values, error) {
	if err := q.check(); err != nil {
		return Values{}, err
	}
	s := newSolver(ctx, q.Rules)
	defer solvers.Put(s)
	shoe, h := q.Shoe, hand{}
	for _, card := range q.Cards {
		shoe[blackjack.Value(card)]++
		h = h.with(blackjack.Value(card))
	}
	s.face(blackjack.Value(q.Up), shoe)
	for _, card := range q.Cards {
		s.take(blackjack.Value(card))
	}
	v := s.evaluate(h, position{two: len(q.Cards) == 2, hands: max(q.Hands, 1), waiting: q.Waiting, acesOne: q.AcesOne, lenient: true})
	if s.err == nil && len(v.Play) > 0 {
		h.ace = h.ace && !q.AcesOne
		v.Dealer, v.Bust = s.dealerGivenPeek(), s.bustGivenPeek(h)
		if _, mayHit := v.Play.Of(blackjack.Hit); mayHit && v.Bust > 0 {
			v.HitPush = s.pushAfterHit(h) / s.counted()
		}
	}
	return v, s.err
}

func (q Question) check() error {
	total, _ := blackjack.Total(q.Cards)
	switch {
	case len(q.Cards) < 2:
		return fault.Input("a hand has at least two cards").WithHint(`name them all, as in "10 6"`)
	case total > 21:
		return fault.Input("a hand of %d is bust, and has no decision left", total).WithHint("leave out the card that bust it")
	case blackjack.Value(q.Up) == 0:
		return fault.Input("the dealer's up card is missing")
	}
	return ruleset.CheckAnalyzable(q.Rules)
}

func (s *solver) dealerGivenPeek() Dealer {
	d := Dealer{Totals: s.plan.outcomes(&s.shoe, s.size), Bust: 1}
	if s.rules.NoHoleCard {
		d.Blackjack = s.blackjackChance()
	}
	for i := range d.Totals {
		d.Totals[i] /= s.counted()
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
			busts += count * s.counted()
			s.putBack(value)
		}
	}
	return busts / s.size / s.counted()
}

func (s *solver) pushAfterHit(h hand) float64 {
	pushes := 0.0
	for value := ace; value <= min(ten, 21-h.hard); value++ {
		count := s.shoe[value]
		if count <= 0 {
			continue
		}
		s.take(value)
		if next := h.with(value); s.decide(next).hits {
			pushes += count * s.pushAfterHit(next)
		} else {
			pushes += count * s.dealerEndsOn(next.total())
		}
		s.putBack(value)
	}
	return pushes / s.size
}

// dealerEndsOn recovers a total's chance from the values of standing: one point
// more turns that total's push into a win, and the next one's loss into a push.
func (s *solver) dealerEndsOn(total int) (chance float64) {
	for end := 17; end <= total; end++ {
		chance = s.stand(end) - s.stand(end-1) - chance
	}
	return chance
}
