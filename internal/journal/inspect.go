package journal

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"math"
	"os"

	"golang.org/x/text/encoding/unicode"

	"github.com/twentyone-cli/twentyone/internal/disk"
	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Piece is an intact record, wherever it stands, or a fault.
type Piece struct {
	Line int
	// Record has Seq 0 for a fault, and the fault's bytes as its Text.
	Record
	// Fault says why the piece is not a record, or is "".
	Fault string
}

// Inspect yields all of a journal, without a lock, and goes on past any damage.
// It does not judge the records' numbers. An error is the last thing it yields.
func Inspect(fsys disk.FS, path string) iter.Seq2[Piece, error] {
	return func(yield func(Piece, error) bool) {
		file, err := fsys.Open(path, os.O_RDONLY)
		if err != nil {
			yield(Piece{}, disk.ReadError(path, err))
			return
		}
		defer func() { _ = file.Close() }()
		source{file, path}.inspect()(yield)
	}
}

func (s source) inspect() iter.Seq2[Piece, error] {
	return func(yield func(Piece, error) bool) {
		in := inspection{source: s, yield: yield, line: 1}
		if err := in.run(); err != nil && !in.stopped {
			yield(Piece{}, err)
		}
	}
}

// An inspection is one pass of [Inspect].
type inspection struct {
	source
	yield           func(Piece, error) bool
	line            int
	faulty, stopped bool
}

func (in *inspection) emit(p Piece) {
	p.Line = in.line
	in.faulty = in.faulty || p.Fault != ""
	in.stopped = in.stopped || !in.yield(p, nil)
}

func (in *inspection) fault(data []byte, why string) {
	in.emit(Piece{Record: Record{Text: string(data)}, Fault: why})
}

func (in *inspection) run() error {
	end, err := in.settledTail()
	if errors.Is(err, ErrDamaged) {
		return in.readDamaged()
	}
	if err == nil {
		err = in.read(io.NewSectionReader(in.file, 0, end.offset))
	}
	torn := end.torn()
	if err == nil && torn != nil {
		in.line += min(end.lineEnd(), 1)
		in.fault(torn, lang.Text("the last record is torn or altered"))
	}
	return err
}

func (in *inspection) readDamaged() error {
	var all io.Reader = io.NewSectionReader(in.file, 0, math.MaxInt64)
	start := make([]byte, 2)
	if err := in.readAt(start, 0); err != nil {
		return err
	}
	if mark := string(start); mark == "\xff\xfe" || mark == "\xfe\xff" {
		in.fault(nil, lang.Text("the file was saved as UTF-16, not UTF-8"))
		all = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(all)
	}
	err := in.read(all)
	if err == nil && !in.faulty {
		in.fault(nil, lang.Text("the file holds no record here: it is empty or cut short"))
	}
	return err
}

func (in *inspection) read(r io.Reader) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(make([]byte, 3*maxLine), 3*maxLine)
	lines.Split(splitLines)
	for first := true; !in.stopped && lines.Scan() && lines.Err() == nil; first = false {
		line, ended := bytes.CutSuffix(lines.Bytes(), []byte("\n"))
		if first {
			line = bytes.TrimPrefix(line, []byte(disk.BOM))
		}
		in.readLine(bytes.TrimSuffix(line, []byte("\r")))
		if ended {
			in.line++
		}
	}
	return disk.ReadError(in.path, lines.Err())
}

// readLine emits what a line holds. It also finds records that share their line, as
// after a lost line end.
func (in *inspection) readLine(line []byte) {
	if seq, content, ok := decode(line); ok {
		in.emit(Piece{Record: Record{seq, string(content)}})
		return
	}
	start, length := findRecord(line)
	if length == 0 {
		in.fault(line, diagnose(line))
		return
	}
	shared := lang.Text("the line holds more than a record")
	for length > 0 {
		if start > 0 {
			in.fault(line[:start], shared)
		}
		in.readLine(line[start : start+length])
		line = line[start+length:]
		if start, length = findRecord(line); start == 0 && length > 0 {
			in.fault(nil, shared)
		}
	}
	if len(line) > 0 {
		in.fault(line, shared)
	}
}

// findRecord returns the place of the first intact record in data, or zeros.
func findRecord(data []byte) (start, length int) {
	for i := range data {
		if seq, _ := header(data[i:]); seq > 0 {
			if _, length := intactPrefix(data[i:min(len(data), i+maxLine)]); length > 0 {
				return i, length
			}
		}
	}
	return 0, 0
}

// splitLines keeps the line end, and cuts an overlong line between records.
func splitLines(data []byte, atEOF bool) (advance int, token []byte, err error) {
	n := bytes.IndexByte(data, '\n') + 1
	switch {
	case n > 0:
	case atEOF && len(data) > 0:
		n = len(data)
	case len(data) < 3*maxLine:
		return 0, nil, nil
	default:
		start, _ := findRecord(data[maxLine:])
		n = maxLine + start
	}
	return n, data[:n], nil
}
