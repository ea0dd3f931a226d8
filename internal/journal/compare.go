package journal

import (
	"iter"
)

// Difference is how two copies of a journal stand to each other.
type Difference struct {
	// OnlyFirst and OnlySecond count the records that the other copy lacks.
	OnlyFirst, OnlySecond int
}

// Compare matches two copies' records by number and text, in flat memory.
func Compare(first, second iter.Seq[Record]) Difference {
	next, stop := iter.Pull(second)
	defer stop()
	var d Difference
	other, more := next()
	for record := range first {
		for ; more && other.Seq < record.Seq; other, more = next() {
			d.OnlySecond++
		}
		if more && other == record {
			other, more = next()
		} else {
			d.OnlyFirst++
		}
	}
	for ; more; _, more = next() {
		d.OnlySecond++
	}
	return d
}

// Intact yields the records among pieces. If reading fails, it ends and sets *failure.
func Intact(pieces iter.Seq2[Piece, error], failure *error) iter.Seq[Record] {
	return func(yield func(Record) bool) {
		for piece, err := range pieces {
			if err != nil {
				*failure = err
				return
			}
			if piece.Fault == "" && !yield(piece.Record) {
				return
			}
		}
	}
}
