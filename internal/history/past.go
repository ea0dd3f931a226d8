package history

import (
	"iter"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// markEvery is how many records lie between two marks of an index.
const markEvery = 1024

// Past finds an account's rounds without reading all that came before them.
//
// A round's number is not in the journal: it counts the rounds before it. So an index
// in the cache folder marks that count every so often. A mark is used only while its
// bookmark fits the journal, and whatever goes wrong, the journal is read from its start.
type Past struct {
	Store *account.Store
	ID    uuid.UUID
}

// Last yields the last n finished rounds, oldest first, or all if n is 0.
func (p Past) Last(n int) iter.Seq2[*Round, error] {
	if n == 0 {
		return Rounds(p.Store.Records(p.ID))
	}
	return func(yield func(*Round, error) bool) {
		marks, finished := p.updateIndex()
		last, err := lastOf(p.roundsAfter(marks.before(finished-n+1)), n)
		if err != nil {
			last, err = lastOf(p.Last(0), n)
		}
		if err != nil {
			yield(nil, err)
			return
		}
		for _, round := range last {
			if !yield(round, nil) {
				return
			}
		}
	}
}

func lastOf(rounds iter.Seq2[*Round, error], n int) ([]*Round, error) {
	var last []*Round
	for round, err := range rounds {
		if err != nil {
			return nil, err
		}
		last = append(last[max(0, len(last)+1-n):], round)
	}
	return last, nil
}

// Find returns the finished round with that number, or the last if number is 0.
func (p Past) Find(number int) (*Round, error) {
	var start mark
	// An early round is found sooner than an index is built.
	if number == 0 || number > markEvery {
		marks, finished := p.updateIndex()
		if number != 0 {
			finished = min(finished, number)
		}
		start = marks.before(finished)
	}
	round, err := findIn(p.roundsAfter(start), number)
	if err != nil {
		round, err = findIn(p.Last(0), number)
	}
	switch {
	case err != nil:
		return nil, err
	case round == nil:
		return nil, fault.Input("this account has not finished a round yet").WithHint("play one first")
	case number != 0 && round.Number != number:
		return nil, fault.Input("there is no round %d: this account has finished %s", number, text.Count(round.Number, "round")).
			WithHint("twentyone history lists them")
	}
	return round, nil
}

// findIn returns the round with that number, or else the last, if there is any.
func findIn(rounds iter.Seq2[*Round, error], number int) (last *Round, err error) {
	for round, err := range rounds {
		if err != nil || round.Number == number {
			return round, err
		}
		last = round
	}
	return last, nil
}

// roundsAfter yields the rounds that ended after a mark.
func (p Past) roundsAfter(start mark) iter.Seq2[*Round, error] {
	return roundsAfter(start.Finished, func(yield func(account.Record, error) bool) {
		if !start.reopen(yield) {
			return
		}
		at := start.At
		p.Store.RecordsAfter(p.ID, &at)(yield)
	})
}

// updateIndex returns the index, with marks for what was played since it was last
// used, and the number of finished rounds. It is empty if the journal cannot be read.
func (p Past) updateIndex() (marks index, finished int) {
	path := p.cachePath(indexSuffix)
	stored := readIndex(path)
	marks, finished, err := p.extend(stored)
	changed := len(marks) != len(stored)
	if err != nil && len(stored) > 0 {
		marks, finished, err = p.extend(nil)
		changed = true
	}
	if err != nil {
		return nil, 0
	}
	if changed {
		_ = marks.write(path) // Where it cannot be kept, it is worked out each time.
	}
	return marks, finished
}

func (p Past) extend(marks index) (_ index, finished int, err error) {
	now := marks.at(len(marks) - 1)
	read := 0
	for record, err := range p.Store.RecordsAfter(p.ID, &now.At) {
		if err != nil {
			return nil, 0, err
		}
		if isOfRound(record) {
			now.count(record)
		}
		read++
		// A mark is smallest between rounds, but one of them may stay open for ever.
		if read >= markEvery && len(now.Open) == 0 || read >= markEvery+markEvery/8 {
			marks = marks.with(now)
			read = 0
		}
	}
	return marks, now.Finished, nil
}
