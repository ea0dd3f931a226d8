package journal

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"math"
	"os"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Forward yields the records that a journal has when the loop starts, oldest
// first, in flat memory. An error is the last thing it yields.
func Forward(fsys disk.FS, path string) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		file, err := fsys.Open(path, os.O_RDONLY)
		if err != nil {
			yield(Record{}, disk.ReadError(path, err))
			return
		}
		defer func() { _ = file.Close() }()
		if err := (source{file, path}).forward(func(r Record) bool { return yield(r, nil) }); err != nil {
			yield(Record{}, err)
		}
	}
}

func (s source) forward(yield func(Record) bool) error {
	end, err := s.tail()
	if errors.Is(err, ErrDamaged) {
		return s.scanDamaged(yield)
	}
	if err != nil {
		return err
	}
	_, err = s.scan(end.offset, yield)
	return err
}

// locateDamage names the first bad line of a journal known to have one.
func (s source) locateDamage() error {
	all := func(Record) bool { return true }
	if err := s.forward(all); err != nil {
		return err
	}
	return s.scanDamaged(all) // The file changed meanwhile.
}

// scanDamaged yields the records before the damage, and then says where that is.
func (s source) scanDamaged(yield func(Record) bool) error {
	next, err := s.scan(math.MaxInt64, yield)
	if err == nil && next > 0 {
		return Damage(s.path, next, lang.Text("the record is missing"))
	}
	return err
}

// scan yields the records in the first size bytes. It returns the number that
// would come next, or 0 if it stopped early.
func (s source) scan(size int64, yield func(Record) bool) (next int, err error) {
	lines := bufio.NewScanner(io.NewSectionReader(s.file, 0, size))
	lines.Buffer(make([]byte, maxLine), maxLine)
	for next = 1; lines.Scan() && lines.Err() == nil; next++ {
		line := lines.Bytes()
		if next == 1 {
			line = bytes.TrimPrefix(line, []byte(disk.BOM))
		}
		seq, content, ok := decode(line)
		if !ok || seq != next {
			return 0, Damage(s.path, next, diagnose(line))
		}
		if !yield(Record{Seq: seq, Text: string(content)}) {
			return 0, nil
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return 0, Damage(s.path, next, lang.Text("the line is longer than any record"))
	}
	return next, disk.ReadError(s.path, lines.Err())
}

// diagnose says why a line is not the record that should come next.
func diagnose(line []byte) string {
	if seq, _, ok := decode(line); ok {
		return lang.Sprintf("it holds record %d, so lines are missing, repeated or out of order", seq)
	}
	if seq, _ := header(line); seq == 0 {
		return lang.Text("the line is not a record")
	}
	return lang.Text("the record does not match its checksum")
}

// Salvage yields whatever can be read of a damaged journal: each line, and
// whether it is an intact record. One that is not has Seq 0 and all of the line
// as its text; one that is too long comes in pieces.
func Salvage(fsys disk.FS, path string) iter.Seq2[Record, bool] {
	return func(yield func(Record, bool) bool) {
		file, err := fsys.Open(path, os.O_RDONLY)
		if err != nil {
			return
		}
		defer func() { _ = file.Close() }()
		lines := bufio.NewReaderSize(io.NewSectionReader(file, 0, math.MaxInt64), maxLine)
		for {
			line, _, err := lines.ReadLine()
			seq, content, ok := decode(bytes.TrimPrefix(line, []byte(disk.BOM)))
			if !ok {
				content = line
			}
			if err != nil || !yield(Record{Seq: seq, Text: string(content)}, ok) {
				return
			}
		}
	}
}
