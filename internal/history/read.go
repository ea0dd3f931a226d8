package history

import (
	"iter"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
)

// Records is an account's past, as [account.Store.Records] yields it.
type Records = iter.Seq2[account.Record, error]

// reader gathers records into rounds. Rounds at different tables may overlap.
type reader struct {
	// open holds the unfinished round of each table.
	open     map[string]*Round
	finished int
	// spare is a round that nobody needs any more, whose memory may hold the next.
	spare *Round
}

// isOfRound reports whether a record is part of a round.
func isOfRound(record account.Record) bool {
	return record.Kind == account.KindPlay || record.Kind == account.KindReturn
}

// take adds a record of a round, and shows visit the round that it finishes, if any.
// A round whose end a repair lost is finished when the next one starts.
func (r *reader) take(record account.Record, visit func(*Round) bool) (more bool, err error) {
	if r.open == nil {
		r.open = map[string]*Round{}
	}
	table := record.Key.Table
	round := r.open[table]
	if round != nil && round.key.Round != record.Key.Round {
		round.Whole = false
		if !r.finish(table, visit) {
			return false, nil
		}
		round = nil
	}
	if round == nil {
		round = r.newRound()
		r.open[table] = round
	}
	if err := round.Add(record); err != nil {
		return false, fault.New("line %d of the journal: %w", record.Seq, err).
			WithHint("a newer twentyone may have written it: try the latest release")
	}
	return !endsRound(record) || r.finish(table, visit), nil
}

// endsRound reports whether a record is its round's last. At a shared table the
// round goes on after the player's own stakes are settled.
func endsRound(record account.Record) bool {
	return record.Kind != account.KindPlay || (record.Staked == 0 && (record.Key.Table == "" || record.Note != ""))
}

func (r *reader) newRound() *Round {
	round := r.spare
	r.spare = nil
	if round == nil {
		return new(Round)
	}
	*round = Round{Moves: round.Moves[:0], rules: round.rules}
	return round
}

func (r *reader) finish(table string, visit func(*Round) bool) bool {
	round := r.open[table]
	delete(r.open, table)
	r.finished++
	round.Number = r.finished
	return visit(round)
}

// Rounds yields the finished rounds, oldest first. An error is the last thing it yields.
func Rounds(records Records) iter.Seq2[*Round, error] { return roundsAfter(0, records) }

// roundsAfter is Rounds for records that come after so many finished rounds.
func roundsAfter(finished int, records Records) iter.Seq2[*Round, error] {
	return func(yield func(*Round, error) bool) {
		r := reader{finished: finished}
		visit := func(round *Round) bool { return yield(round, nil) }
		for record, err := range records {
			more := true
			if err == nil && isOfRound(record) {
				more, err = r.take(record, visit)
			}
			if err != nil {
				yield(nil, err)
			}
			if err != nil || !more {
				return
			}
		}
	}
}
