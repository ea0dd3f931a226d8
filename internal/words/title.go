package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/twentyone-cli/twentyone/internal/text"
)

// Title writes the ID of a table, a script or a bot as a player would: "Vegas Strip"
// for vegas-strip. The result is safe to show.
func Title(id string) string {
	if title, shipped := shippedTitles[id]; shipped {
		return title.String()
	}
	parts := strings.FieldsFunc(text.Safe(id), func(r rune) bool { return r == '-' || r == '_' || r == ' ' })
	if len(parts) == 0 {
		return text.Safe(id)
	}
	for i, part := range parts {
		first, size := utf8.DecodeRuneInString(part)
		parts[i] = string(unicode.ToUpper(first)) + part[size:]
	}
	return strings.Join(parts, " ")
}

// Titles is [Title] for each of ids.
func Titles(ids []string) []string {
	titles := make([]string, len(ids))
	for i, id := range ids {
		titles[i] = Title(id)
	}
	return titles
}
