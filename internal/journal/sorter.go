package journal

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"io"
	"iter"
	"os"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/disk"
)

// sorterMemory is about how many bytes of records a Sorter holds at once.
const sorterMemory = 2 << 20

// A Sorter puts any number of records in order, in flat memory: by number, then
// by rank, and then as they were added. What does not fit in memory waits in a
// temporary file beside the journal, in sorted runs. Close it after use.
type Sorter struct {
	fs   disk.FS
	path string
	// room is how many more bytes batch may take.
	room  int
	batch []rankedRecord
	// spool is nil until the first run is written. Each run ends at one of ends.
	spool     disk.File
	spoolPath string
	ends      []int64
}

type rankedRecord struct {
	Record
	rank int64
}

func (r rankedRecord) compare(other rankedRecord) int {
	return cmp.Or(cmp.Compare(r.Seq, other.Seq), cmp.Compare(r.rank, other.rank))
}

// NewSorter returns a sorter for the records of the journal at path.
func NewSorter(fsys disk.FS, path string) *Sorter {
	return &Sorter{fs: fsys, path: path, room: sorterMemory}
}

// Add takes a record.
func (s *Sorter) Add(record Record, rank int64) error {
	const overhead = 32
	s.batch = append(s.batch, rankedRecord{record, rank})
	s.room -= len(record.Text) + overhead
	if s.room > 0 {
		return nil
	}
	return disk.WriteError(s.path, s.spill())
}

func (s *Sorter) spill() (err error) {
	if s.spool == nil {
		s.spoolPath = s.path + "." + rand.Text()[:8] + ".tmp"
		s.spool, err = s.fs.Open(s.spoolPath, os.O_RDWR|os.O_CREATE|os.O_EXCL)
		if err != nil {
			return err
		}
	}
	slices.SortStableFunc(s.batch, rankedRecord.compare)
	end := s.startOf(len(s.ends))
	out := bufio.NewWriterSize(io.NewOffsetWriter(s.spool, end), maxLine)
	var buf []byte
	for _, r := range s.batch {
		buf = binary.AppendVarint(buf[:0], int64(r.Seq))
		buf = binary.AppendVarint(buf, r.rank)
		buf = append(binary.AppendVarint(buf, int64(len(r.Text))), r.Text...)
		_, _ = out.Write(buf) // Flush reports a failure.
		end += int64(len(buf))
	}
	s.ends = append(s.ends, end)
	s.batch = s.batch[:0]
	s.room = sorterMemory
	return out.Flush()
}

func (s *Sorter) startOf(run int) int64 {
	if run == 0 {
		return 0
	}
	return s.ends[run-1]
}

// Sorted yields the records. An error is the last thing it yields.
func (s *Sorter) Sorted() iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		if s.spool != nil {
			if err := s.merge(yield); err != nil {
				yield(Record{}, err)
			}
			return
		}
		slices.SortStableFunc(s.batch, rankedRecord.compare)
		for _, r := range s.batch {
			if !yield(r.Record, nil) {
				return
			}
		}
	}
}

func (s *Sorter) merge(yield func(Record, error) bool) error {
	if err := s.spill(); err != nil {
		return disk.WriteError(s.path, err)
	}
	// The queue has the runs that are not used up, with the next record's first.
	var queue []*sortedRun
	advance := func(run *sortedRun) error {
		more, err := run.advance()
		if more {
			i, _ := slices.BinarySearchFunc(queue, run, (*sortedRun).compare)
			queue = slices.Insert(queue, i, run)
		}
		return disk.ReadError(s.spoolPath, err)
	}
	for i, end := range s.ends {
		start := s.startOf(i)
		if err := advance(&sortedRun{number: i, in: bufio.NewReader(io.NewSectionReader(s.spool, start, end-start))}); err != nil {
			return err
		}
	}
	for len(queue) > 0 && yield(queue[0].head.Record, nil) {
		first := queue[0]
		queue = slices.Delete(queue, 0, 1)
		if err := advance(first); err != nil {
			return err
		}
	}
	return nil
}

// Close removes the temporary file.
func (s *Sorter) Close() {
	if s.spool != nil {
		_ = s.spool.Close()
		_ = s.fs.Remove(s.spoolPath) // If it stays, nothing reads it.
	}
}

// A sortedRun reads back what one spill wrote.
type sortedRun struct {
	number int
	in     *bufio.Reader
	head   rankedRecord
}

func (r *sortedRun) compare(other *sortedRun) int {
	return cmp.Or(r.head.compare(other.head), cmp.Compare(r.number, other.number))
}

func (r *sortedRun) advance() (more bool, err error) {
	seq, err := binary.ReadVarint(r.in)
	if errors.Is(err, io.EOF) {
		return false, nil
	}
	rank, rankErr := binary.ReadVarint(r.in)
	length, lengthErr := binary.ReadVarint(r.in)
	if err := cmp.Or(err, rankErr, lengthErr); err != nil {
		return false, err
	}
	text := make([]byte, length)
	_, err = io.ReadFull(r.in, text)
	r.head = rankedRecord{Record{int(seq), string(text)}, rank}
	return err == nil, err
}
