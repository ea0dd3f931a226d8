// Package lang says things in the player's language.
//
// The code is written in English, and each English message is the key to its
// translations. Start at [Text], [Sprintf] and [Plural]. A message that is kept in a
// table until it is said has the type [Phrase]. Where one English message needs two
// translations, it begins with a label in braces that is never shown: "{verb}Split".
//
// A language is one file in the folder catalogs. A program speaks one language at a
// time, as it has one terminal, and that is English until [Use] is called. So the
// server, the analysis commands and other modules' programs never meet another.
package lang

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Phrase is an English message that is translated when it is printed.
type Phrase string

func (p Phrase) String() string { return Text(string(p)) }

// English returns the phrase as it is written in the code, without its label.
func (p Phrase) English() string { return withoutLabel(string(p)) }

// Text translates a message that takes no values.
func Text(english string) string { return Current().Text(english) }

// Sprintf translates a format, and fills it in as [fmt.Sprintf] does. A
// floating-point value gets the language's decimal mark.
func Sprintf(format string, args ...any) string {
	l := Current()
	if l.isEnglish() && !hasLabel(format) {
		return fmt.Sprintf(format, args...) // By this call, vet knows to check the callers' formats.
	}
	return fmt.Sprintf(l.Text(format), l.localArgs(args)...)
}

// Errorf is [Sprintf] for an error, and wraps as [fmt.Errorf] does.
func Errorf(format string, args ...any) error {
	l := Current()
	if l.isEnglish() && !hasLabel(format) {
		return fmt.Errorf(format, args...)
	}
	return fmt.Errorf(l.Text(format), l.localArgs(args)...)
}

// Plural is [Sprintf] of the format that suits a number. The number only chooses the
// format, so give it again among the values. A format may leave the last values out.
func Plural[N ~int | ~int64](n N, one, other string, args ...any) string {
	l := Current()
	format, translated := l.lookUp(one, int64(n))
	switch {
	case translated:
	case n == 1:
		format = withoutLabel(one)
	default:
		format = withoutLabel(other)
	}
	// Once a format names a value by its place, fmt no longer remarks on unused ones.
	nothing := "%[" + strconv.Itoa(len(args)+1) + "]s"
	values := append(append([]any{}, l.localArgs(args)...), "")
	return fmt.Sprintf(format+nothing, values...)
}

// AfterColon returns a sentence as the language begins it after a colon.
func AfterColon(sentence string) string {
	l := Current()
	if l.isEnglish() || !l.catalog().SmallAfterColon {
		return sentence
	}
	_, size := utf8.DecodeRuneInString(sentence)
	return strings.ToLower(sentence[:size]) + sentence[size:]
}

// NewError is [errors.New] for an error that is made before the language is known.
func NewError(english string) error { return &phraseError{Phrase(english)} }

type phraseError struct{ phrase Phrase }

func (e *phraseError) Error() string { return e.phrase.String() }

func hasLabel(english string) bool { return strings.HasPrefix(english, "{") }

func withoutLabel(english string) string {
	if !hasLabel(english) {
		return english
	}
	_, message, found := strings.Cut(english, "}")
	if !found {
		return english
	}
	return message
}
