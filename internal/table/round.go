package table

import (
	"slices"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Round is a round in play, with its shoe, its bots and its scripts.
// Fill in Opening, Shoe and Bots, and call [Round.Deal].
type Round struct {
	*blackjack.Round
	Opening history.Opening
	Shoe    *Shoe
	Bots    Bots
	// Events holds every event so far.
	Events []blackjack.Event

	rulings *history.Recorder
}

// Deal opens the round, under the scripts that hook runs.
func (r *Round) Deal(hook blackjack.Hook, seats []blackjack.Seat) (events []blackjack.Event, err error) {
	r.rulings = &history.Recorder{Live: hook}
	r.Round, events, err = r.Opening.Hook(r.rulings).Deal(r.Opening.Rules, r.Shoe, seats...)
	r.record(events)
	return events, err
}

// Resume plays a stored round again from a shoe, and brings back its scripts and
// its bots. The first seats are those of so many people, with their spots, and the rest are bots'.
func Resume(dataDir string, stored *history.Round, shoe *Shoe, people int) (_ *Round, err error) {
	r := &Round{Opening: stored.Opening, Shoe: shoe, rulings: new(history.Recorder)}
	r.Round, err = stored.ReplayWith(r.rulings, shoe, func(_ *blackjack.Round, events []blackjack.Event) {
		r.Events = append(r.Events, events...)
	})
	if err != nil {
		return nil, err
	}
	r.rulings.Live = resumeScripts(dataDir, stored.Opening)
	for i, other := range stored.Others[people-1:] {
		r.Bots = append(r.Bots, resumeBot(dataDir, other, stored.Rules, people+len(stored.MoreBets)+i))
	}
	r.Bots.watch(r.Events)
	return r, nil
}

// Act answers the round's question, and lets the bots see what follows.
func (r *Round) Act(action blackjack.Action) ([]blackjack.Event, error) {
	events, err := r.Round.Act(action)
	r.record(events)
	return events, err
}

func (r *Round) record(events []blackjack.Event) {
	r.Events = append(r.Events, events...)
	r.Bots.watch(events)
}

// BotMove returns the move of the bot that the round waits on, or 0 if it waits on none.
func (r *Round) BotMove() blackjack.Action {
	if len(r.Bots) == 0 || r.Over() {
		return 0
	}
	if bot := r.Bots.at(r.View().Seat); bot != nil {
		return bot.act(r.Round, r.Opening.Shoe)
	}
	return 0
}

// PlayBots plays the round on to the player's next turn, or to its end.
func (r *Round) PlayBots() (moves []blackjack.Action, events []blackjack.Event) {
	for action := r.BotMove(); action != 0; action = r.BotMove() {
		more, _ := r.Act(action) // A bot's move has been checked.
		moves = append(moves, action)
		events = append(events, more...)
	}
	return moves, events
}

// Describe fills in the cards that a step's events showed, and the rulings that
// scripts have made since the last step.
func (r *Round) Describe(step *history.Step, events []blackjack.Event) {
	step.AddCards(events)
	step.Rulings = r.rulings.Take()
}

// TakeFailures returns the errors of scripts and bots, each only once.
func (r *Round) TakeFailures() []error {
	errs := slices.Concat(r.rulings.Failures, r.Bots.takeFailures())
	r.rulings.Failures = nil
	return errs
}

// PassiveAction is the answer of a seat that cannot give one. It risks no more
// money, and takes no card.
func PassiveAction(legal []blackjack.Action) blackjack.Action {
	for _, action := range []blackjack.Action{blackjack.Decline, blackjack.AceEleven, blackjack.Stand} {
		if slices.Contains(legal, action) {
			return action
		}
	}
	return legal[0]
}

// BalanceChange adds up what events did to a seat's balance.
func BalanceChange(seat int, events []blackjack.Event) (sum money.Cents) {
	for _, e := range events {
		if e.Seat == seat {
			sum += e.Change
		}
	}
	return sum
}

// OwnChange adds up what events did to the balance of the player whose round it is.
func (r *Round) OwnChange(events []blackjack.Event) (sum money.Cents) {
	for spot := range r.Opening.Spots() {
		sum += BalanceChange(r.Opening.Place+spot, events)
	}
	return sum
}

// ErrRoundInPlay refuses a bet before the last one is settled.
var ErrRoundInPlay error = fault.Input("a round is already in play").WithHint("finish it before the next bet")

// NoRoundError refuses an action that is tried between rounds.
func NoRoundError(action blackjack.Action) error {
	return fault.Input("%s is %w: no round is in play", words.Move(action), blackjack.ErrIllegal).WithHint("place a bet first")
}
