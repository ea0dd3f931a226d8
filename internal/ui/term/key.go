package term

import (
	"time"
	"unicode"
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

	// paste stands for all of a pasted text.
	paste
)

// FirstSpareKey and those after it are on no keyboard. A caller may give them to what can only be clicked.
const FirstSpareKey Key = unicode.MaxRune + 1000

var keyNames = map[Key]string{
	0: "", ' ': "Space", Tab: "Tab", Enter: "Enter", Esc: "Esc", Backspace: "Backspace",
	Up: "↑", Down: "↓", Left: "←", Right: "→", Home: "Home", End: "End",
	PageUp: "PgUp", PageDown: "PgDn", Delete: "Del",
}

// String returns the key as a menu shows it.
func (k Key) String() string {
	if name, ok := keyNames[k]; ok {
		return name
	}
	return string(rune(k))
}

func (k Key) lower() Key { return Key(unicode.ToLower(rune(k))) }

// press is one key, or one paste.
type press struct {
	key Key
	// text is what the press types, in its own letter case.
	text string
	at   time.Time
}
