package text

import (
	"iter"
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"
)

// Characters yields what a reader takes for single characters, such as a letter
// with its accents, or a flag. [Width] divides text in the same way.
func Characters(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for clusters := graphemes.FromString(s); clusters.Next(); {
			if !yield(clusters.Value()) {
				return
			}
		}
	}
}

// ColorRuns yields each run of text in s with the colour code that follows it.
// Either may be empty.
func ColorRuns(s string) iter.Seq2[string, string] {
	return func(yield func(run, code string) bool) {
		rest := s
		for {
			start, end := findColorCode(rest)
			if !yield(rest[:start], rest[start:end]) || start == end {
				return
			}
			rest = rest[end:]
		}
	}
}

// findColorCode returns where the first colour code of s starts and ends, or else len(s)
// twice. It runs for all the text of every frame, where a regular expression is too slow.
func findColorCode(s string) (start, end int) {
	const opening = "\x1b["
	for {
		skipped := strings.Index(s[end:], opening)
		if skipped < 0 {
			return len(s), len(s)
		}
		start = end + skipped
		end = start + len(opening)
		for end < len(s) && (s[end] == ';' || '0' <= s[end] && s[end] <= '9') {
			end++
		}
		if end < len(s) && s[end] == 'm' {
			return start, end + 1
		}
	}
}

// Clip cuts s to width cells, and keeps all of its colour codes.
func Clip(s string, width int) string {
	noteCut(s, width)
	var clipped strings.Builder
	for run, code := range ColorRuns(s) {
		if width >= 0 {
			clipped.WriteString(cells.Truncate(run, width, ""))
		}
		width -= cells.StringWidth(run)
		clipped.WriteString(code)
	}
	return clipped.String()
}
