package history

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/narrate"
)

// Round is a round as a journal holds it.
type Round struct {
	Number int // among the account's finished rounds, from 1
	Time   time.Time
	Opening
	Moves   []Move
	Net     money.Cents // the sum of its changes to the balance
	Balance money.Cents // after its last step
	// Whole is false if a step is missing, as after a repair, or if the round was
	// called off without being played out.
	Whole bool

	key    account.Key
	staked money.Cents
	rules  rulesMemo
}

// Move is a step, with the balance that the player had for it.
type Move struct {
	Step
	Funds money.Cents
}

// Add takes the round's next record.
func (r *Round) Add(record account.Record) error {
	n := len(r.Moves)
	moves := slices.Grow(r.Moves, 1)[:n+1]
	step := &moves[n]
	if err := step.parse(record.Note, &r.rules); err != nil {
		return err
	}
	if n == 0 {
		r.key, r.Time, r.Opening, r.Whole = record.Key, record.Time, step.Opening, true
	}
	r.Whole = r.Whole && record.Key.Step == n && (step.Action != 0 || step.Opening.Bet != 0)
	r.Moves, step.Funds = moves, record.Balance-record.Change
	r.Net += record.Change
	r.Balance, r.staked = record.Balance, record.Staked
	return nil
}

func (r *Round) last() *Move { return &r.Moves[len(r.Moves)-1] }

// Teller returns a teller at the round's start.
func (r *Round) Teller() narrate.Teller { return narrate.Teller{Rules: r.Rules} }

// Replay plays the round's moves again with cards from source, and fails unless
// they are the cards that were stored. After each move it calls visit.
func (r *Round) Replay(source blackjack.Source, visit func(*blackjack.Round, []blackjack.Event)) (*blackjack.Round, error) {
	if !r.Whole {
		return nil, errors.New("some of its steps are missing")
	}
	var round *blackjack.Round
	for i, move := range r.Moves {
		var events []blackjack.Event
		var err error
		if i == 0 {
			round, events, err = blackjack.Deal(r.Rules, source, r.Seat(move.Funds))
		} else {
			round.SetFunds(0, move.Funds)
			events, err = round.Act(move.Action)
		}
		var again Step
		if again.Shown(events); err != nil || !slices.Equal(again.Cards, move.Cards) || again.Hole != move.Hole {
			return nil, fmt.Errorf("its step %d does not play as it was stored", i)
		}
		visit(round, events)
	}
	return round, nil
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
