package term

import (
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

// Key is a character, or one of the named keys. Letters are in lower case.
type Key rune

// The keys that have a control character.
const (
	Tab       Key = '\t'
	Enter     Key = '\r'
	Esc       Key = 0x1b
	Backspace Key = 0x7f

	ctrlA Key = 0x01
	ctrlC Key = 0x03
	ctrlD Key = 0x04
	ctrlE Key = 0x05
	ctrlH Key = 0x08
	ctrlL Key = 0x0c
	ctrlU Key = 0x15
	ctrlZ Key = 0x1a
)

// The keys that have no character.
const (
	Up Key = unicode.MaxRune + 1 + iota
	Down
	Left
	Right
	Home
	End
	PageUp
	PageDown
	Delete
	WheelUp
	WheelDown

	// click is the mouse's left button.
	click
	// paste stands for all of a pasted text.
	paste
)

// FirstSpareKey and those after it are on no keyboard. A caller may give them to what can only be clicked.
const FirstSpareKey Key = unicode.MaxRune + 1000

var keyNames = map[Key]lang.Phrase{
	0: "", ' ': "Space", Tab: "Tab", Enter: "Enter", Esc: "Esc", Backspace: "Backspace",
	Up: "↑", Down: "↓", Left: "←", Right: "→", Home: "{key}Home", End: "{key}End",
	PageUp: "PgUp", PageDown: "PgDn", Delete: "Del",
}

// String returns the key as a menu shows it.
func (k Key) String() string {
	if name, ok := keyNames[k]; ok {
		return name.String()
	}
	if k > unicode.MaxRune {
		return ""
	}
	return string(rune(k))
}

func (k Key) lower() Key { return Key(unicode.ToLower(rune(k))) }

// KeyNamed returns the key that [Key.String] gives that name, in English or in the player's language.
func KeyNamed(name string) (key Key, ok bool) {
	for key, known := range keyNames {
		if known.String() == name || known.English() == name {
			return key, key != 0
		}
	}
	r, size := utf8.DecodeRuneInString(name)
	return Key(r), size == len(name)
}

// press is one key, one click or one paste.
type press struct {
	key Key
	// text is what the press types, in its own letter case.
	text string
	// x and y are the cell of a click.
	x, y int
	at   time.Time
}

// repeats reports whether p is the same key as other, or a click in much the same place.
func (p press) repeats(other press) bool {
	const drift = 2
	near := max(p.x-other.x, other.x-p.x) <= drift && p.y == other.y
	return p.key == other.key && p.key != paste && near
}
