package figures

import (
	"slices"

	"github.com/google/uuid"

	"github.com/twentyone-cli/twentyone/internal/history/records"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Ranking is the page of the household: its accounts in order, and who holds each record.
type Ranking struct {
	records.Ranking
	// Reader is the account to point out, if any.
	Reader uuid.UUID
}

// RankedNameWidth is the most that the household's page shows of a name.
const RankedNameWidth = 14

// Draw returns the page for a room of that size.
func (r Ranking) Draw(width, height int) []string {
	if len(r.Ranking) == 0 {
		return paragraph(paint.None, records.NoAccounts.String(), width)
	}
	grand := width >= grandWidth && height >= grandHeight
	width = min(width, widestRecords)
	var plaques []plaque
	for _, kind := range records.Kinds {
		p := plaque{kind: kind}
		if holder := r.Holder(kind); holder != nil {
			p.record, p.caption = holder.Of(kind), paint.Player(text.Truncate(text.Safe(holder.Name), RankedNameWidth))
		}
		plaques = append(plaques, p)
	}
	return clipped(stack(
		slices.Concat(block{titled(lang.Text("The household"), lang.Text("by highest winnings"), width)}, r.places(width)),
		slices.Concat(block{Heading(lang.Text("Who holds what"), "", width)}, wall(plaques, width, grand), paragraph(paint.Info, r.LeftOutNote(), width)),
	), width)
}

// places has a row for each account, with a bar of its winnings where there is room.
func (r Ranking) places(width int) (lines block) {
	var rows [][]string
	var medals block
	for _, place := range r.Ranking {
		name := text.Truncate(text.Safe(place.Name), RankedNameWidth)
		if place.ID == r.Reader {
			name = paint.Player(name + " ◂")
		}
		rank := text.PadLeft(text.Number(place.Rank), len(text.Number(len(r.Ranking))))
		rows = append(rows, []string{paint.Dim(rank) + " " + name, paint.Accent(place.Winnings.Amount.Short())})
		medals = append(medals, medalsWon(place.Medals))
	}
	const shortestBar = 10
	named := text.Columns(rows)
	room := width - widthOf(named) - widthOf(medals) - 4
	for i, place := range r.Ranking {
		line := named[i]
		if most := r.Ranking[0].Winnings.Amount; room >= shortestBar && place.Winnings.Amount > 0 {
			cells := max(1, int(float64(room)*float64(place.Winnings.Amount)/float64(most)))
			line += "  " + paint.Green(repeat(barGlyph, cells))
		}
		switch {
		case medals[i] == "":
			lines = append(lines, line)
		case room < 0:
			lines = append(lines, line, "  "+medals[i])
		default:
			lines = append(lines, text.Pad(line, width-widthOf(medals))+medals[i])
		}
	}
	return lines
}
