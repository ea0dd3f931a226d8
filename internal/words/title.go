package words

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/twentyone-cli/twentyone/internal/lang"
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

var levelTitles = map[string]lang.Phrase{
	"novice": "{bot}Novice", "basic": "{bot}Basic", "counter": "{bot}Counter", "perfect": "{bot}Perfect",
}

// BotTitle is [Title] for a bot, which may have a number from [Name].
func BotTitle(name string) string { return cmp.Or(levelTitle(name), Title(name)) }

// levelTitle returns the title of a bot of a built-in level, or "" for any other name.
func levelTitle(name string) string {
	level := strings.TrimRight(name, " 0123456789")
	title, builtIn := levelTitles[level]
	if number := name[len(level):]; builtIn && (number == "" || number[0] == ' ') {
		return title.String() + number
	}
	return ""
}
