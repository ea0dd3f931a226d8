package felt

import (
	"fmt"
	"slices"

	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/money"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
)

// drawBettingCircles marks the player's spots until there are cards, each with the bet that is offered on it.
func drawBettingCircles(d *drawing, area canvas.Rect, size CardSize) {
	spots := len(d.Own)
	if spots == 0 {
		return
	}
	// They lie where the cards will.
	step := min((area.W+1)/spots, roomyColumn(size)+1)
	x := area.X + (area.W+1-spots*step)/2
	for i := range spots {
		var bet money.Cents
		if i < len(d.Bets) {
			bet = d.Bets[i]
		}
		if spots == 1 {
			drawBettingCircle(d, area, bet, nil)
			return
		}
		column := canvas.Rect{X: x + i*step, Y: area.Y, W: step - 1, H: area.H}
		d.Circles = append(d.Circles, drawBettingCircle(d, column, bet, d.circleNames(i+1)))
	}
}

func spotName(spot int) string { return lang.Sprintf("Spot %d", spot) }

// circleNames are the forms of a spot's name, which is marked while its stake is changed alone.
func (d *drawing) circleNames(spot int) []label {
	name := spotName(spot)
	if spot == d.Only {
		return []label{padded("▸ "+name, d.turn), plain("▸"+name, d.turn), plain(fmt.Sprint("▸", spot), d.turn)}
	}
	return []label{padded(name, d.softPrint), plain(fmt.Sprint(spot, ":"), d.softPrint)}
}

// drawBettingCircle draws one in the middle of an area, with a name on its lower edge, and returns where it lies.
func drawBettingCircle(d *drawing, area canvas.Rect, bet money.Cents, names []label) canvas.Rect {
	var value label
	if bet > 0 {
		value = d.chip(bet)
	}
	circle := area.Centred(roundChipWidth+6, roundChipHeight+2)
	if circle.H < roundChipHeight+2 || circle.W < roundChipWidth+2 {
		var forms []label
		for _, name := range names {
			forms = append(forms, join(name, value))
		}
		if bet > 0 {
			forms = append(forms, value)
		}
		d.centre(area.Row(area.H/2), forms)
		return area
	}
	drawEmptyPlace(d, circle)
	switch chip := circle.Centred(roundChipWidth, roundChipHeight); {
	case bet == 0:
	case fitsRoundChip(bet):
		d.roundChip(chip.X, chip.Y, bet, d.chipStyle(bet))
	case value.width() <= circle.W-2:
		at := circle.Centred(value.width(), 1)
		value.draw(d.canvas, at.X, at.Y)
	}
	edge := circle.Row(circle.H-1).Inset(1, 0)
	if name, fits := fitting(names, edge); fits {
		name.draw(d.canvas, edge.Centred(name.width(), 1).X, edge.Y)
	}
	return circle
}

// handNumber tells a player's hands apart. Among several spots it is the spot's, with a letter for a split hand: "2b".
func (d *drawing) handNumber(h heldHand) string {
	if len(d.Own) == 1 {
		return fmt.Sprint(h.index + 1)
	}
	number := fmt.Sprint(slices.Index(d.Own, h.seat) + 1)
	if h.Split {
		number += string(rune('a' + h.index))
	}
	return number
}

// drawSpotBraces names each of several spots on a brace that holds its hands, in the first
// free row: under the cards, under their labels, or above the cards, whose top row is given.
func drawSpotBraces(d *drawing, hands []heldHand, places []canvas.Rect, area, extras canvas.Rect, top int) {
	if len(d.Own) < 2 {
		return
	}
	var spans []canvas.Rect
	for i, h := range hands {
		if h.index == 0 {
			spans = append(spans, places[i])
		}
		span := &spans[len(spans)-1]
		span.W = places[i].Right() - span.X
	}
	switch underCards, above := places[0].Bottom(), (canvas.Rect{X: area.X, Y: top - 1, W: area.W, H: 1}); {
	case underCards < area.Bottom()-1:
		drawBraces(d, spans, area.Row(underCards-area.Y), "╰", "╯")
	case !extras.Empty() && extraStakes(d) == nil:
		drawBraces(d, spans, extras, "╰", "╯")
	case !slices.ContainsFunc(d.Parts, func(part canvas.Rect) bool { return !part.Within(above).Empty() }):
		drawBraces(d, spans, above, "╭", "╮")
	}
}

// drawBraces draws a brace for each spot in a row, across the columns of its span.
func drawBraces(d *drawing, spans []canvas.Rect, row canvas.Rect, left, right string) {
	line := canvas.Style{Fg: d.marking, Faint: d.outlined}
	for i, span := range spans {
		style := d.softPrint
		if slices.ContainsFunc(d.handsOf(d.Own[i]), d.inTurn) {
			style = d.print
		}
		brace := canvas.Rect{X: span.X, Y: row.Y, W: span.W, H: 1}.Within(row)
		name, fits := fitting([]label{padded(spotName(i+1), style), plain(fmt.Sprint(i+1), style)}, brace.Inset(1, 0))
		if !fits {
			continue
		}
		d.take(brace)
		d.canvas.Fill(brace, "─", line)
		d.canvas.Set(brace.X, row.Y, left, line)
		d.canvas.Set(brace.Right()-1, row.Y, right, line)
		name.draw(d.canvas, brace.Centred(name.width(), 1).X, row.Y)
	}
}
