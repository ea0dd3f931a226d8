// Package text measures and fits text for a terminal, makes it safe to print,
// and writes numbers and lists in words.
package text

import (
	"iter"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
)

// cells measures as terminals do by default, whatever the locale: a character
// of ambiguous width, such as € or ♠, takes one cell.
var cells = &runewidth.Condition{StrictEmojiNeutral: true}

// Plain returns s without its colour codes.
func Plain(s string) string {
	if !strings.Contains(s, "\x1b") {
		return s
	}
	var plain strings.Builder
	plain.Grow(len(s))
	for run := range ColorRuns(s) {
		plain.WriteString(run)
	}
	return plain.String()
}

// Width returns how many cells s takes. Colour codes take none.
func Width(s string) int { return cells.StringWidth(Plain(s)) }

// Pad adds spaces after s until it is width cells wide.
func Pad(s string, width int) string { return s + strings.Repeat(" ", max(0, width-Width(s))) }

// PadLeft adds spaces before s until it is width cells wide.
func PadLeft(s string, width int) string { return strings.Repeat(" ", max(0, width-Width(s))) + s }

// Truncate cuts s to width cells, ending it with "…" if anything was cut. Text
// that is cut loses its colours.
func Truncate(s string, width int) string {
	if Width(s) <= width {
		return s
	}
	noteCut(s, width)
	return cells.Truncate(Plain(s), max(1, width), "…")
}

// Words yields the pieces of s between which a line may end. A euro's sign that follows
// its number, as in "10 €", is one piece with it.
func Words(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		held := ""
		for word := range strings.FieldsSeq(s) {
			if PartsAmount(held, word) {
				held += " " + word
				continue
			}
			if held != "" && !yield(held) {
				return
			}
			held = word
		}
		if held != "" {
			yield(held)
		}
	}
}

// PartsAmount reports whether the blank between two texts stands between a number and its euro's sign.
func PartsAmount(before, after string) bool {
	rest, hasSign := strings.CutPrefix(after, "€")
	if !hasSign || before == "" {
		return false
	}
	isDigit := func(b byte) bool { return '0' <= b && b <= '9' }
	return isDigit(before[len(before)-1]) && (rest == "" || !isDigit(rest[0]))
}

// Wrap breaks uncoloured text into lines of at most width cells, between words
// where it can.
func Wrap(s string, width int) []string {
	var lines []string
	line := ""
	for word := range Words(s) {
		if line != "" && Width(line)+1+Width(word) <= width {
			line += " " + word
			continue
		}
		if line != "" {
			lines = append(lines, line)
		}
		for line = word; Width(line) > width; {
			head := cells.Truncate(line, width, "")
			if head == "" {
				break
			}
			lines = append(lines, head)
			line = line[len(head):]
		}
	}
	return append(lines, line)
}

// WrapList is [Wrap] for phrases that commas part. It breaks a phrase only if that is
// wider than a line.
func WrapList(phrases []string, width int) (lines []string) {
	for i, phrase := range phrases {
		if i < len(phrases)-1 {
			phrase += ","
		}
		if last := len(lines) - 1; last >= 0 && Width(lines[last])+1+Width(phrase) <= width {
			lines[last] += " " + phrase
		} else {
			lines = append(lines, Wrap(phrase, width)...)
		}
	}
	return lines
}

// Unsafe reports whether a terminal might obey r instead of showing it.
func Unsafe(r rune) bool {
	return unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Safe replaces each [Unsafe] character and invalid byte of s with U+FFFD.
func Safe(s string) string {
	return strings.Map(func(r rune) rune {
		if Unsafe(r) {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}
