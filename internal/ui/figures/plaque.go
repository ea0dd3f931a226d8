package figures

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/history/records"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// A plaque shows one record, with a caption that says when it was set, or by whom.
type plaque struct {
	kind    records.Kind
	record  records.Record
	caption string
}

// wall hangs plaques three to a row, or lists them where there is no room for that.
func wall(plaques []plaque, width int, grand bool) (lines block) {
	const across = 3
	if width < twoColumns {
		for _, p := range plaques {
			lines = append(lines, p.listed(width)...)
		}
		return lines
	}
	for row := range slices.Chunk(plaques, across) {
		var boxes []block
		for i, p := range row {
			// The odd columns go to the last boxes, so that the row fills the width.
			boxes = append(boxes, p.boxed((width-(across-1)+i)/across, grand))
		}
		lines = append(lines, beside(1, boxes...)...)
	}
	return lines
}

func (p plaque) listed(width int) block {
	if !p.record.IsSet() {
		return block{paint.Dim("☆ " + p.kind.String()), paint.Dim("  " + p.kind.Goal())}
	}
	detail := p.kind.Detail(p.record)
	first := spread(paint.Accent("★ ")+p.kind.String(), paint.Accent(p.kind.Figure(p.record)), width)
	if text.Width(detail+p.caption)+len("    ") > width {
		return block{first, "  " + p.caption}
	}
	return block{first, spread("  "+p.caption, paint.Dim(detail), width)}
}

func (p plaque) boxed(width int, grand bool) block {
	inside := width - 2
	edge, title := paint.Info, paint.Bold
	if !p.record.IsSet() {
		edge, title = paint.Dim, paint.Dim
	}
	name := " " + p.kind.String() + " "
	left := (inside - text.Width(name)) / 2
	return slices.Concat(
		block{edge("╭"+repeat("─", left)) + title(name) + edge(repeat("─", inside-left-text.Width(name))+"╮")},
		framedBy(edge("│"), centred(p.face(inside, grand), inside), inside),
		block{edge("╰" + repeat("─", inside) + "╯")})
}

// face is what a box holds. It is as tall with a record as without.
func (p plaque) face(width int, grand bool) block {
	figure, rest := block{paint.Dim("☆")}, append(paragraph(paint.Dim, p.kind.Goal(), width-2), "")[:2]
	if p.record.IsSet() {
		figure, rest = block{paint.Accent(p.kind.Figure(p.record))}, block{p.kind.Detail(p.record), p.caption}
	}
	if !grand {
		return append(figure, rest...)
	}
	figure = block{"", figure[0], ""}
	if p.record.IsSet() && widthOf(Numerals(p.kind.Figure(p.record))) <= width-2 {
		for i, row := range Numerals(p.kind.Figure(p.record)) {
			figure[i] = paint.Accent(row)
		}
	}
	return slices.Concat(block{""}, figure, rest, block{""})
}

// framedBy makes each line exactly so wide, and sets a side at both its ends.
func framedBy(side string, lines block, width int) (framed block) {
	for _, line := range lines {
		framed = append(framed, side+text.Pad(text.Clip(line, width), width)+side)
	}
	return framed
}
