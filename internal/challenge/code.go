// Package challenge is the daily challenge: 21 rounds on chips of its own, at a
// table and with cards that a [Code] fixes.
//
// [Open] seats an account at one, [Peek] looks at it without playing, and [Past]
// lists those that an account has finished. docs/challenge.md has the rules and
// the file's format.
package challenge

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// MaxCodeLength is how many characters a code may have, without its spaces.
const MaxCodeLength = 32

const maxTypedBytes = 512

// Code names a challenge. Get one from [ParseCode] or [Today]. Codes that mean
// the same challenge are equal.
type Code struct{ word string }

// Today returns the code of the day that it is at now, in now's zone.
func Today(now time.Time) Code { return Code{now.Format(time.DateOnly)} }

var datePattern = lazy.Regexp(`^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$`)

// ParseCode reads a date or any word. Letter case, spaces and Unicode forms do
// not matter. Nothing at all, and "today", stand for [Today]. A date in another
// form is refused, because as a word it would deal other cards than that day's.
func ParseCode(typed string, now time.Time) (Code, error) {
	word, err := fold(typed)
	if err != nil {
		return Code{}, err
	}
	if word == "" || word == "today" {
		return Today(now), nil
	}
	const hint = "write the year, the month and the day, as in %s"
	switch {
	case datePattern().MatchString(word):
	case looksLikeDate(word):
		return Code{}, fault.Input("the code %s looks like a date in another form", text.Safe(strings.TrimSpace(typed))).WithHint(hint, Today(now))
	default:
		return Code{word}, nil
	}
	day, err := time.Parse("2006-1-2", datePattern().ReplaceAllString(word, "$1-$2-$3"))
	if err != nil {
		return Code{}, fault.Input("the code %s is no date of the calendar", word).WithHint(hint, Today(now))
	}
	return Today(day), nil
}

// fold gives all the ways to type a code one spelling. It refuses characters that
// Unicode has yet to assign, because a later version might fold them otherwise.
func fold(typed string) (string, error) {
	tooLong := fault.Input("the code is too long").WithHint("use at most %d characters", MaxCodeLength)
	if len(typed) > maxTypedBytes {
		return "", tooLong
	}
	if !utf8.ValidString(typed) {
		return "", fault.Input("the code is not valid UTF-8").WithHint("set the terminal to UTF-8, and type it again")
	}
	word := typed
	// Folding the case can give a compatibility form, and the other way round.
	for range 2 {
		word = cases.Fold().String(strings.Map(visible, norm.NFKD.String(word)))
	}
	word = norm.NFC.String(word)
	for _, r := range word {
		if !unicode.IsGraphic(r) || text.Unsafe(r) {
			return "", fault.Input("a code cannot hold the character %U", r).WithHint("use a date, or letters, digits and punctuation")
		}
	}
	if utf8.RuneCountInString(word) > MaxCodeLength {
		return "", tooLong
	}
	return word, nil
}

// visible drops what draws nothing, and takes every dash for a hyphen.
func visible(r rune) rune {
	switch {
	case unicode.IsSpace(r), unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	case unicode.Is(unicode.Pd, r):
		return '-'
	}
	return r
}

// String returns the code in its one spelling, which is safe to print.
func (c Code) String() string { return c.word }

// MarshalText writes the code as String does.
func (c Code) MarshalText() ([]byte, error) { return []byte(c.word), nil }

// digest derives bytes for one purpose from the code. It must never change.
//
//lang:english It is hashed.
func (c Code) digest(purpose string) [sha256.Size]byte {
	return sha256.Sum256(fmt.Appendf(nil, "twentyone challenge 1\n%s\n%s", purpose, c.word))
}
