package term

import (
	"bytes"
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	// escWait is how long a sequence has to follow ESC, before that is the Esc key.
	escWait = 50 * time.Millisecond
	// tailWait is how long the rest of a sequence, character or paste has to come.
	tailWait = 500 * time.Millisecond

	// The rest of a longer paste, or of a longer sequence that has not ended, is dropped.
	maxPasteBytes    = 64 << 10
	maxSequenceBytes = 4 << 10

	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"
)

var sequences = map[string]Key{
	"[A": Up, "[B": Down, "[C": Right, "[D": Left, "[H": Home, "[F": End,
	"OA": Up, "OB": Down, "OC": Right, "OD": Left, "OH": Home, "OF": End, "OM": Enter,
	"[1~": Home, "[7~": Home, "[4~": End, "[8~": End, "[3~": Delete, "[5~": PageUp, "[6~": PageDown,
}

// decoder turns a terminal's bytes into presses, however they are split up.
type decoder struct {
	// pending is the start of a sequence or character that is not yet whole.
	pending []byte
	// lastRead is when the last bytes came.
	lastRead time.Time
	afterCR  bool
	// loneEsc is true if the last thing read was an ESC that nothing followed in time.
	loneEsc bool
	pasting bool
	pasted  []byte
}

func (d *decoder) feed(data []byte, at time.Time) []press {
	if d.loneEsc && bytes.HasPrefix(data, []byte("[")) && at.Sub(d.lastRead) < tailWait {
		// A slow link split a sequence. The D of a left arrow is not the letter.
		d.pending = append(d.pending, byte(Esc))
	}
	d.pending = append(d.pending, data...)
	d.lastRead = at
	d.loneEsc = false
	var presses []press
	for len(d.pending) > 0 {
		p, n := d.next()
		if n == 0 {
			break
		}
		d.pending = d.pending[n:]
		if p.key != 0 {
			p.at = at
			presses = append(presses, p)
		}
	}
	if n := len(d.pending); n > maxSequenceBytes {
		d.pending = append(d.pending[:maxSequenceBytes-1], d.pending[n-1])
	}
	return presses
}

// timeout returns how long to wait for more bytes before calling expire, or 0 for ever.
func (d *decoder) timeout() time.Duration {
	switch {
	case d.onlyEscs():
		return escWait
	case d.pasting || len(d.pending) > 0:
		return tailWait
	}
	return 0
}

func (d *decoder) onlyEscs() bool {
	return !d.pasting && len(d.pending) > 0 && len(bytes.TrimLeft(d.pending, "\x1b")) == 0
}

// expire gives up waiting for the rest of what is unfinished.
func (d *decoder) expire() []press {
	var presses []press
	d.loneEsc = d.onlyEscs()
	if d.loneEsc {
		for range d.pending {
			presses = append(presses, press{key: Esc, at: d.lastRead})
		}
	} else if d.pasting {
		presses = append(presses, d.endPaste())
	}
	d.pending = nil
	return presses
}

// next decodes the first n pending bytes; n is 0 if it needs more. Bytes that
// mean nothing give a press with no key.
func (d *decoder) next() (p press, n int) {
	b := d.pending
	afterCR := d.afterCR
	d.afterCR = b[0] == '\r'
	switch {
	case d.pasting:
		return d.nextPasted()
	case b[0] == '\n' && afterCR:
		return press{}, 1
	case b[0] == '\n':
		return press{key: Enter}, 1
	case Key(b[0]) == ctrlH:
		return press{key: Backspace}, 1
	case Key(b[0]) == Esc:
		return d.nextEscaped()
	case !utf8.FullRune(b):
		return press{}, 0
	}
	r, n := utf8.DecodeRune(b)
	switch {
	case r == utf8.RuneError:
		return press{}, n
	case unicode.IsControl(r):
		return press{key: Key(r)}, n
	}
	return press{key: Key(r).lower(), text: string(r)}, n
}

func (d *decoder) nextEscaped() (p press, n int) {
	b := d.pending
	if len(b) > 2 && Key(b[1]) == Esc && b[2] != '[' && b[2] != 'O' {
		return press{key: Esc}, 1
	}
	if bytes.HasPrefix(b, []byte("\x1b"+x10Report)) || bytes.HasPrefix(b, []byte("\x1b"+sgrReport)) {
		return press{key: Esc}, 1
	}
	if n = sequenceLen(b); n == 0 {
		return press{}, 0
	}
	if bytes.HasPrefix(b, []byte(x10Report)) || bytes.HasPrefix(b, []byte(sgrReport)) {
		return decodeMouse(b[:n]), n
	}
	d.pasting = bytes.HasSuffix(b[:n], []byte(pasteStart))
	return press{key: sequences[string(b[1:n])]}, n
}

func (d *decoder) nextPasted() (p press, n int) {
	b := d.pending
	if bytes.HasPrefix(b, []byte(pasteEnd)) {
		return d.endPaste(), len(pasteEnd)
	}
	if bytes.HasPrefix([]byte(pasteEnd), b) {
		return press{}, 0
	}
	if len(d.pasted) < maxPasteBytes {
		d.pasted = append(d.pasted, b[0])
	}
	return press{}, 1
}

func (d *decoder) endPaste() press {
	p := press{key: paste, text: string(d.pasted), at: d.lastRead}
	d.pasting = false
	d.pasted = nil
	return p
}

// sequenceLen returns the length of the escape sequence or Alt-key that b
// starts with, or 0 if it is unfinished. The forms are those of ECMA-48.
func sequenceLen(b []byte) int {
	if len(b) < 2 {
		return 0
	}
	if bytes.HasPrefix(b, []byte(x10Report)) {
		if len(b) < x10ReportLen {
			return 0
		}
		return x10ReportLen
	}
	switch b[1] {
	case '[', 'O':
		return controlLen(b)
	case ']', 'P', '_', '^', 'X':
		return stringLen(b)
	case byte(ctrlC):
		return 1
	case byte(Esc): // This is Alt with a key that has a sequence.
		if n := sequenceLen(b[1:]); n > 0 {
			return 1 + n
		}
		return 0
	}
	if !utf8.FullRune(b[1:]) {
		return 0
	}
	_, n := utf8.DecodeRune(b[1:])
	return 1 + n
}

// controlLen is sequenceLen for a control sequence, which a letter or the like ends.
func controlLen(b []byte) int {
	for i := 2; i < len(b); i++ {
		switch {
		case b[i] < ' ':
			return i
		case i == 2 && b[i] == '[': // The Linux console's F1 is ESC [ [ A.
		case b[i] >= '@':
			return i + 1
		}
	}
	return 0
}

// stringLen is sequenceLen for a control string, which a bell or ESC \ ends.
func stringLen(b []byte) int {
	for i := 2; i < len(b); i++ {
		switch {
		case b[i] == '\a', b[i] == '\\' && Key(b[i-1]) == Esc:
			return i + 1
		case b[i] < ' ' && Key(b[i]) != Esc:
			return i
		}
	}
	return 0
}
