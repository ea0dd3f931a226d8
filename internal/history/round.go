package history

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Round is a round as a journal holds it.
type Round struct {
	Number int // among the account's finished rounds, from 1
	Time   time.Time
	Opening
	Moves   []Step      // the deal, and then one for each of the player's actions
	Net     money.Cents // the sum of its changes to the balance
	Balance money.Cents // after its last step
	// Whole is false if a step is missing, as after a repair, or if the round was
	// called off without being played out.
	Whole bool

	key    account.Key
	staked money.Cents
	rules  rulesMemo
}

// StepSeparator parts the steps of a round that are all in one note.
const StepSeparator = " | "

// Add takes the round's next record. At a table of one's own, each is a step. At
// a shared table, only the last has a note, and it holds every step.
func (r *Round) Add(record account.Record) error {
	r.key, r.Net, r.Balance, r.staked = record.Key, r.Net+record.Change, record.Balance, record.Staked
	if record.Key.Table == "" {
		return r.addStep(record.Note, record.Key.Step, record)
	}
	if record.Note == "" {
		return nil
	}
	for note := range strings.SplitSeq(record.Note, StepSeparator) {
		if err := r.addStep(note, len(r.Moves), record); err != nil {
			return err
		}
	}
	return nil
}

func (r *Round) addStep(note string, number int, record account.Record) error {
	n := len(r.Moves)
	moves := slices.Grow(r.Moves, 1)[:n+1]
	step := &moves[n]
	if err := step.parse(note, &r.rules); err != nil {
		return err
	}
	if n == 0 {
		r.Time, r.Opening, r.Whole = record.Time, step.Opening, true
	}
	r.Whole = r.Whole && number == n && (step.Action != 0 || step.Opening.Bet != 0)
	if r.Moves = moves; record.Key.Table == "" {
		step.Funds = record.Balance - record.Change
	}
	return nil
}

// Shared reports whether the round was played at a shared table.
func (r *Round) Shared() bool { return r.key.Table != "" }

// Key is that of the round's last record.
func (r *Round) Key() account.Key { return r.key }

// last is the step that sums the round up, if it has one.
func (r *Round) last() *Step {
	if len(r.Moves) == 0 {
		return new(Step)
	}
	return &r.Moves[len(r.Moves)-1]
}

// Narrator returns a narrator at the round's start.
func (r *Round) Narrator() words.Narrator {
	return words.Narrator{Rules: r.Rules, Seat: r.Place, Names: r.Names()}
}

// Replay plays the round's steps again with cards from source, and fails unless
// they are the cards that were stored. After each step it calls visit.
func (r *Round) Replay(source blackjack.Source, visit func(*blackjack.Round, []blackjack.Event)) (*blackjack.Round, error) {
	return r.ReplayWith(new(Recorder), source, visit)
}

// ReplayWith is Replay for a round that may go on under recorder's scripts.
func (r *Round) ReplayWith(recorder *Recorder, source blackjack.Source, visit func(*blackjack.Round, []blackjack.Event)) (*blackjack.Round, error) {
	if !r.Whole {
		return nil, errors.New("some of its steps are missing")
	}
	var round *blackjack.Round
	for i, move := range r.Moves {
		var events []blackjack.Event
		var err error
		if recorder.recorded = move.Rulings; i == 0 {
			round, events, err = r.Hook(recorder).Deal(r.Rules, source, r.Seats(move.Funds)...)
		} else {
			round.SetFunds(min(r.Place, len(r.Others)), move.Funds)
			events, err = round.Act(move.Action)
		}
		for j := 0; j < len(move.Then) && err == nil; j++ {
			var more []blackjack.Event
			more, err = round.Act(move.Then[j])
			events = append(events, more...)
		}
		var again Step
		if again.AddCards(events); err != nil || !slices.Equal(again.Cards, move.Cards) || again.Hole != move.Hole {
			return nil, fmt.Errorf("its step %d does not play as it was stored", i)
		}
		visit(round, events)
	}
	return round, nil
}

// Hook returns recorder's hook, or nil if the round has no scripts.
func (o Opening) Hook(recorder *Recorder) blackjack.Hook {
	if len(o.HouseRules)+len(o.SideBets) == 0 {
		return nil
	}
	return recorder.Rule
}

// Cards returns a finished round's cards in the order they were drawn.
func (r *Round) Cards() blackjack.Source {
	var cards stored
	for _, move := range r.Moves {
		cards = append(cards, move.Cards...)
		if hole := slices.Index(cards, deck.Card{}); hole >= 0 {
			cards[hole] = move.Hole
		}
	}
	return &cards
}

type stored []deck.Card

func (s *stored) Draw() (deck.Card, error) {
	if len(*s) == 0 {
		return deck.Card{}, deck.ErrEmpty
	}
	card := (*s)[0]
	*s = (*s)[1:]
	return card, nil
}
