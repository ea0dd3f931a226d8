package lang

import (
	"slices"
	"strings"
)

// WordLabel begins the key of a [Word] in a catalog.
const WordLabel = "{word}"

// Word is an English word that a player types, in lower case. Its translation lists a
// language's words for it, apart by commas. The first is shown, and all are understood.
type Word string

// String returns the word to show in the language that the program speaks.
func (w Word) String() string { return w.In(Current())[0] }

// In returns a language's words for w. There is at least one.
func (w Word) In(l *Language) []string { return strings.Split(l.Text(WordLabel+string(w)), ", ") }

// Matches reports whether typed is the word in any language, whichever the program speaks.
func (w Word) Matches(typed string) bool {
	_, found := Meant(typed, w)
	return found
}

// Meant returns the word that typed stands for, in any language and letter case. English wins a clash.
func Meant(typed string, words ...Word) (meant Word, found bool) {
	typed = strings.ToLower(typed)
	for _, l := range All() {
		for _, w := range words {
			if slices.Contains(w.In(l), typed) {
				return w, true
			}
		}
	}
	return "", false
}
