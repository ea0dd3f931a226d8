package account

import (
	"fmt"
	"iter"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/journal"
)

// Bookmark is a place in an account's past, for [Store.RecordsAfter]. The zero
// Bookmark is the start. It can be stored as text.
type Bookmark struct{ place journal.Bookmark }

// MarshalText implements [encoding.TextMarshaler].
func (b Bookmark) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d %d %d %d", b.place.File, b.place.Offset, b.place.Seq, b.place.Sum), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (b *Bookmark) UnmarshalText(text []byte) error {
	_, err := fmt.Sscan(string(text), &b.place.File, &b.place.Offset, &b.place.Seq, &b.place.Sum)
	return err
}

// RecordsAfter is [Store.Records] from after a bookmark, which it moves to each
// record that it yields. It reads nothing before the bookmark. If the journal was
// since repaired, or replaced by another, it yields only an error: start again
// from the zero Bookmark.
func (s *Store) RecordsAfter(id uuid.UUID, at *Bookmark) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		seen := at.place.Seq
		for record, err := range s.decoded(id, journal.From(s.fs, s.journalPath(id), &at.place)) {
			if (err != nil || record.Seq > seen) && !yield(record, err) {
				return
			}
		}
	}
}
