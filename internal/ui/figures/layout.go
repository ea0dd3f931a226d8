// Package figures draws the game's pages of figures: the strategy chart, the
// statistics, the records, and the rows of the history. It asks nothing and reads no file.
//
// A page is lines with the colour codes of package paint. Colour only repeats what
// a word, a letter or a sign says, so each page also reads without it.
package figures

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// A block is the lines of one part of a page.
type block = []string

func spaces(n int) string { return repeat(" ", n) }

func repeat(glyph string, n int) string { return strings.Repeat(glyph, max(n, 0)) }

func widthOf(lines block) (width int) {
	for _, line := range lines {
		width = max(width, text.Width(line))
	}
	return width
}

// beside sets blocks side by side, each as wide as its longest line.
func beside(gutter int, blocks ...block) (lines block) {
	left := 0
	for _, b := range blocks {
		for i, line := range b {
			if i == len(lines) {
				lines = append(lines, "")
			}
			lines[i] = text.Pad(lines[i], left) + line
		}
		left += widthOf(b) + gutter
	}
	return lines
}

// stack sets the blocks that have lines one below another, with a blank line between them.
func stack(blocks ...block) (lines block) {
	for _, b := range blocks {
		if len(lines) > 0 && len(b) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, b...)
	}
	return lines
}

// spread sets two texts at the two ends of a line.
func spread(left, right string, width int) string {
	return left + spaces(max(1, width-text.Width(left)-text.Width(right))) + right
}

// centred moves each line to the middle of the width.
func centred(lines block, width int) block {
	moved := make(block, len(lines))
	for i, line := range lines {
		moved[i] = spaces((width-text.Width(line))/2) + line
	}
	return moved
}

// flow puts as many entries on each line as fit, and breaks none of them.
func flow(entries []string, between string, width int) (lines block) {
	for _, entry := range entries {
		if last := len(lines) - 1; last >= 0 && text.Width(lines[last]+between+entry) <= width {
			lines[last] += between + entry
		} else {
			lines = append(lines, entry)
		}
	}
	return lines
}

// paragraph wraps uncoloured text, and then colours it.
func paragraph(ink paint.Ink, sentences string, width int) (lines block) {
	if sentences == "" {
		return nil
	}
	for _, line := range text.Wrap(sentences, max(width, 1)) {
		lines = append(lines, ink(line))
	}
	return lines
}

// Heading is a title with a rule after it, and then a figure unless that is empty.
func Heading(title, figure string, width int) string {
	if figure != "" {
		figure = " " + figure
	}
	rule := repeat("─", width-text.Width(title)-text.Width(figure)-1)
	return paint.Bold(title) + " " + paint.Dim(rule) + figure
}

// clipped cuts what a window too small for any layout has no room for.
func clipped(lines block, width int) block {
	lines = slices.Clone(lines)
	for i, line := range lines {
		lines[i] = text.Clip(line, width)
	}
	return lines
}
