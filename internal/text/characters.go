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
		from := 0
		for _, at := range colorCode.FindAllStringIndex(s, -1) {
			if !yield(s[from:at[0]], s[at[0]:at[1]]) {
				return
			}
			from = at[1]
		}
		yield(s[from:], "")
	}
}

// Clip cuts s to width cells, and keeps all of its colour codes.
func Clip(s string, width int) string {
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
