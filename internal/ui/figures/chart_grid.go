package figures

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// tileSize is the columns and rows of a chart's cell.
type tileSize struct {
	width, height int
	// gutter is the fewest columns between two sections.
	gutter int
	// merged lets any totals that play alike share a row, and not only those at the ends.
	merged bool
}

var (
	smallestTiles = tileSize{width: 2, height: 1, gutter: 1, merged: true}
	narrowTiles   = tileSize{width: 3, height: 1}
	// tileSizes are those of three sections side by side, the best first.
	tileSizes = []tileSize{
		{width: 4, height: 3, gutter: 1},
		{width: 4, height: 2, gutter: 1},
		{width: 3, height: 2, gutter: 1},
		{width: 3, height: 1, gutter: 1},
		{width: 2, height: 1, gutter: 1},
		smallestTiles,
	}
)

// valueName writes a card's value so that it stands apart from its neighbours.
func (s tileSize) valueName(value int) string {
	if value == 10 && s.tight() {
		return "T"
	}
	return strategy.ValueName(value)
}

// letter is a play in one column. A small letter has another fallback than to hit.
func letter(play strategy.Play) string {
	code := play.Code()
	switch play.Else {
	case blackjack.Stand:
		return strings.ToLower(code[:1])
	case blackjack.Split:
		return code[1:]
	}
	return code[:1]
}

// TileInk is the colour of a move on a chart.
func TileInk(move blackjack.Action) paint.Ink {
	switch move {
	case blackjack.Stand:
		return paint.YellowTile
	case blackjack.Double:
		return paint.GreenTile
	case blackjack.Split:
		return paint.CyanTile
	case blackjack.Surrender:
		return paint.RedTile
	}
	return paint.WhiteTile
}

// A band is a row of a section: one hand, or a run of totals that play alike.
type band struct{ first, last strategy.Row }

// highestTotal is that of a section's last row, which also stands for 21.
const highestTotal = 20

func (b band) holds(row strategy.Row) bool {
	total := min(row.Total, highestTotal)
	return row.Kind == b.first.Kind && total >= b.first.Total && total <= b.last.Total
}

func (b band) label(size tileSize) string {
	switch {
	case b.first.Kind == strategy.Pair:
		return size.valueName(b.first.Total) + "," + size.valueName(b.first.Total)
	case b.first == b.last:
		return fmt.Sprint(b.first.Total)
	case b.last.Total == highestTotal:
		return fmt.Sprint(b.first.Total, "+")
	}
	return fmt.Sprint(b.first.Total, "-", b.last.Total)
}

func (c Chart) bands(kind strategy.Kind, size tileSize) (bands []band) {
	for _, row := range strategy.Rows() {
		if row.Kind != kind {
			continue
		}
		mayMerge := kind == strategy.Hard && (size.merged || row.Total <= 8 || row.Total > 17)
		if last := len(bands) - 1; mayMerge && last >= 0 && slices.Equal(c.Plays.Codes(row), c.Plays.Codes(bands[last].first)) {
			bands[last].last = row
		} else {
			bands = append(bands, band{row, row})
		}
	}
	return bands
}

var sectionTitles = [...]lang.Phrase{strategy.Hard: "Hard totals", strategy.Soft: "Soft totals", strategy.Pair: "Pairs"}

// grid draws a section: its title, the up cards, and its rows of tiles.
func (c Chart) grid(kind strategy.Kind, size tileSize) block {
	marked, ok := c.marked()
	if !ok || marked.Kind != kind {
		marked = strategy.Cell{}
	}
	// Tight tiles begin with a blank, which is all that a label has after it.
	after := " "
	if size.tight() {
		after = ""
	}
	labels := block{"", ""}
	tiles := block{paint.Bold(sectionTitles[kind].String()), upCards(size, marked.Up)}
	for _, b := range c.bands(kind, size) {
		label := make(block, size.height)
		label[size.letterRow()] = " " + b.label(size) + after
		if b.holds(marked.Row) {
			label[size.letterRow()] = paint.MagentaTile("▸" + b.label(size) + after)
		}
		labels = append(labels, label...)
		tiles = append(tiles, c.tileRow(b, size, marked)...)
	}
	// The width is the same whichever row is marked.
	width := widthOf(labels)
	for i, label := range labels {
		tiles[i] = text.PadLeft(label, width) + tiles[i]
	}
	return tiles
}

// tight reports whether a cell has no room for a mark. Then the marked column is made wider.
func (s tileSize) tight() bool { return s.width < narrowTiles.width }

func (s tileSize) letterRow() int { return (s.height - 1) / 2 }

func upCards(size tileSize, markedUp int) string {
	var line strings.Builder
	for _, up := range strategy.Ups {
		ink, mark := paint.Dealer, " "
		if up == markedUp {
			ink, mark = paint.MagentaTile, "▾"
		}
		if up == markedUp && size.tight() {
			line.WriteString(" " + ink(mark+size.valueName(up)+" "))
			continue
		}
		line.WriteString(text.Pad(ink(text.Pad(mark+size.valueName(up), size.face())), size.width))
	}
	return line.String()
}

func (c Chart) tileRow(b band, size tileSize, marked strategy.Cell) block {
	lines := make(block, size.height)
	for _, up := range strategy.Ups {
		play := c.Plays.At(strategy.Cell{Row: b.first, Up: up})
		for i := range lines {
			switch {
			case up == marked.Up && b.holds(marked.Row):
				lines[i] += size.markedTile(play, i)
			case up == marked.Up && size.tight():
				lines[i] += TileInk(play.First)("  " + letter(play) + " ")
			default:
				lines[i] += size.tile(play, i)
			}
		}
	}
	return lines
}

// face is how many of a cell's columns are coloured. A wide cell leaves its last as a gap.
func (s tileSize) face() int { return min(s.width, 3) }

// tile is one line of a cell. A gap or a dark edge parts it from its neighbours, where there is room.
func (s tileSize) tile(play strategy.Play, line int) string {
	var face string
	switch {
	case line == s.letterRow() && s.width == narrowTiles.width:
		face = "▏" + letter(play) + " "
	case line == s.letterRow():
		face = text.Pad(" "+letter(play), s.face())
	case !s.likeACard():
	case line == 0:
		face = spaces(s.face())
	default:
		face = repeat("▃", s.face())
	}
	return text.Pad(TileInk(play.First)(face), s.width)
}

// likeACard reports whether a cell has a line above its letter, and one below.
func (s tileSize) likeACard() bool { return s.letterRow() > 0 }

// markedTile is one line of the hand's cell, which is dark among the light ones.
func (s tileSize) markedTile(play strategy.Play, line int) string {
	var face string
	switch {
	case s.tight():
		face = paint.Bold(" ▸" + letter(play) + "◂")
	case line == s.letterRow():
		face = paint.Bold("▸" + letter(play) + "◂")
	case !s.likeACard():
	case line == 0:
		face = paint.Dealer("╭─╮")
	default:
		face = paint.Dealer("╰─╯")
	}
	return text.Pad(face, s.width)
}
