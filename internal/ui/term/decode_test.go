package term

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func keysOf(presses []press) (keys []Key) {
	for _, p := range presses {
		keys = append(keys, p.key)
	}
	return keys
}

func TestDecodeHoweverSplit(t *testing.T) {
	for input, want := range map[string][]Key{
		"aЖ李":                               {'a', 'ж', '李'},
		"\r\n\n\r\r":                        {Enter, Enter, Enter, Enter},
		"\b\x7f":                            {Backspace, Backspace},
		"\x1b":                              {Esc},
		"\x1b\x1b\x1b":                      {Esc, Esc, Esc},
		"\x1b[D\x1bOA\x1b[3~":               {Left, Up, Delete},
		"\x1bd\x1bé\x1b\r\x1b\x1b[Dx":       {'x'},
		"\x1b[1;5D\x1b[[D\x1b[<0;1;1mx":     {'x'},
		"\x1b[<0;1;1M\x1b[<64;9;9M":         {click, WheelUp},
		"\x1b[M hd\x1b[M#hd\x1b[Ma\xffq":    {click, WheelDown},
		"\x1b[<2;1;1M\x1b[<32;1;1M\x1b[<Mx": {'x'},
		"\x1b]11;dd\a\x1bPdd\x1b\\x":        {'x'},
		"\x1b[1\x03\x1b\x03":                {ctrlC, ctrlC},
		"\xff\x00x\xe6":                     {'x'},
		"\x1b[200~d\r\x1b[A\x1b[201~x":      {paste, 'x'},
		"\x1b[200~never ended":              {paste},
	} {
		for size := 1; size <= len(input); size++ {
			var d decoder
			var got []press
			for part := range slices.Chunk([]byte(input), size) {
				got = append(got, d.feed(part, time.Time{})...)
			}
			if keys := keysOf(append(got, d.expire()...)); !slices.Equal(keys, want) {
				t.Errorf("%q in parts of %d: got %q, want %q", input, size, keys, want)
			}
		}
	}
}

func TestLateArrowIsNoLetter(t *testing.T) {
	var d decoder
	d.feed([]byte("\x1b"), time.Time{})
	d.expire()
	if got := keysOf(d.feed([]byte("[D"), time.Time{}.Add(2*escWait))); !slices.Equal(got, []Key{Left}) {
		t.Errorf("got %q", got)
	}
}

func TestPasteIsLimited(t *testing.T) {
	var d decoder
	got := d.feed([]byte(pasteStart+strings.Repeat("d", 2*maxPasteBytes)+pasteEnd), time.Time{})
	if len(got) != 1 || len(got[0].text) != maxPasteBytes {
		t.Errorf("got %d presses, want one of %d bytes", len(got), maxPasteBytes)
	}
}
