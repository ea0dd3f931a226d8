package felt

import (
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
)

// MedalCase is the medals of a [TrophyTable].
type MedalCase struct {
	Caption
	Counts []MedalCount
	// Latest are the last challenges, newest first. Hint stands in their place if there are none.
	Latest []Finish
	Hint   string
}

// MedalCount is how many medals of one metal have been won.
type MedalCount struct {
	Metal Metal
	Name  string
	Count int
}

func (m MedalCount) String() string { return text.Number(m.Count) + " " + m.Name }

// Finish is how a challenge ended.
type Finish struct {
	Metal              Metal
	Code, Medal, Chips string
}

func (p *palette) medalCase(c MedalCase, size scale, width int) exhibit {
	// A snug table has only so many rows for the medals and the challenges, beside the rare hands.
	const snugRows = 10
	rows, air, each := 5, 0, min((width+1)/len(c.Counts), 12)
	if size == grand {
		rows, air, each = 7, 1, 20
	}
	var medals []exhibit
	for _, count := range c.Counts {
		medals = append(medals, p.countedMedal(count, rows, each-1))
	}
	row := abreast(each-1, 1, medals...)
	var latest []label
	for _, finish := range c.Latest {
		result := join(plain(finish.Medal, finish.Metal.Style(p.theme)), plain(finish.Chips, p.softPrint))
		code := text.Truncate(finish.Code, max(width-result.width()-1, 1))
		latest = append(latest, join(plain(code, p.softPrint), result))
	}
	latest = flowed(latest, width)
	if size == snug {
		latest = latest[:min(len(latest), max(snugRows-row.rows, 1))]
	}
	if len(latest) == 0 {
		latest = wrapped(c.Hint, p.softPrint, width)
	}
	return stacked(air, p.caption(c.Caption, width), row, centredLabels(latest...))
}

// countedMedal is a medal above its count. One that has yet to be won is only its hollow in the cloth.
func (p *palette) countedMedal(count MedalCount, rows, width int) exhibit {
	hollow := p.plateFor(Plaque{})
	style := count.Metal.Style(p.theme)
	if count.Count == 0 {
		style = hollow.small
	}
	disc := exhibit{rows, func(b brush, area canvas.Rect) {
		if count.Count > 0 {
			b.drawMedal(area, count.Metal)
			return
		}
		b.drawMedalIn(area, count.Metal, shading{
			metal:  [4]canvas.Color{p.dark, hollow.face, p.marking, p.marking},
			ribbon: [3]canvas.Color{hollow.face, hollow.face, hollow.face},
		})
	}}
	return stacked(0, disc, centredLabels(wrapped(count.String(), style, width)...))
}
