// Package journal keeps an append-only file of records that a person can read.
// A record is a line of three parts with tabs between them:
//
//	#12	any text, tabs included	*5f0c93ab
//
// Its number is also its line number. The checksum is the CRC-32C of all that
// comes before the last tab.
//
// [Create] starts a journal and [Open] appends to one; the caller sees to it
// that there is one writer. [Forward] and [Recent] need no lock and never write.
//
// Each record is synced before the next is written, so a crash can tear only
// the last. Readers ignore a torn record and Open sets it aside. Anything else
// that is wrong is [ErrDamaged].
package journal

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// maxText is the most text a record holds, in bytes.
const maxText = 64 << 10

const (
	maxDigits  = 15
	sumMark    = "\t*"
	trailerLen = len(sumMark) + 8
	maxLine    = maxText + 64 // The rest is for the number, checksum, line end and a byte-order mark.
)

// ErrDamaged means that a journal has a fault that no crash explains.
var ErrDamaged = lang.NewError("damaged")

// Record is one line of a journal.
type Record struct {
	Seq  int // It counts from 1.
	Text string
}

// DamageError is [ErrDamaged] with its place and its reason.
type DamageError struct {
	Line   int
	Reason string
}

func (e DamageError) Error() string {
	return lang.Sprintf("%s at line %d: %s", ErrDamaged, e.Line, e.Reason)
}

func (DamageError) Unwrap() error { return ErrDamaged }

// Damage reports that a line of the journal at path is wrong, and why.
func Damage(path string, line int, reason string) error {
	return fault.New("%s is %w", text.Safe(path), DamageError{line, reason}).
		WithHint("run `twentyone account check --repair`, which keeps the original")
}

func checksum(data []byte) uint32 {
	return crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli)) // The table is built once, on first use.
}

func checkText(content string) error {
	if len(content) > maxText {
		return fault.New("a record of %s is over the limit of %s", text.Count(len(content), "byte"), text.Number(maxText))
	}
	if strings.ContainsAny(content, "\r\n") {
		return fault.New("a record cannot hold a line break")
	}
	return nil
}

// encode writes a record's line, reusing buf.
func encode(buf []byte, seq int, content string) []byte {
	buf = strconv.AppendInt(append(buf[:0], '#'), int64(seq), 10)
	buf = append(append(buf, '\t'), content...)
	return fmt.Appendf(buf, sumMark+"%08x\n", checksum(buf))
}

// decode reads a line without its line end, and reports whether it is intact.
func decode(line []byte) (seq int, content []byte, ok bool) {
	end := len(line) - trailerLen
	if end < 0 {
		return 0, nil, false
	}
	sum, hasSum := trailer(line[end:])
	seq, start := header(line[:end])
	if !hasSum || seq == 0 || sum != checksum(line[:end]) {
		return 0, nil, false
	}
	return seq, line[start:end], true
}

// header reads the "#12\t" that data starts with, or returns zeros.
func header(data []byte) (seq, length int) {
	if len(data) == 0 || data[0] != '#' {
		return 0, 0
	}
	for i, c := range data[1:] {
		if c == '\t' {
			return seq, i + 2
		}
		if c < '0' || c > '9' || i == maxDigits {
			break
		}
		seq = seq*10 + int(c-'0')
	}
	return 0, 0
}

// trailer reads the "\t*5f0c93ab" that data starts with.
func trailer(data []byte) (sum uint32, ok bool) {
	if len(data) < trailerLen || !bytes.HasPrefix(data, []byte(sumMark)) {
		return 0, false
	}
	for _, c := range data[len(sumMark):trailerLen] {
		switch {
		case '0' <= c && c <= '9':
			sum = sum<<4 | uint32(c-'0')
		case 'a' <= c && c <= 'f':
			sum = sum<<4 | uint32(c-'a'+10)
		default:
			return 0, false
		}
	}
	return sum, true
}
