package menu

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// hintGap stands between two of a footer's hints, such as "? help" and "q leave".
const hintGap = "   "

// tightGap takes its place in a crowded footer.
const tightGap = "  "

// bothArrows is "↑ ↓" in a footer that has no room for the blank.
const bothArrows = "↑↓"

// TightWidth returns the least room in which [DrawFooter] shows all of keys.
func TightWidth(keys string) int { return text.Width(strings.ReplaceAll(keys, hintGap, tightGap)) }

// DrawFooter sets status and keys at the two ends of a row. Each hint among the keys starts
// with the keys that it is about, and can be clicked. To fit, it closes up the hints, cuts the
// status at its first comma, leaves the status out, and then drops hints from the left.
func DrawFooter(f *term.Frame, row canvas.Rect, status, keys string) {
	if row.Empty() {
		return
	}
	hints := strings.Split(text.Plain(keys), hintGap)
	gap := hintGap
	width := func() int { return text.Width(strings.Join(hints, gap)) }
	crowded := func() bool { return text.Width(spaced(status))+width() > row.W }
	if crowded() {
		gap = tightGap
	}
	if crowded() {
		status, _, _ = strings.Cut(status, ", ")
	}
	if crowded() {
		status = ""
	}
	if crowded() {
		hints[0] = strings.Replace(hints[0], "↑ ↓", bothArrows, 1)
	}
	for len(hints) > 0 && crowded() {
		hints = hints[1:]
	}
	f.Print(row.X, row.Y, status)
	x := row.Right() - width()
	for _, hint := range hints {
		drawHint(f, x, row.Y, hint)
		x += text.Width(hint + gap)
	}
}

// drawHint draws keys and what they do. A click on the words is a press of the last key.
func drawHint(f *term.Frame, x, y int, hint string) {
	end := f.Text(x, y, hint, f.Theme.Muted)
	for word := range strings.SplitSeq(hint, " ") {
		key, isKey := term.KeyNamed(word)
		if word == bothArrows {
			key, isKey = term.Down, true
		}
		if !isKey {
			return
		}
		f.ClickKey(canvas.Rect{X: x, Y: y, W: end - x, H: 1}, key)
		x = f.Text(x, y, word, f.Theme.Key) + 1
	}
}
