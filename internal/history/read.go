package history

import (
	"iter"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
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
	// At a shared table the round goes on after the player's own stakes are settled.
	open := record.Kind == account.KindPlay && (record.Staked > 0 || (table != "" && record.Note == ""))
	return open || r.finish(table, visit), nil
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
func Rounds(records Records) iter.Seq2[*Round, error] {
	return func(yield func(*Round, error) bool) {
		var r reader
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

// Last yields the last n finished rounds, oldest first, or all if n is 0.
func Last(records Records, n int) iter.Seq2[*Round, error] {
	if n == 0 {
		return Rounds(records)
	}
	return func(yield func(*Round, error) bool) {
		var last []*Round
		for round, err := range Rounds(records) {
			if err != nil {
				yield(nil, err)
				return
			}
			last = append(last[max(0, len(last)+1-n):], round)
		}
		for _, round := range last {
			if !yield(round, nil) {
				return
			}
		}
	}
}

// Find returns the finished round with that number, or the last if number is 0.
func Find(records Records, number int) (*Round, error) {
	var last *Round
	for round, err := range Rounds(records) {
		if err != nil || round.Number == number {
			return round, err
		}
		last = round
	}
	switch {
	case last == nil:
		return nil, fault.Input("this account has not finished a round yet").WithHint("play one first")
	case number != 0:
		return nil, fault.Input("there is no round %d: this account has finished %s", number, text.Count(last.Number, "round")).
			WithHint("twentyone history lists them")
	}
	return last, nil
}
