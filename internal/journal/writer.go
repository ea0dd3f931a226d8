package journal

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// maxFollows is how often one record is written again to a journal that was replaced meanwhile.
const maxFollows = 16

// Writer appends to a journal. It is not safe for concurrent use.
type Writer struct {
	source
	size   int64
	seq    int
	buf    []byte
	failed error
	aside  string

	fs disk.FS
	// seen and ending are how the file stood, and its last bytes, after the last write.
	seen   fs.FileInfo
	ending ending
	memory memory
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
// killed writer may have left unsynced. It leaves a damaged journal untouched,
// and fails with [disk.ErrLocked] if another writer has the file open.
func Open(fsys disk.FS, path string, isCheckpoint func(text string) bool) (*Writer, []Record, error) {
	file, err := fsys.Open(path, os.O_RDWR)
	if err != nil {
		return nil, nil, disk.WriteError(path, err)
	}
	if err := disk.Claim(file); err != nil {
		_ = file.Close()
		return nil, nil, disk.WriteError(path, err)
	}
	w := &Writer{source: source{file, path}, fs: fsys, memory: memory{limit: math.MaxInt}}
	records, end, err := w.recent(isCheckpoint)
	if err == nil {
		err = w.takeOver(end)
	}
	if err != nil {
		_ = file.Close()
		return nil, nil, err
	}
	for _, record := range records {
		w.memory.add(record)
	}
	w.Remember(defaultMemory)
	return w, records, nil
}

// takeOver readies the open file for appending, and notes how it then stands.
func (w *Writer) takeOver(end tail) (err error) {
	if err := w.setAside(end); err != nil {
		return err
	}
	if err := w.resume(end); err != nil {
		return disk.WriteError(w.path, err)
	}
	if w.seen, err = w.file.Stat(); err != nil {
		return disk.ReadError(w.path, err)
	}
	w.ending, err = w.endingAt(w.size)
	return err
}

// setAside copies a torn record to a file that is named by its content. So doing it
// again after a crash makes no second copy, and a later tear does not replace it.
func (w *Writer) setAside(end tail) error {
	torn := end.torn()
	if torn == nil {
		return nil
	}
	w.aside = fmt.Sprintf("%s.torn-%d-%08x", w.path, end.seq+1, checksum(torn))
	return disk.Replace(w.fs, w.aside, torn)
}

// SetAside returns the file to which [Open] moved a torn last record, or "".
func (w *Writer) SetAside() string { return w.aside }

// resume makes the file end, durably, with its last record and a line end.
func (w *Writer) resume(end tail) error {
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
	return w.fs.SyncDir(filepath.Dir(w.path))
}

// Remember sets how many bytes of its newest records the writer holds in memory,
// to keep them if the journal is overwritten in place.
func (w *Writer) Remember(limit int) { w.memory.limit = limit }

// Append adds a record, syncs it and returns its number. The record is then in the
// file that has the journal's name. If that has become another file with the same
// records, the writer moves to it. With any other, or none, Append fails with a
// [ReplacedError].
//
// After a failed write or sync nobody knows what the disk holds, and a second
// sync may report a success that is false. So every later Append fails the same
// way, and the next [Open] finds the record whole, torn or absent.
func (w *Writer) Append(content string) (seq int, err error) {
	if w.failed != nil {
		return 0, w.failed
	}
	if err := checkText(content); err != nil {
		return 0, err
	}
	record := Record{Seq: w.seq + 1, Text: content}
	w.buf = encode(w.buf, record.Seq, content)
	w.failed = w.Verify()
	for tries := 0; w.failed == nil && w.seq < record.Seq; tries++ {
		if tries == maxFollows {
			w.failed = fault.New("%s keeps being %w", text.Safe(w.path), ErrReplaced).WithHint("pause the program that rewrites it, then start again")
		} else {
			w.failed = w.write(record)
		}
	}
	if w.failed != nil {
		return 0, w.failed
	}
	w.memory.add(record)
	return w.seq, nil
}

// write saves the record that is encoded in buf. If the journal is replaced
// meanwhile by a copy from just before, the record is still to be written.
func (w *Writer) write(record Record) error {
	if err := disk.WriteSynced(w.file, w.buf, w.size); err != nil {
		return disk.WriteError(w.path, err)
	}
	now, unmoved, err := w.look(w.size + int64(len(w.buf)))
	if err != nil {
		return err
	}
	if !unmoved {
		return w.follow(record)
	}
	w.seq++
	w.size = now.Size()
	w.seen = now
	copy(w.ending[:], w.buf[len(w.buf)-len(w.ending):])
	return nil
}

// Close closes the file. Every record is already synced, but the journal may have
// been replaced since the last, so Close does what [Writer.Verify] does.
func (w *Writer) Close() error {
	var err error
	if w.failed == nil || errors.Is(w.failed, ErrReplaced) {
		err = w.Verify()
	}
	return cmp.Or(err, disk.WriteError(w.path, w.file.Close()))
}
