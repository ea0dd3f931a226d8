package felt

import (
	"math"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// line is a seat or a hand as one row of text, for where its cards have no room.
type line struct {
	name string
	tone words.Tone
	turn bool
	// cards has a fan for each hand.
	cards []fan
	// These have their forms, from the fullest.
	totals, money []label
	// net is the result, whose sign follows the total where there is no room for the money.
	net money.Cents
}

func (l line) nameLabel(p *palette, width int) label {
	switch {
	case l.name == "" || width < 1:
		return nil
	case l.turn:
		return plain(shortenName("▸"+l.name, width), p.turn)
	case l.tone != words.Neutral:
		return plain(shortenName(l.name, width), p.toned(l.tone))
	}
	return plain(shortenName(l.name, width), p.softPrint)
}

// shortenName keeps the number that ends a name, which is all that tells two bots of one level apart.
func shortenName(name string, width int) string {
	stem := strings.TrimRight(name, "0123456789")
	number := name[len(stem):]
	if text.Width(name) <= width || len(number) > width-2 {
		return text.Truncate(name, width)
	}
	return text.Truncate(stem, width-len(number)) + number
}

func (l line) hasCards() bool {
	return slices.ContainsFunc(l.cards, func(f fan) bool { return len(f.cards) > 0 })
}

func (l line) cardsLabel(p *palette, suits bool) label {
	var all label
	for i, f := range l.cards {
		if i > 0 {
			all = join(all, plain("/", p.softPrint))
		}
		all = join(all, p.writtenCards(f.cards, suits))
	}
	return all
}

// cells are a line's name, cards, total and money, in one form.
type cells [4]label

// cellForms returns the ways to write the line, from the fullest. With its cards, it gives
// up suits and then money before it gives up a rank, which a counter needs.
func (l line) cellForms(p *palette, withCards bool) []cells {
	const longName, shortName, shortestName = 12, 7, 4
	const fullest, shorter, shortest = 0, 1, math.MaxInt
	pick := func(forms []label, i int) label {
		if len(forms) == 0 {
			return nil
		}
		return forms[min(i, len(forms)-1)]
	}
	var suited, ranks label
	if withCards {
		suited, ranks = l.cardsLabel(p, true), l.cardsLabel(p, false)
	}
	long, short, stub := l.nameLabel(p, longName), l.nameLabel(p, shortName), l.nameLabel(p, shortestName)
	brief := pick(l.totals, shortest)
	signed := brief
	if l.net != 0 {
		signed = slices.Concat(brief, plain(words.Net(l.net)[:1], p.toned(words.ToneOf(l.net))))
	}
	if len(ranks) > 0 && len(brief) > 0 {
		// Beside bare ranks, a total could pass for one more.
		ranks = slices.Concat(ranks, plain(":", p.softPrint))
	}
	forms := []cells{
		{long, suited, pick(l.totals, fullest), pick(l.money, fullest)},
		{long, suited, pick(l.totals, shorter), pick(l.money, shorter)},
		{short, suited, pick(l.totals, shorter), pick(l.money, shorter)},
		{short, suited, brief, pick(l.money, shortest)},
		{short, ranks, brief, pick(l.money, shortest)},
		{stub, ranks, brief, pick(l.money, shortest)},
		{short, ranks, signed},
		{stub, ranks, signed},
	}
	if withCards {
		return append(forms, cells{stub, l.cardsLabel(p, false)})
	}
	return append(forms, cells{nil, nil, brief})
}

func (l line) forms(p *palette, withCards bool) []label {
	var forms []label
	for _, form := range l.cellForms(p, withCards) {
		forms = append(forms, join(form[:]...))
	}
	return forms
}

// drawLines lists lines in an area, in several columns if its rows are too few.
func drawLines(d *drawing, area canvas.Rect, lines []line) {
	if len(lines) == 0 {
		return
	}
	across := (len(lines) + max(area.H, 1) - 1) / max(area.H, 1)
	width := (area.W + 1) / across
	x := area.X
	for group := range slices.Chunk(lines, (len(lines)+across-1)/across) {
		column := canvas.Rect{X: x, Y: area.Y, W: width - 1, H: len(group)}.Within(area)
		x += width
		if drawAligned(d, column, group) {
			continue
		}
		for i, l := range group {
			drawLine(d, column.Row(i), l)
		}
	}
}

// drawAligned writes lines with their cards as a centred table, and reports whether that fits.
func drawAligned(d *drawing, area canvas.Rect, lines []line) bool {
	forms := make([][]cells, len(lines))
	for i, l := range lines {
		forms[i] = l.cellForms(d.palette, true)
	}
	// The last form has no totals, so it is left to the lines that need it.
	for form := range len(forms[0]) - 1 {
		var widths [len(cells{})]int
		for _, lineForms := range forms {
			for column, cell := range lineForms[form] {
				widths[column] = max(widths[column], cell.width())
			}
		}
		if rows := alignedRows(forms, form, widths); rows[0].width() <= area.W && len(rows) <= area.H {
			for i, row := range rows {
				d.centre(area.Row(i), []label{row})
			}
			return true
		}
	}
	return false
}

func alignedRows(forms [][]cells, form int, widths [len(cells{})]int) []label {
	rows := make([]label, len(forms))
	for i, lineForms := range forms {
		for column, cell := range lineForms[form] {
			blanks := plain(strings.Repeat(" ", widths[column]-cell.width()), canvas.Style{})
			rows[i] = join(rows[i], slices.Concat(cell, blanks))
		}
	}
	return rows
}

// drawLine writes a line with its cards if it can, and else with its totals alone.
func drawLine(d *drawing, row canvas.Rect, l line) {
	form, fits := fitting(l.forms(d.palette, true), row)
	if !fits && d.Bare {
		form, fits = fitting([]label{l.cardsLabel(d.palette, false)}, row)
	}
	if !fits {
		d.HidCards = d.HidCards || l.hasCards()
		form, fits = fitting(l.forms(d.palette, false), row)
	}
	if fits {
		d.put(row, form)
	}
}
