package challenge

import (
	"context"
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/coach"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
)

// Result sets an attempt's skill apart from its luck. It covers the finished rounds.
type Result struct {
	Progress
	// History has the rounds, numbered from 1.
	History []*history.Round
	// Decisions counts the player's moves, and Mistakes has the wrong ones, in order.
	Decisions int
	Mistakes  []Mistake
	// MistakesCost is what the mistakes cost on average, by the coach's values.
	MistakesCost money.Cents
	// Net is what the rounds made. PerfectNet is what the same bets would have made
	// on the same cards with no mistake, which luck can make the smaller. Perfect play
	// has chips of its own: it bets no more than it has, and stops when they are gone.
	Net, PerfectNet money.Cents
}

// Mistake is a move that was worse than the chart's.
type Mistake struct {
	coach.Mistake
	Round *history.Round
	// Decision is its index in what [coach.Decisions] returns for Round. So it is Round.Moves[Decision+1].
	Decision int
}

// Right counts the decisions that were no mistake.
func (r Result) Right() int { return r.Decisions - len(r.Mistakes) }

// RightPercent is the share of right decisions, rounded down, so that only play with no mistake has 100.
func (r Result) RightPercent() int {
	if r.Decisions == 0 {
		return 100
	}
	return 100 * r.Right() / r.Decisions
}

// Result prices the decisions of the finished rounds, which takes a moment.
func (a *Attempt) Result(ctx context.Context) (Result, error) {
	result := Result{Progress: a.Progress(), History: slices.Clone(a.rounds)}
	for _, round := range a.rounds {
		if err := result.add(ctx, round); err != nil {
			return Result{}, err
		}
	}
	return result, nil
}

func (r *Result) add(ctx context.Context, round *history.Round) error {
	decisions, err := coach.Decisions(ctx, round)
	if err != nil {
		return err
	}
	before := len(r.Mistakes)
	for i, decision := range decisions {
		if m, wrong := coach.MistakeOf(decision.Advice, decision.Chosen); wrong {
			r.Mistakes = append(r.Mistakes, Mistake{Mistake: m, Round: round, Decision: i})
			r.MistakesCost += m.Cost
		}
	}
	right := len(decisions)
	if len(r.Mistakes) > before {
		right = r.Mistakes[before].Decision
	}
	perfect, err := perfectNet(ctx, r.Code, round, right, StartingChips+r.PerfectNet)
	r.Decisions += len(decisions)
	r.Net += round.Net
	r.PerfectNet += perfect
	return err
}

// perfectNet plays a round again on perfect play's own chips, with as much of the bet as
// they cover. It makes the player's first so many moves, which were right, for as long
// as both have the same choices, and from there the coach's best.
func perfectNet(ctx context.Context, code Code, played *history.Round, right int, chips money.Cents) (money.Cents, error) {
	bet := min(played.Bet, chips-chips%blackjack.BetStep)
	if bet == 0 {
		return 0, nil
	}
	theirs, err := dealAgain(code, played, played.Bet, played.Moves[0].Funds)
	if err != nil {
		return 0, err
	}
	round, err := dealAgain(code, played, bet, chips)
	for i := 0; i < right && err == nil && slices.Equal(round.Legal(), theirs.Legal()); i++ {
		action := played.Moves[i+1].Action
		if _, err = theirs.Act(action); err == nil {
			_, err = round.Act(action)
		}
	}
	for err == nil && !round.Over() {
		var advice coach.Advice
		advice, err = coach.Advise(ctx, coach.Situation{Rules: played.Rules, Start: played.Shoe, Round: round.View(), Legal: round.Legal()})
		if err == nil {
			_, err = round.Act(advice.Best())
		}
	}
	if err != nil {
		return 0, err
	}
	return round.View().Seats[0].Net, nil
}

// dealAgain opens a round that was played, for a bet out of so many chips.
func dealAgain(code Code, played *history.Round, bet, chips money.Cents) (*blackjack.Round, error) {
	shoe, err := code.shoe(played.Number)
	if err != nil {
		return nil, err
	}
	opening := played.Opening
	opening.Bet = bet
	round, _, err := blackjack.Deal(played.Rules, shoe, opening.Seats(chips)...)
	return round, err
}
