package felt

import (
	"slices"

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
}

func (l line) nameLabel(p *palette, width int) label {
	switch {
	case l.name == "" || width < 1:
		return nil
	case l.turn:
		return plain(text.Truncate("▸"+l.name, width), p.turn)
	case l.tone != words.Neutral:
		return plain(text.Truncate(l.name, width), p.toned(l.tone))
	}
	return plain(text.Truncate(l.name, width), p.softPrint)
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

// forms returns the ways to write the line, from the fullest. With its cards, it gives
// up suits and then money before it gives up a rank, which a counter needs.
func (l line) forms(p *palette, withCards bool) []label {
	const longName, shortName, shortestName = 12, 7, 4
	pick := func(forms []label, i int) label {
		if len(forms) == 0 {
			return nil
		}
		return forms[min(i, len(forms)-1)]
	}
	const last = 99
	var suited, ranks label
	if withCards {
		suited, ranks = l.cardsLabel(p, true), l.cardsLabel(p, false)
	}
	long, short, shortest := l.nameLabel(p, longName), l.nameLabel(p, shortName), l.nameLabel(p, shortestName)
	total, brief := pick(l.totals, 0), pick(l.totals, last)
	return []label{
		join(long, suited, total, pick(l.money, 0)),
		join(long, suited, pick(l.totals, 1), pick(l.money, 1)),
		join(short, suited, pick(l.totals, 1), pick(l.money, 1)),
		join(short, suited, brief, pick(l.money, last)),
		join(short, ranks, brief, pick(l.money, last)),
		join(shortest, ranks, brief, pick(l.money, last)),
		join(short, ranks, brief),
		join(shortest, ranks, brief),
		join(shortest, ranks),
	}
}

// drawLines lists lines in an area, in several columns if its rows are too few.
func drawLines(d *drawing, area canvas.Rect, lines []line) {
	if len(lines) == 0 {
		return
	}
	across := (len(lines) + max(area.H, 1) - 1) / max(area.H, 1)
	down := (len(lines) + across - 1) / across
	const roomy = 36
	area = area.Centred(across*roomy, area.H)
	width := (area.W + 1) / across
	for i, l := range lines {
		drawLine(d, canvas.Rect{X: area.X + i/down*width, Y: area.Y + i%down, W: width - 1, H: 1}.Within(area), l)
	}
}

// drawLine writes a line with its cards if it can, and else with its totals alone.
func drawLine(d *drawing, row canvas.Rect, l line) {
	form, fits := fitting(l.forms(d.palette, true), row)
	if !fits && d.Bare {
		form, fits = fitting([]label{l.cardsLabel(d.palette, false)}, row)
	}
	if !fits {
		d.HidCards = d.HidCards || l.hasCards()
		form, fits = fitting(slices.Concat(l.forms(d.palette, false)[:8], l.totals), row)
	}
	if fits {
		d.put(row, form)
	}
}
