package journal

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"slices"
	"syscall"
	"time"

	"github.com/twentyone-cli/twentyone/internal/disk"
)

// An ending is the last bytes of a record's line, which hold its checksum.
type ending [trailerLen + len("\r\n")]byte

func (s source) endingAt(size int64) (found ending, err error) {
	err = s.readAt(found[:], size-int64(len(found)))
	return found, err
}

// Verify does what [Writer.Append] does about a replaced journal, and adds nothing.
func (w *Writer) Verify() error {
	if w.failed != nil {
		return w.failed
	}
	now, unmoved, err := w.look(w.size)
	if err == nil && (!unmoved || !now.ModTime().Equal(w.seen.ModTime())) {
		err = w.follow(Record{})
	}
	w.failed = err
	return err
}

// look reports whether the journal's name still means the open file, at this size
// and with the last record in its place.
func (w *Writer) look(size int64) (now fs.FileInfo, unmoved bool, err error) {
	now, err = w.fs.Stat(w.path)
	if isGone(err) {
		return nil, false, nil
	}
	if err != nil || !disk.SameFile(now, w.seen) || now.Size() != size {
		return now, false, disk.ReadError(w.path, err)
	}
	found, err := w.endingAt(w.size)
	return now, found == w.ending, err
}

func isGone(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) }

// follow moves to the file that now has the journal's name, if that has the same
// records, with or without the one that is being written.
func (w *Writer) follow(pending Record) error {
	if _, err := w.fs.Stat(w.path); isGone(err) {
		time.Sleep(appendTime) // Some programs move a file away just before they put the new one there.
	}
	r, err := w.replacement()
	if err != nil {
		return err
	}
	if r.new.file == nil {
		return r.refuse(w.fs, r.compare())
	}
	defer func() { _ = r.new.file.Close() }()
	d := r.compare()
	newest, end, err := r.new.recent(func(string) bool { return true })
	if errors.Is(err, ErrDamaged) {
		return r.refuse(w.fs, d)
	}
	if err := cmp.Or(err, r.failure); err != nil {
		return err
	}
	if d != (Difference{}) && (d != Difference{OnlySecond: 1} || newest[0] != pending) {
		return r.refuse(w.fs, d)
	}
	opened, err := r.new.file.Stat()
	if err != nil {
		return disk.ReadError(w.path, err)
	}
	if !disk.SameFile(opened, w.seen) {
		if err := disk.Claim(r.new.file); err != nil {
			return disk.WriteError(w.path, err)
		}
		w.file, r.new.file = r.new.file, w.file // So it is the old one that is closed.
	}
	return w.takeOver(end)
}

// replacement opens the file that has the journal's name. The writer's own records
// come from the old file, unless that has been changed too.
func (w *Writer) replacement() (*replacement, error) {
	r := &replacement{old: w.source, ours: slices.Values(w.memory.records), first: w.memory.records[0].Seq}
	file, err := w.fs.Open(w.path, os.O_RDWR)
	if err != nil && !isGone(err) {
		// A copy that cannot be written to must not cost the records that it lacks.
		file, err = w.fs.Open(w.path, os.O_RDONLY)
	}
	if err == nil {
		r.new = source{file, w.path}
	} else if !isGone(err) {
		return nil, disk.ReadError(w.path, err)
	}
	held := between(Intact(w.inspect(), &r.failure), r.first, w.seq)
	if Compare(r.ours, held) == (Difference{}) {
		r.ours = between(Intact(w.inspect(), &r.failure), 1, w.seq)
		r.first = 1
	}
	return r, nil
}
