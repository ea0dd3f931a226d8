package journal

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/twentyone-cli/twentyone/internal/disk"
)

// Writer appends to a journal. It is not safe for concurrent use.
type Writer struct {
	source
	size   int64
	seq    int
	buf    []byte
	failed error
	aside  string
}

// Create makes a journal with its first record, all at once or not at all. It
// replaces any file at path.
func Create(fsys disk.FS, path, first string) error {
	if err := checkText(first); err != nil {
		return err
	}
	return disk.Replace(fsys, path, encode(nil, 1, first))
}

// Open opens a journal for appending, and returns what [Recent] would. It moves
// a torn last record to a file beside the journal, and syncs the rest, which a
// killed writer may have left unsynced. It leaves a damaged journal untouched.
func Open(fsys disk.FS, path string, isCheckpoint func(text string) bool) (*Writer, []Record, error) {
	file, err := fsys.Open(path, os.O_RDWR)
	if err != nil {
		return nil, nil, disk.WriteError(path, err)
	}
	w := &Writer{source: source{file, path}}
	records, end, err := w.recent(isCheckpoint)
	if err == nil {
		err = w.setAside(fsys, end)
	}
	if err == nil {
		err = disk.WriteError(path, w.resume(fsys, end))
	}
	if err != nil {
		_ = file.Close()
		return nil, nil, err
	}
	return w, records, nil
}

// setAside copies a torn record to a file that is named by its content. So doing it
// again after a crash makes no second copy, and a later tear does not replace it.
func (w *Writer) setAside(fsys disk.FS, end tail) error {
	torn := end.torn()
	if torn == nil {
		return nil
	}
	w.aside = fmt.Sprintf("%s.torn-%d-%08x", w.path, end.seq+1, checksum(torn))
	return disk.Replace(fsys, w.aside, torn)
}

// SetAside returns the file to which [Open] moved a torn last record, or "".
func (w *Writer) SetAside() string { return w.aside }

// resume makes the file end, durably, with its last record and a line end.
func (w *Writer) resume(fsys disk.FS, end tail) error {
	w.seq = end.seq
	w.size = end.offset + int64(end.lineEnd())
	if len(end.data) > end.lineEnd() {
		if err := w.file.Truncate(w.size); err != nil {
			return err
		}
	}
	if end.lineEnd() == 0 {
		if _, err := w.file.WriteAt([]byte("\n"), w.size); err != nil {
			return err
		}
		w.size++
	}
	if err := w.file.Sync(); err != nil {
		return err
	}
	return fsys.SyncDir(filepath.Dir(w.path))
}

// Append adds a record, syncs it and returns its number.
//
// After a failed write or sync nobody knows what the disk holds, and a second
// sync may report a success that is false. So every later Append fails the same
// way, and the next [Open] finds the record whole, torn or absent.
func (w *Writer) Append(text string) (seq int, err error) {
	if w.failed != nil {
		return 0, w.failed
	}
	if err := checkText(text); err != nil {
		return 0, err
	}
	w.buf = encode(w.buf, w.seq+1, text)
	if err := disk.WriteSynced(w.file, w.buf, w.size); err != nil {
		w.failed = disk.WriteError(w.path, err)
		return 0, w.failed
	}
	w.seq++
	w.size += int64(len(w.buf))
	return w.seq, nil
}

// Close closes the file. Every record is already synced.
func (w *Writer) Close() error { return disk.WriteError(w.path, w.file.Close()) }
