package menu

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// The rows and columns that every page shares.
const (
	// BorderRows are those of the header, the row below it, and the footer.
	BorderRows = 3
	// ItemRows are kept for the answers under a drill's cards, so that nothing jumps between one menu and the next.
	ItemRows = 3
	// SpeechRows are kept for what is said under the cards.
	SpeechRows = 3
	// NarrowWidth is the width below which a page gives up its margins.
	NarrowWidth = 60

	widestColumn = 100
)

// The footers of most pages.
const (
	BackKeys   = "Esc back   q leave"
	TypingKeys = "Enter accept   Esc back"
)

// Column returns the area for a page of plain rows: the middle of the window, between margins.
func Column(f *term.Frame) canvas.Rect {
	window := f.Bounds()
	margin := 2
	if window.W < NarrowWidth {
		margin = 1
	}
	return window.Centred(max(min(window.W, widestColumn)-2*margin, 1), window.H)
}

// DrawRows draws a page of plain rows down the [Column], with the answers below them, and a footer.
func DrawRows(f *term.Frame, rows []string, status, keys string) {
	column := Column(f)
	answerRows := AnswerRows(f, column.W)
	rows = rows[:max(0, min(len(rows), column.H-1-answerRows))]
	for y, row := range rows {
		f.Print(column.X, y, text.Clip(row, column.W))
	}
	DrawAnswers(f, canvas.Rect{X: column.X, Y: len(rows), W: column.W, H: answerRows})
	DrawFooter(f, column.Row(column.H-1), status, keys)
}

// TitleBar is the header of a page that has no player to name.
func TitleBar(width int) string {
	const name, about = "twentyone", "casino blackjack, for play money"
	if width <= len(name+about) {
		return paint.Bold(name)
	}
	return paint.Bold(name) + text.PadLeft(paint.Dim(about), width-len(name))
}

// Divider is a line across the page, with a label in it unless that is empty.
func Divider(label string, width int) string {
	if label == "" {
		return paint.Dim(strings.Repeat("─", max(width, 0)))
	}
	rest := strings.Repeat("─", max(0, width-text.Width(label)-3))
	return paint.Dim("─ ") + label + paint.Dim(" "+rest)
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
