package challenge

import (
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/history"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/table"
)

// ErrFinished refuses a bet after a challenge's last round.
var ErrFinished error = fault.Input("the challenge is finished").WithHint("open it again for a replay, or try another code")

// Attempt is one go at a challenge, as far as it has been played.
type Attempt struct {
	code   Code
	replay bool
	// filed is set if the attempt was read from a file.
	filed bool
	// chips does not include what is staked.
	chips money.Cents
	// rounds are the finished ones.
	rounds []*history.Round
	// round is the open round, or else the last one, and noted is its saved steps.
	round *table.Round
	noted *history.Round
}

// Progress is how an attempt stands.
type Progress struct {
	Code Code
	// Round is the one in play, or else the next, from 1. In a finished attempt it is
	// the last that was played. Stage is its stage, from 1.
	Round, Stage int
	// Played counts the finished rounds.
	Played int
	// Chips are those after the last finished round, so they hold any open round's stakes.
	Chips money.Cents
	// GoldChance is the chance, from 0 to 1, of ending with gold from Chips, with the
	// best bets for it and the chart's play.
	GoldChance float64
	// Medal is NoMedal until the attempt is finished.
	Medal Medal
	// Started is set once a card has been dealt.
	Started, Finished bool
	// Replay is set if the account had finished the code before, so that this attempt does not count.
	Replay bool
}

func newAttempt(code Code, replay bool) *Attempt {
	return &Attempt{code: code, replay: replay, chips: StartingChips}
}

// Progress says how the attempt stands.
func (a *Attempt) Progress() Progress {
	p := Progress{
		Code: a.code, Round: a.number(), Stage: StageOf(a.number()), Played: len(a.rounds), Chips: a.settledChips(),
		Started: a.round != nil, Finished: a.finished(), Replay: a.replay,
	}
	if p.Finished {
		p.Medal = MedalFor(p.Chips)
	}
	switch {
	case p.Medal == Gold:
		p.GoldChance = 1
	case !p.Finished:
		p.GoldChance = goldChances[a.code.ruleSet()]().from(p.Played, p.Chips)
	}
	return p
}

func (a *Attempt) settledChips() money.Cents {
	if len(a.rounds) == 0 {
		return StartingChips
	}
	return a.rounds[len(a.rounds)-1].Balance
}

func (a *Attempt) open() bool { return a.round != nil && !a.round.Over() }

func (a *Attempt) finished() bool {
	return len(a.rounds) == Rounds || a.settledChips() < blackjack.BetStep
}

// number is that of the open round, or else of the next, or else of the last.
func (a *Attempt) number() int {
	if a.finished() {
		return len(a.rounds)
	}
	return len(a.rounds) + 1
}

func (a *Attempt) checkBet(bet money.Cents) error {
	switch {
	case a.open():
		return fault.Input("a round is already in play").WithHint("finish it before the next bet")
	case a.finished():
		return ErrFinished
	}
	limits := limitsFor(a.number(), a.chips)
	if most := limits.Most(a.chips); bet > a.chips {
		return fault.Input("cannot bet %s: the chips do not cover it", bet.Short()).WithHint("bet at most %s", most.Short())
	}
	return limits.Check(bet, a.chips)
}

func (a *Attempt) checkAction(action blackjack.Action) error {
	if !a.open() {
		return table.NoRoundError(action)
	}
	return a.round.Check(action)
}

// A move is a step that the engine has played, and that has yet to be kept.
type move struct {
	record
	round  *table.Round
	events []blackjack.Event
}

// deal plays the opening of the next round.
func (a *Attempt) deal(bet money.Cents, aces blackjack.AceMode) (move, error) {
	if err := a.checkBet(bet); err != nil {
		return move{}, err
	}
	shoe, err := a.code.shoe(a.number())
	if err != nil {
		return move{}, err
	}
	opening := history.Opening{Bet: bet, Table: tableName, Rules: a.code.Rules(), Aces: aces, Shoe: shoe.Unseen(), Sitting: 1}
	round := &table.Round{Opening: opening, Shoe: shoe}
	events, err := round.Deal(nil, opening.Seats(a.chips))
	if err != nil {
		return move{}, err
	}
	return a.describe(round, history.Step{Opening: opening}, events), nil
}

// act plays an answer to the open round's question.
func (a *Attempt) act(action blackjack.Action) (move, error) {
	if err := a.checkAction(action); err != nil {
		return move{}, err
	}
	events, err := a.round.Act(action)
	if err != nil {
		return move{}, err
	}
	return a.describe(a.round, history.Step{Action: action}, events), nil
}

func (a *Attempt) describe(round *table.Round, step history.Step, events []blackjack.Event) move {
	round.Describe(&step, events)
	r := record{round: a.number(), chips: a.chips + round.OwnChange(events), state: roundOpen, step: step}
	if round.Over() {
		r.step.SetResult(round.View().Seats...)
		r.state = roundOver
		if r.round == Rounds || r.chips < blackjack.BetStep {
			r.state = challengeOver
		}
	}
	return move{record: r, round: round, events: events}
}

// keep moves the attempt on by a move that was saved at a time.
func (a *Attempt) keep(m move, at time.Time) error {
	if m.round != a.round {
		a.round = m.round
		a.noted = &history.Round{Number: m.record.round}
	}
	key := account.Key{Round: m.record.round, Step: len(a.noted.Moves)}
	posting := account.Posting{Key: key, Change: m.chips - a.chips, Staked: m.round.View().Seats[0].Staked, Note: m.step.Note()}
	if err := a.noted.Add(account.Record{Time: at, Kind: account.KindPlay, Balance: m.chips, Posting: posting}); err != nil {
		return err
	}
	a.chips = m.chips
	if m.round.Over() {
		a.rounds = append(a.rounds, a.noted)
	}
	return nil
}
