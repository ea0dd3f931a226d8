package journal

import (
	"bytes"
	"errors"
	"io"
	"os"
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/internal/disk"
)

const backwardChunk = 8 << 10

// Recent returns the end of a journal, oldest first: from the newest record
// whose text isCheckpoint accepts, or else from the first. It reads no further
// back than that.
func Recent(fsys disk.FS, path string, isCheckpoint func(text string) bool) ([]Record, error) {
	file, err := fsys.Open(path, os.O_RDONLY)
	if err != nil {
		return nil, disk.ReadError(path, err)
	}
	defer func() { _ = file.Close() }()
	records, _, err := source{file, path}.recent(isCheckpoint)
	return records, err
}

// source is an open journal.
type source struct {
	file disk.File
	path string
}

func (s source) recent(isCheckpoint func(string) bool) ([]Record, tail, error) {
	end, err := s.tail()
	var records []Record
	if err == nil {
		records, err = s.recordsBefore(end, isCheckpoint)
	}
	if errors.Is(err, ErrDamaged) {
		err = s.locateDamage()
	}
	return records, end, err
}

// recordsBefore reads back from the tail to a checkpoint. Like tail, it reports damage
// as a bare ErrDamaged: only reading from the start can tell which line it is on.
func (s source) recordsBefore(end tail, isCheckpoint func(string) bool) ([]Record, error) {
	var records []Record
	lines := backward{source: s, offset: end.offset}
	for want := end.seq; ; want-- {
		line, _, err := lines.previous()
		if err != nil {
			return nil, err
		}
		seq, content, ok := decode(bytes.TrimSuffix(line, []byte("\r")))
		if !ok || seq != want || (seq == 1) != lines.done {
			return nil, ErrDamaged
		}
		record := Record{Seq: seq, Text: string(content)}
		records = append(records, record)
		if lines.done || isCheckpoint(record.Text) {
			slices.Reverse(records)
			return records, nil
		}
	}
}

// tail finds the last intact record and what follows it.
func (s source) tail() (tail, error) {
	end, err := s.findTail()
	if errors.Is(err, ErrDamaged) {
		// A writer may have put new records in place of a torn one between
		// two of our reads. Real damage is still there on a second look.
		return s.findTail()
	}
	return end, err
}

func (s source) findTail() (tail, error) {
	info, err := s.file.Stat()
	if err != nil {
		return tail{}, disk.ReadError(s.path, err)
	}
	size := info.Size()
	for lines := (backward{source: s, offset: size}); !lines.done && size-lines.offset < 4*maxLine; {
		line, offset, err := lines.previous()
		if err != nil {
			return tail{}, err
		}
		if seq, length := intactPrefix(line); seq > 0 {
			return s.readTail(seq, offset+int64(length), size)
		}
	}
	return tail{}, ErrDamaged
}

func (s source) readTail(seq int, offset, size int64) (tail, error) {
	end := tail{offset: offset, data: make([]byte, size-offset), seq: seq}
	if err := s.readAt(end.data, offset); err != nil {
		return tail{}, err
	}
	if end.damaged() {
		return tail{}, ErrDamaged
	}
	return end, nil
}

// readAt leaves zeros for what is past the end of the file: a writer may have
// cut off a torn record since a reader measured it.
func (s source) readAt(buf []byte, offset int64) error {
	if _, err := s.file.ReadAt(buf, offset); !errors.Is(err, io.EOF) {
		return disk.ReadError(s.path, err)
	}
	return nil
}

// backward reads lines from the last to the first.
type backward struct {
	source
	// buf has been read and not yet returned. It starts at offset in the file.
	buf    []byte
	offset int64
	// done is set once the first line has been returned.
	done bool
}

// previous returns a line without its "\n", and where it starts.
func (b *backward) previous() (line []byte, offset int64, err error) {
	for {
		if i := bytes.LastIndexByte(b.buf, '\n'); i >= 0 {
			line, b.buf = b.buf[i+1:], b.buf[:i]
			return line, b.offset + int64(i) + 1, nil
		}
		if b.offset == 0 {
			line = bytes.TrimPrefix(b.buf, []byte(disk.BOM))
			b.done = true
			return line, int64(len(b.buf) - len(line)), nil
		}
		if err := b.fill(); err != nil {
			return nil, 0, err
		}
	}
}

func (b *backward) fill() error {
	if len(b.buf) > 2*maxLine {
		return ErrDamaged
	}
	size := min(b.offset, backwardChunk)
	b.offset -= size
	chunk := make([]byte, size, int(size)+len(b.buf))
	err := b.readAt(chunk, b.offset)
	b.buf = append(chunk, b.buf...)
	return err
}

// settledTail is tail without a record that is being written. A real tear is still
// there, unchanged, a moment later.
func (s source) settledTail() (tail, error) {
	end, err := s.tail()
	if err != nil || end.torn() == nil {
		return end, err
	}
	time.Sleep(appendTime)
	later, err := s.tail()
	if err == nil && (later.offset != end.offset || !bytes.Equal(later.data, end.data)) {
		later.data = nil
	}
	return later, err
}

// appendTime is how long a writer gets to finish a record that looks torn.
const appendTime = 25 * time.Millisecond
