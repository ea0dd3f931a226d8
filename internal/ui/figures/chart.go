package figures

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/advice/analysis"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/ruleset"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// Chart is the page of a table's basic strategy.
type Chart struct {
	// Table is the table's ID.
	Table string
	Rules blackjack.Rules
	Plays *strategy.Chart
	// HouseRules says that the table has some, which the chart leaves out.
	HouseRules bool
	// Turn is nil unless a round waits on the player.
	Turn *Turn
}

// Turn is a question of a round, and the chart's answer to it.
type Turn struct {
	Phase blackjack.Phase
	Legal []blackjack.Action
	Cell  strategy.Cell
	Move  blackjack.Action
}

// Draw returns the page for a room of that size.
func (c Chart) Draw(width, height int) []string {
	for _, size := range tileSizes {
		// Three sections are ten tiles wide each, and the pairs are ten high.
		if 30*size.width > width || (size.height > 1 && 10*size.height > height) {
			continue
		}
		grids := c.grids(size)
		if least := widthOf(beside(size.gutter, grids...)); least <= width {
			body := beside(min(size.gutter+(width-least)/2, widestGutter), grids...)
			if page := c.around(body, size, height); len(page) <= height || size == smallestTiles {
				return page
			}
		}
	}
	return clipped(c.column(width, height), width)
}

// widestGutter is the most columns that part two sections.
const widestGutter = 4

func (c Chart) grids(size tileSize) []block {
	return []block{c.grid(strategy.Hard, size), c.grid(strategy.Soft, size), c.grid(strategy.Pair, size)}
}

// around puts the title and the answer above the sections, and the legend below them.
// It gives up the guide, and then the space between them, to fit the height. If that is
// not enough, the rules go last, so that the sections stay in view.
func (c Chart) around(body block, size tileSize, height int) block {
	width := widthOf(body)
	title := slices.Concat(block{c.title(width)}, c.rules(width))
	answer := centred(c.answer(width), width)
	legend := centred(c.legend(size, width), width)
	guided := centred(paragraph(paint.Dim, guide.String()+c.notes(), width), width)
	notes := centred(paragraph(paint.Dim, c.notes(), width), width)
	for _, page := range []block{
		stack(title, answer, body, legend, guided),
		stack(title, answer, body, slices.Concat(legend, guided)),
		stack(title, answer, body, slices.Concat(legend, notes)),
		stack(slices.Concat(title, answer), body, slices.Concat(legend, notes)),
		stack(slices.Concat(title, answer, body), slices.Concat(legend, notes)),
	} {
		if len(page) <= height {
			return page
		}
	}
	return slices.Concat(title[:1], answer, body, legend, notes, title[1:])
}

// column is the page for a narrow room. The hand's own section comes first, and the
// title follows the sections where it would push that one out of view.
func (c Chart) column(room, height int) block {
	size := narrowTiles
	if widthOf(slices.Concat(c.grids(size)...)) > room {
		size = smallestTiles
	}
	grids := c.grids(size)
	width := min(widthOf(slices.Concat(grids...)), room)
	for _, grid := range grids {
		indent := spaces(width - widthOf(grid))
		for i := range grid {
			grid[i] = indent + grid[i]
		}
	}
	if cell, ok := c.marked(); ok {
		grids[0], grids[cell.Kind] = grids[cell.Kind], grids[0]
	}
	title, answer := block{c.title(width)}, centred(c.answer(width), width)
	foot := slices.Concat(c.rules(width), paragraph(paint.Dim, guide.String()+c.notes(), width))
	first := stack(title, answer, grids[0])
	if len(first) > height {
		first = slices.Concat(title, answer, grids[0])
	}
	if len(first) > height {
		first, foot = first[1:], slices.Concat(title, foot)
	}
	return stack(first, c.legend(size, width), grids[1], grids[2], foot)
}

func (c Chart) title(width int) string {
	title := lang.Text("Basic strategy")
	return Heading(title, paint.Info(text.Truncate(words.Title(c.Table), max(width-text.Width(title)-4, 1))), width)
}

func (c Chart) rules(width int) block {
	lines := flow(ruleset.GameOffTheTop(c.Rules), " · ", width)
	for i, line := range lines {
		lines[i] = paint.Dim(line)
	}
	return lines
}

// marked returns the cell of the hand in turn. No cell decides insurance.
func (c Chart) marked() (strategy.Cell, bool) {
	if c.Turn == nil || c.Turn.Phase == blackjack.PhaseInsurance {
		return strategy.Cell{}, false
	}
	return c.Turn.Cell, true
}

// answer says what the chart plays now, of the moves that are legal.
func (c Chart) answer(width int) block {
	turn := c.Turn
	if turn == nil {
		return nil
	}
	if turn.Phase == blackjack.PhaseInsurance {
		offer := lang.Text("Insurance?")
		if slices.Contains(turn.Legal, blackjack.EvenMoney) {
			offer = lang.Text("Even money?")
		}
		return flow([]string{paint.Bold(offer), paint.RedTile(" " + lang.Text("DECLINE") + " "), lang.Text("It loses in the long run.")}, " ", width)
	}
	move, why := words.Move(turn.Move), ""
	switch first := c.Plays.At(turn.Cell).First; {
	case turn.Move == blackjack.Decline:
		move = lang.Text("play on")
	case turn.Move == blackjack.AceEleven:
		move = lang.Text("ace as 11")
	case first != 0 && first != turn.Move:
		why = lang.Sprintf("as you cannot %s now", words.Move(first))
	}
	parts := []string{
		lang.Sprintf("%s against %s:", paint.Player(handName(turn.Cell.Row)), paint.Dealer(upName(turn.Cell.Up))),
		TileInk(turn.Move)(" " + strings.ToUpper(move) + " "),
	}
	if why != "" {
		parts = append(parts, why)
	}
	return flow(parts, " ", width)
}

func handName(row strategy.Row) string {
	switch {
	case row.Kind == strategy.Pair && row.Total == 1:
		return lang.Text("Pair of aces")
	case row.Kind == strategy.Pair:
		return lang.Sprintf("Pair of %ds", row.Total)
	case row.Kind == strategy.Soft:
		return lang.Sprintf("Soft %d", row.Total)
	}
	return lang.Sprintf("Hard %d", row.Total)
}

func upName(up int) string {
	if up == 1 {
		return lang.Text("an ace")
	}
	return fmt.Sprint(up)
}

func (c Chart) legend(size tileSize, width int) block {
	var entries []string
	for _, play := range c.Plays.Used() {
		entries = append(entries, TileInk(play.First)(" "+letter(play)+" ")+" "+play.Meaning())
	}
	if size.tight() {
		entries = append(entries, paint.Dealer(" T ")+" "+lang.Text("ten or picture"))
	}
	// The lines are made as even as they can be.
	lines := flow(entries, "  ", width)
	for narrower := width - 1; narrower > width/2 && len(flow(entries, "  ", narrower)) == len(lines); narrower-- {
		lines = flow(entries, "  ", narrower)
	}
	return lines
}

const guide lang.Phrase = "Your hand is on the left, the dealer's card on top. Never insure."

// notes says what is particular to the table. Each sentence has a space before it.
func (c Chart) notes() (notes string) {
	if ups := analysis.BeforePeek(c.Rules); ups != "" {
		notes += " " + lang.Sprintf("Surrender to %s before the peek.", ups)
	}
	if doubles := analysis.LateDoubles(c.Rules); doubles != "" {
		notes += " " + doubles
	}
	if c.HouseRules {
		notes += " " + lang.Text("The chart leaves out this table's house rules.")
	}
	return notes
}
