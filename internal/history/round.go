package history

import (
	"slices"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Round is a round as a journal holds it.
type Round struct {
	// Number counts the account's finished rounds, from 1.
	Number int
	Time   time.Time
	Opening
	// Moves holds the deal, and then a step for each of the player's actions.
	Moves []Step
	// Net is the sum of the round's changes to the balance.
	Net money.Cents
	// Balance is as it was after the round's last step.
	Balance money.Cents
	// Whole is false if a step is missing, as after a repair, or if the round was
	// called off without being played out.
	Whole bool
	// Returned is the stake that was given back because the round no longer existed.
	Returned money.Cents

	key    account.Key
	staked money.Cents
	rules  rulesCache
}

// StepSeparator parts the steps of a round that are all in one note.
const StepSeparator = " | "

// Add takes the round's next record. At a table of one's own, each is a step. At
// a shared table, only the last has a note, and it holds every step.
func (r *Round) Add(record account.Record) error {
	r.key = record.Key
	r.Net += record.Change
	r.Balance = record.Balance
	r.staked = record.Staked
	if record.Key.Table == "" {
		return r.addStep(record.Note, record.Key.Step, record)
	}
	if len(r.Moves) == 0 {
		// These stand if the note that would give them never comes.
		r.Time = record.Time
		r.Table = record.Key.Table
	}
	if record.Kind == account.KindReturn {
		r.Returned = record.Change
		r.Whole = false
		r.staked = 0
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
		r.Time = record.Time
		r.Opening = step.Opening
		r.Whole = true
	}
	r.Whole = r.Whole && number == n && (step.Action != 0 || step.Opening.Bet != 0)
	r.Moves = moves
	if record.Key.Table == "" {
		step.Funds = record.Balance - record.Change
	}
	return nil
}

// Shared reports whether the round was played at a shared table.
func (r *Round) Shared() bool { return r.key.Table != "" }

// Key is the key of the round's last record.
func (r *Round) Key() account.Key { return r.key }

// last is the step that sums the round up, if it has one.
func (r *Round) last() *Step {
	if len(r.Moves) == 0 {
		return new(Step)
	}
	return &r.Moves[len(r.Moves)-1]
}

// Narrator returns a narrator at the round's start.
func (o Opening) Narrator() words.Narrator {
	return words.Narrator{Rules: o.Rules, Seat: o.Place, Names: o.Names()}
}
