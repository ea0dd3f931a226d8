package journal

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"os"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// ErrBookmark means that a bookmark is not of the journal as it now is.
var ErrBookmark = lang.NewError("the journal has changed since it was last read")

// A Bookmark is the place of one record. It fits only while the same file has that
// very record, with its number and checksum, at the same byte. The zero Bookmark is
// the start of any journal.
type Bookmark struct {
	File   uint64
	Offset int64
	Seq    int
	Sum    uint32
}

// From is [Forward] from the record at a bookmark, which it moves to each record
// that it yields. It fails with [ErrBookmark] if the bookmark does not fit.
func From(fsys disk.FS, path string, at *Bookmark) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		file, err := fsys.Open(path, os.O_RDONLY)
		if err != nil {
			yield(Record{}, disk.ReadError(path, err))
			return
		}
		defer func() { _ = file.Close() }()
		s := source{file, path}
		err = s.from(at, func(r Record) bool { return yield(r, nil) })
		if errors.Is(err, ErrDamaged) {
			err = s.locateDamage()
		}
		if err != nil {
			yield(Record{}, err)
		}
	}
}

// from reports damage as a bare ErrDamaged.
func (s source) from(at *Bookmark, yield func(Record) bool) error {
	info, err := s.file.Stat()
	if err != nil {
		return disk.ReadError(s.path, err)
	}
	end, err := s.tail()
	if err != nil {
		return err
	}
	start := *at
	if start.Offset < 0 || start.Offset >= end.offset {
		return ErrBookmark
	}
	lines := bufio.NewScanner(io.NewSectionReader(s.file, start.Offset, end.offset-start.Offset))
	lines.Buffer(make([]byte, maxLine), maxLine)
	lines.Split(splitLines)
	here := Bookmark{File: disk.Serial(info), Offset: start.Offset, Seq: max(start.Seq, 1)}
	for ; lines.Scan() && lines.Err() == nil; here.Seq++ {
		line := bytes.TrimSuffix(bytes.TrimSuffix(lines.Bytes(), []byte("\n")), []byte("\r"))
		if here.Offset == 0 {
			line = bytes.TrimPrefix(line, []byte(disk.BOM))
		}
		seq, content, ok := decode(line)
		ok = ok && seq == here.Seq
		if ok {
			here.Sum, _ = trailer(line[len(line)-trailerLen:])
		}
		if here.Seq == start.Seq && (!ok || here != start) {
			return ErrBookmark
		}
		if !ok {
			return ErrDamaged
		}
		*at = here
		if !yield(Record{Seq: seq, Text: string(content)}) {
			return nil
		}
		here.Offset += int64(len(lines.Bytes()))
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return ErrDamaged
	}
	return disk.ReadError(s.path, lines.Err())
}
