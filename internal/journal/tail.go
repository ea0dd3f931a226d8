package journal

import "bytes"

const blank = " \t\r\n"

// tail is what follows the last intact record's checksum.
type tail struct {
	offset int64
	data   []byte
	// seq is that record's number.
	seq int
}

// lineEnd is the length of the record's own line end, or 0 if it has none.
func (t tail) lineEnd() int {
	switch {
	case bytes.HasPrefix(t.data, []byte("\n")):
		return 1
	case bytes.HasPrefix(t.data, []byte("\r\n")):
		return 2
	}
	return 0
}

// torn returns the remains of a write that did not finish, if there are any.
func (t tail) torn() []byte {
	if len(bytes.Trim(t.data, blank)) == 0 {
		return nil
	}
	return t.data[t.lineEnd():]
}

// damaged reports whether the tail is more than one write could have left.
func (t tail) damaged() bool {
	torn := bytes.TrimRight(t.torn(), blank)
	// A record's line end is synced before the next write starts, so without
	// one there can only be the byte that should have been it.
	if len(torn) > maxLine || t.lineEnd() == 0 && len(torn) > 1 {
		return true
	}
	for i := range torn {
		if startsLaterRecord(torn, i, t.seq+1) || endsEarlierRecord(torn[i:]) {
			return true
		}
	}
	return false
}

// startsLaterRecord reports whether torn[i] starts a record other than the torn
// one, whose number is next. The number at the very start may be garbled, and a
// record's text may happen to hold a '#' and digits: neither counts.
func startsLaterRecord(torn []byte, i, next int) bool {
	seq, _ := header(torn[i:])
	if i == 0 || seq == 0 {
		return false
	}
	_, intact := intactPrefix(torn[i:])
	return intact > 0 || seq == next+1 || seq > next && torn[i-1] == '\n'
}

// endsEarlierRecord reports whether data is a checksum with more after it
// than a garbled line end.
func endsEarlierRecord(data []byte) bool {
	_, ok := trailer(data)
	return ok && len(data) > trailerLen+len("\n")
}

// intactPrefix finds the record that line starts with, whatever became of its
// line end. It returns its number and length, or zeros.
func intactPrefix(line []byte) (seq, length int) {
	for from := 0; ; from += len(sumMark) {
		i := bytes.Index(line[from:], []byte(sumMark))
		from += i
		if i < 0 || from+trailerLen > len(line) {
			return 0, 0
		}
		if seq, _, ok := decode(line[:from+trailerLen]); ok {
			return seq, from + trailerLen
		}
	}
}
