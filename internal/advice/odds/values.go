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
	// Shoe is the unseen cards. It lacks Cards and Up, and has the hole card.
	Shoe  Shoe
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
	// that there was no blackjack, and is empty if one is certain. With no hole card
	// it includes what a blackjack takes.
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
	// HitWin and HitPush are the chances that a hit, played on well, ends in a win and in
	// equal totals, given as Play is. They are worked out only for a hand that may hit
	// and could bust.
	HitWin, HitPush float64
	// DealerBlackjack is the chance of one before any peek.
	DealerBlackjack float64
	// OriginalBetLoss is what a dealer's blackjack takes from the hand on average, at a
	// table of original bets only. It is the same whether or not the hand is raised.
	OriginalBetLoss float64
}

// Dealer is the chance of each way for the dealer to end.
type Dealer struct {
	Totals    [5]float64 // These are the chances of 17 to 21.
	Blackjack float64
	Bust      float64
}

// Evaluate prices a hand.
func Evaluate(ctx context.Context, q Question) (Values, error) {
	if err := q.check(); err != nil {
		return Values{}, err
	}
	if q.Hands > 1 && !q.Rules.DoubleAfterSplit {
		q.Rules.DoubleAnyCards = false // No hit can lead this seat to a double.
	}
	s := newSolver(ctx, q.Rules)
	defer solvers.Put(s)
	shoe := q.Shoe
	var h hand
	for _, card := range q.Cards {
		shoe[blackjack.Value(card)]++
		h = h.with(blackjack.Value(card))
	}
	s.face(blackjack.Value(q.Up), shoe)
	for _, card := range q.Cards {
		s.take(blackjack.Value(card))
	}
	v := s.evaluate(h, position{twoCards: len(q.Cards) == 2, hands: max(q.Hands, 1), waiting: q.Waiting, acesOne: q.AcesOne, resplitOptional: true})
	if s.err == nil && len(v.Play) > 0 {
		h.ace = h.ace && !q.AcesOne
		v.Dealer = s.dealerGivenPeek()
		v.Bust = s.bustGivenPeek(h)
		if _, mayHit := v.Play.Of(blackjack.Hit); mayHit && v.Bust > 0 {
			win, tie := s.endsAfterDraw(h, false)
			v.HitWin = win / s.reached()
			v.HitPush = tie / s.reached()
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
