package challenge

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/lazy"
)

// The parts of a date, in a code that has been folded and so has no spaces.
const (
	dayPart   = `(0?[1-9]|[12]\d|3[01])`
	monthPart = `(0?[1-9]|1[0-2])`
	yearPart  = `(19|20)\d\d`
	gap       = `[-/.,_\\]`

	ordinalPart   = dayPart + `(st|nd|rd|th)?`
	monthNamePart = `(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)`
	namedDayPart  = `(` + ordinalPart + `(of)?` + gap + `?` + monthNamePart + `|` + monthNamePart + gap + `?` + ordinalPart + `)`
	numberedPart  = `(` + dayPart + monthPart + `|` + monthPart + dayPart + `)`
)

var otherDates = lazy.Regexp(`^(` + strings.Join([]string{
	`(\d\d?` + gap + `\d\d?` + gap + `(\d\d|\d{4})|\d{4}` + gap + `\d\d?` + gap + `\d\d?)\.?`, // 25/12/2026, 12-25-26, 2026_12_25
	dayPart + `/` + monthPart + `|` + monthPart + `/` + dayPart,                               // 25/12
	numberedPart + yearPart + `|` + yearPart + numberedPart,                                   // 25 12 2026, 20261225
	namedDayPart + `(` + gap + `?(\d\d|\d{4}))?|` + yearPart + gap + `?` + namedDayPart,       // 25 Dec, December 25th, 2026
}, "|") + `)$`)

// looksLikeDate reports whether a folded code is a date as people write one, in any order.
func looksLikeDate(word string) bool { return otherDates().MatchString(word) }
