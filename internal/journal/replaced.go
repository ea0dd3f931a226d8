package journal

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"math"
	"path/filepath"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// KeptMark is in the name of each file that holds the records of a replaced journal.
const KeptMark = ".kept-"

// ErrReplaced means that the file with an open journal's name no longer holds just
// the records that its writer knows, or that there is no such file.
var ErrReplaced = lang.NewError("replaced while in use")

// ReplacedError is [ErrReplaced] with what was found, and what was done.
type ReplacedError struct {
	// Gone is set if no file has the journal's name.
	Gone bool
	// Difference has the writer's records first, and the new file's second.
	Difference
	// Kept is the file that now holds the writer's records, or "" if none was needed.
	Kept string
}

func (e ReplacedError) Error() string {
	lacked := text.Count(e.OnlyFirst, "saved record")
	switch {
	case e.Gone:
		return lang.Text("moved or deleted while in use")
	case e.OnlyFirst > 0 && e.OnlySecond > 0:
		return lang.Sprintf("%s by a copy that has other records in place of %s", ErrReplaced, lacked)
	case e.OnlyFirst > 0:
		return lang.Sprintf("%s by a copy that lacks %s", ErrReplaced, lacked)
	case e.OnlySecond > 0:
		return lang.Sprintf("%s by a copy with %s", ErrReplaced, text.Count(e.OnlySecond, "newer record"))
	}
	return lang.Sprintf("%s by a damaged copy", ErrReplaced)
}

func (ReplacedError) Unwrap() error { return ErrReplaced }

// A replacement is a writer's journal beside the file that now has its name.
type replacement struct {
	// ours yields the writer's records, from the one numbered first.
	ours  iter.Seq[Record]
	first int
	old   source
	// new has no file if the name is gone.
	new source
	// failure is set if either file could not be read to its end.
	failure error
}

// theirs yields the new file's records that are numbered from first to last.
func (r *replacement) theirs(first, last int) iter.Seq[Record] {
	if r.new.file == nil {
		return slices.Values([]Record(nil))
	}
	return between(Intact(r.new.inspect(), &r.failure), first, last)
}

// compare also counts the records from before the writer's memory that the new file
// is too short to hold.
func (r *replacement) compare() Difference {
	d := Compare(r.ours, r.theirs(r.first, math.MaxInt))
	if d.OnlyFirst > 0 && r.first > 1 {
		held := 0
		for range r.theirs(1, r.first-1) {
			held++
		}
		d.OnlyFirst += max(0, r.first-1-held)
	}
	return d
}

func between(records iter.Seq[Record], first, last int) iter.Seq[Record] {
	return func(yield func(Record) bool) {
		for record := range records {
			if record.Seq >= first && record.Seq <= last && !yield(record) {
				return
			}
		}
	}
}

// refuse keeps the writer's records if the new file lacks any, and says so.
func (r *replacement) refuse(fsys disk.FS, d Difference) error {
	found := ReplacedError{Gone: r.new.file == nil, Difference: d}
	hint := lang.Text("start again to go on from what it now holds")
	_, err := fsys.List(filepath.Dir(r.old.path))
	switch {
	case errors.Is(err, fs.ErrNotExist) && disk.HasName(r.old.file):
		// Making the folder again would be in the way of moving it back.
		hint = lang.Text("its folder was moved with every record in it: move it back, or name its new place with --data")
	case d.OnlyFirst > 0:
		found.Kept, err = r.keep(fsys)
		if err != nil {
			return fault.New("%s was %w, and its records could not be kept: %w", text.Safe(r.old.path), found, err)
		}
		hint = lang.Sprintf("the saved records are kept in %s: to go on from them, copy that file to the journal's name", text.Safe(found.Kept))
		if !found.Gone {
			hint = lang.Sprintf("%s, or else just start again", hint)
		}
	}
	return fault.New("%s was %w", text.Safe(r.old.path), found).WithHint("%s", hint)
}

// keep writes the writer's records to a file beside the journal. Those from before
// its memory are taken from the new file, so that the kept one is as whole as can be.
// The file is named by its content, so it never replaces another.
func (r *replacement) keep(fsys disk.FS) (path string, err error) {
	var data, line []byte
	last := 0
	for _, records := range []iter.Seq[Record]{r.theirs(1, r.first-1), r.ours} {
		for record := range records {
			line = encode(line, record.Seq, record.Text)
			data = append(data, line...)
			last = record.Seq
		}
	}
	if r.failure != nil {
		return "", r.failure
	}
	path = fmt.Sprintf("%s%s%d-%08x", r.old.path, KeptMark, last, checksum(data))
	if err := disk.MakeDir(fsys, filepath.Dir(path)); err != nil {
		return "", err
	}
	return path, disk.Replace(fsys, path, data)
}
