package menu

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// The rows and columns that every page shares.
const (
	// BorderRows are those of the header and the footer.
	BorderRows = 3
	// ItemRows are kept for a menu under the cards, so that nothing jumps between one menu and the next.
	ItemRows = 5
	// SpeechRows are kept for what is said under the cards.
	SpeechRows = 3
	// NarrowWidth is the width below which a page gives up its margins.
	NarrowWidth = 60

	widestPage = 100
)

// The footers of most pages.
const (
	BackKeys   = "Esc back   q leave"
	TypingKeys = "Enter accept   Esc back"
)

// Frame is the room on a page.
type Frame struct {
	term.Size
	margin int
}

// NewFrame returns the room on a page in a window of that size.
func NewFrame(size term.Size) Frame {
	size.Width = min(size.Width, widestPage)
	if size.Width < NarrowWidth {
		return Frame{Size: size, margin: 1}
	}
	return Frame{Size: size, margin: 2}
}

// Inner is the width between the margins.
func (f Frame) Inner() int { return max(f.Width-2*f.margin, 1) }

// Indent puts the left margin before each row.
func (f Frame) Indent(rows []string) []string {
	indented := make([]string, len(rows))
	for i, row := range rows {
		indented[i] = strings.Repeat(" ", f.margin) + row
	}
	return indented
}

// TitleBar is the header of a page that has no player to name.
func TitleBar(width int) []string {
	name := felt.Spread(paint.Bold("twentyone"), paint.Dim("casino blackjack, for play money"), width)
	return []string{name, Divider("", width)}
}

// Divider is a line across the page, with a label in it unless that is empty.
func Divider(label string, width int) string {
	if label == "" {
		return paint.Dim(strings.Repeat("─", width))
	}
	rest := strings.Repeat("─", max(0, width-text.Width(label)-3))
	return paint.Dim("─ ") + label + paint.Dim(" "+rest)
}

// Footer sets status and keys at the two ends of a row. To fit, it closes up the
// keys, then cuts the status at its first comma, and then leaves the status out.
func Footer(status, keys string, width int) string {
	brief, _, _ := strings.Cut(status, ", ")
	tight := strings.ReplaceAll(keys, "   ", "  ")
	for _, ends := range [][2]string{{status, keys}, {status, tight}, {brief, tight}} {
		if text.Width(ends[0]+ends[1]) < width {
			return felt.Spread(ends[0], paint.Dim(ends[1]), width)
		}
	}
	return text.PadLeft(paint.Dim(keys), width)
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
