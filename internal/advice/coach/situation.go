package coach

import (
	"context"
	"errors"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/odds"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
)

// Situation is a question of a round, with all that its player may know.
type Situation struct {
	Rules blackjack.Rules
	// Start is the cards that were left when the round was dealt.
	Start odds.Shoe
	// Round is the table. Its Seat and Hand name the hand that is asked.
	Round blackjack.View
	Legal []blackjack.Action
}

// Advise prices the legal moves, and says why one is best. It refuses rules that
// the analyzer does not model. It is safe for concurrent use.
func Advise(ctx context.Context, s Situation) (Advice, error) {
	a, err := price(ctx, s)
	if err != nil {
		return Advice{}, err
	}
	if len(a.Moves) == 0 {
		a.Why = lang.Text("Too few cards are left to work out the odds.")
		return a, nil
	}
	q := s.question()
	a.Why = reason{Situation: s, asked: q, values: a.values, ranked: a.Moves, ifPeeked: s.bestIfPeeked(ctx, q, a.values)}.String()
	return a, nil
}

// price is Advise without the reason, which can take a second analysis.
func price(ctx context.Context, s Situation) (Advice, error) {
	if len(s.Legal) == 0 {
		return Advice{}, lang.NewError("no hand waits on a decision")
	}
	if err := ruleset.CheckAnalyzable(s.Rules); err != nil {
		return Advice{}, err
	}
	a, err := s.ByChart()
	if err != nil {
		return Advice{}, err
	}
	q := s.question()
	if a.values, err = odds.Evaluate(ctx, q); err == nil {
		a.Moves, err = s.moves(ctx, q, a.values)
	}
	if err != nil && !errors.Is(err, odds.ErrThin) {
		return Advice{}, err
	}
	a.breakTie()
	return a, nil
}

// bestIfPeeked returns the move that a peek would make best, where the lack of one
// could count against a second bet. Otherwise it is zero.
func (s Situation) bestIfPeeked(ctx context.Context, q odds.Question, v odds.Values) blackjack.Action {
	raises := slices.Contains(s.Legal, blackjack.Double) || slices.Contains(s.Legal, blackjack.Split)
	if !q.Rules.NoHoleCard || q.Rules.OriginalBetsOnly || v.DealerBlackjack == 0 || !raises {
		return 0
	}
	q.Rules.NoHoleCard = false
	q.Rules.Surrender = blackjack.SurrenderNone
	peeked, err := odds.Evaluate(ctx, q)
	if moves := peeked.Play.Among(s.Legal); err == nil && len(moves) > 0 {
		return moves[0].Action
	}
	return 0
}

func (s Situation) hand() blackjack.Hand { return s.Round.Seats[s.Round.Seat].Hands[s.Round.Hand] }

func (s Situation) asksAce() bool { return slices.Contains(s.Legal, blackjack.AceOne) }

// ByChart returns the part of the advice that needs no odds.
func (s Situation) ByChart() (Advice, error) {
	chart, err := strategy.Cached(s.Rules)
	if err != nil {
		return Advice{}, err
	}
	hand := s.hand()
	up := s.Round.Dealer.Cards[0]
	hand.Total = max(hand.Total, 4) // Aces valued as 1 can make less than a chart's first row.
	a := Advice{Chart: chart.Choose(hand, up, s.Legal), Cell: strategy.CellOf(hand, up, s.Legal), Bet: hand.Bet}
	if hand.Doubled {
		a.Bet /= 2
	}
	return a, nil
}

// question puts the situation as the analyzer takes it.
func (s Situation) question() odds.Question {
	hand := s.hand()
	hands := s.Round.Seats[s.Round.Seat].Hands
	q := odds.Question{
		Rules: s.Rules, Cards: hand.Cards, Up: s.Round.Dealer.Cards[0],
		AcesOne: hand.Aces == blackjack.AceOne, Hands: len(hands),
	}
	for _, later := range hands[s.Round.Hand+1:] {
		if len(later.Cards) == 1 {
			q.Waiting++
		}
	}
	q.Shoe = strategy.Unseen(s.Rules, s.Start, s.Round)
	return q
}

// moves picks the legal answers to the question that is asked out of a hand's values.
func (s Situation) moves(ctx context.Context, q odds.Question, v odds.Values) (odds.Moves, error) {
	switch {
	case s.Round.Phase == blackjack.PhaseEarlySurrender:
		return v.EarlySurrender.Among(s.Legal), nil
	case s.Round.Phase == blackjack.PhaseInsurance:
		return v.Insurance.Among(s.Legal), nil
	case s.asksAce():
		return s.aceMoves(ctx, q, v)
	}
	return v.Play.Among(s.Legal), nil
}

// aceMoves values each answer as the hand that it leaves, played well.
func (s Situation) aceMoves(ctx context.Context, q odds.Question, soft odds.Values) (odds.Moves, error) {
	q.AcesOne = true
	hard, err := odds.Evaluate(ctx, q)
	if err != nil || len(soft.Play) == 0 || len(hard.Play) == 0 {
		return nil, err
	}
	eleven, one := s.playedOn(soft), s.playedOn(hard)
	if one < eleven+roundingError {
		one = min(one, eleven)
	}
	return odds.Moves{
		{Action: blackjack.AceEleven, Value: eleven},
		{Action: blackjack.AceLater, Value: eleven},
		{Action: blackjack.AceOne, Value: one},
	}.Sorted().Among(s.Legal), nil
}

// playedOn returns what the hand is worth with the best of the moves that it still
// has.
func (s Situation) playedOn(v odds.Values) float64 {
	stand, _ := v.Play.Of(blackjack.Stand)
	switch hand := s.hand(); {
	case hand.Doubled:
		return 2*stand + v.OriginalBetLoss // That loss is not doubled.
	case hand.Standing:
		return stand
	}
	return v.Play[0].Value
}
