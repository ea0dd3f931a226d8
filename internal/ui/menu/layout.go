package menu

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// NarrowWidth is the width below which a page gives up its margins.
const NarrowWidth = 60

// The footers of most pages, in English.
const (
	BackKeys   = "Esc back   q leave"
	TypingKeys = "Enter accept   Esc back"
)

// TitleBar is the header of a page that has no player to name.
func TitleBar(width int) string {
	const name = "twentyone"
	if width <= text.Width(name+motto.String()) {
		return paint.Bold(name)
	}
	return paint.Bold(name) + text.PadLeft(paint.Dim(motto.String()), width-len(name))
}

// shorten is [text.Truncate] for text that keeps its colours.
func shorten(s string, width int) string {
	switch {
	case text.Width(s) <= width:
		return s
	case width < 1:
		return ""
	}
	return text.Clip(s, width-1) + "…"
}

// widest returns the width of the widest row.
func widest(rows []string) (width int) {
	for _, row := range rows {
		width = max(width, text.Width(row))
	}
	return width
}

// Fit joins as many phrases as fit. It keeps the first, and drops the longest of the others.
func Fit(phrases []string, width int) string {
	for len(phrases) > 1 && text.Width(strings.Join(phrases, " · ")) > width {
		longest := slices.MaxFunc(phrases[1:], func(a, b string) int { return len(a) - len(b) })
		phrases = slices.DeleteFunc(slices.Clone(phrases), func(p string) bool { return p == longest })
	}
	return text.Truncate(strings.Join(phrases, " · "), width)
}

// Hang wraps a line. One that is indented keeps its indent, and its later rows go deeper.
func Hang(line string, width int) []string {
	content := strings.TrimLeft(line, " ")
	indent := line[:len(line)-len(content)]
	rows := text.Wrap(content, max(width-2*len(indent), 1))
	for i := range rows {
		rows[i] = strings.Repeat(indent, min(i+1, 2)) + rows[i]
	}
	return rows
}

// Visible returns the lines that have a form for the screen.
func Visible(lines []words.Line) []words.Line {
	return slices.DeleteFunc(slices.Clone(lines), func(l words.Line) bool { return strings.TrimSpace(l.Brief) == "" })
}

// Paragraphs wraps lines in their colours, each from a new row.
func Paragraphs(lines []words.Line, width int) []string {
	var rows []string
	for _, line := range Visible(lines) {
		rows = append(rows, paint.Flow([]words.Line{line}, width)...)
	}
	return rows
}
