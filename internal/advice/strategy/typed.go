package strategy

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/twentyone-cli/twentyone/internal/text"
)

// maxTyped is the longest system or ramp that is read, in bytes.
const maxTyped = 1000

// dashes undoes what word processors make of a minus sign.
var dashes = strings.NewReplacer("−", "-", "–", "-", "—", "-")

// items splits a typed list at commas, semicolons and spaces.
func items(list string) []string {
	return strings.FieldsFunc(dashes.Replace(list), func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
}

// squash keeps a name's letters and digits, in lower case.
func squash(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// quote makes what a user typed safe and short enough for a message.
func quote(typed string) string { return strconv.Quote(text.Truncate(text.Safe(typed), 40)) }
