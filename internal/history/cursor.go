package history

import (
	"encoding/json"
	"iter"
	"path/filepath"

	"github.com/twentyone-cli/twentyone/account"
	"github.com/twentyone-cli/twentyone/internal/disk"
)

// Cursor is a place among an account's rounds, for [Past.After]. The zero Cursor
// is the start. It can be stored as JSON.
type Cursor struct{ mark }

// After yields the rounds that ended after a cursor, and moves the cursor past each
// that the loop goes on from. So the round at which a loop breaks comes first the next
// time. If the journal was since repaired or replaced, it yields only an error.
func (p Past) After(c *Cursor) iter.Seq2[*Round, error] {
	return func(yield func(*Round, error) bool) {
		at := c.At
		records := func(take func(account.Record, error) bool) {
			if !c.reopen(take) {
				return
			}
			for record, err := range p.Store.RecordsAfter(p.ID, &at) {
				if !take(record, err) {
					return
				}
				c.At = at
				if isOfRound(record) {
					record.Secret = ""
					c.count(record)
				}
			}
		}
		roundsAfter(c.Finished, records)(yield)
	}
}

// reopen yields the records so far of each unfinished round, and reports whether more are wanted.
func (m mark) reopen(yield func(account.Record, error) bool) bool {
	for _, open := range m.Open {
		for _, record := range open {
			if !yield(record, nil) {
				return false
			}
		}
	}
	return true
}

// Cache is a file in the cache folder that holds one T, which was worked out from an account's journal.
type Cache[T any] struct {
	Past
	// Suffix ends the file's name. It must change whenever T or its meaning does.
	Suffix string
}

// Load returns the zero T if the file is missing or damaged.
func (c Cache[T]) Load() T {
	var value, zero T
	lines := readIndex(c.cachePath(c.Suffix))
	if len(lines) != 1 || json.Unmarshal(lines[0], &value) != nil {
		return zero
	}
	return value
}

// Save replaces the file. It is silent about failure, as what is not kept is worked out again.
func (c Cache[T]) Save(value T) {
	// A data folder that has been moved away is not made anew.
	if _, err := disk.OS.Stat(c.Store.Dir()); err != nil {
		return
	}
	if line, err := json.Marshal(value); err == nil {
		_ = index{append(line, '\n')}.write(c.cachePath(c.Suffix))
	}
}

func (p Past) cachePath(suffix string) string {
	return filepath.Join(p.Store.Dir(), "cache", p.ID.String()+suffix)
}
