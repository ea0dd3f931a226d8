package figures

import (
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/internal/history/records"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// Records is the page of an account's records.
type Records struct{ *records.Sheet }

const (
	// From this size on, figures are written in numerals and cards are three rows tall.
	grandWidth, grandHeight = 120, 42
	widestRecords           = 130
)

// Draw returns the page for a room of that size.
func (r Records) Draw(width, height int) []string {
	grand := width >= grandWidth && height >= grandHeight
	width = min(width, widestRecords)
	heading := titled(lang.Sprintf("%s's records", text.Safe(r.Name)), text.Count(r.Rounds, "fair round"), width)
	var plaques []plaque
	for _, kind := range records.Kinds {
		record := r.Of(kind)
		plaques = append(plaques, plaque{kind: kind, record: record, caption: dayAndRound(record.Time, record.Round)})
	}
	top := slices.Concat(block{heading}, wall(plaques, width, grand), paragraph(paint.Info, r.LeftOutNote(), width))
	if grand {
		top = slices.Insert(top, 1, "")
	}
	return clipped(stack(top, r.rareHands(width, grand), r.medals(width, grand)), width)
}

// titled is a heading whose note gives way to a long title.
func titled(title, note string, width int) string {
	if text.Width(title+note)+len(" - ") > width {
		return Heading(text.Truncate(title, max(width-1, 1)), "", width)
	}
	return Heading(title, paint.Dim(note), width)
}

func dayAndRound(t time.Time, round int) string {
	return paint.Dim(records.DayAndRound(t, round))
}
