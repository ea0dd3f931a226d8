package drill

import (
	"slices"
	"strings"

	"github.com/twentyone-cli/twentyone/deck"
	"github.com/twentyone-cli/twentyone/internal/advice/strategy"
	"github.com/twentyone-cli/twentyone/internal/lang"
	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/train"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/felt"
	"github.com/twentyone-cli/twentyone/internal/ui/figures"
	"github.com/twentyone-cli/twentyone/internal/ui/menu"
	"github.com/twentyone-cli/twentyone/internal/ui/prompt"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// pictureOf returns what draws a page's cards or its board on the felt.
func pictureOf(page train.Page) func(*term.Frame, canvas.Rect) {
	return func(f *term.Frame, area canvas.Rect) {
		cloth := felt.DrawCloth(f.Canvas, f.Theme, area)
		switch {
		case page.Board == nil:
			drawShowings(f, cloth, page.Hands)
		case page.Board.Chart:
			menu.DrawBoard(f, area, page.Board.Title, chartRows(page.Board.Rows, area))
		default:
			menu.DrawBoard(f, area, page.Board.Title, listRows(page.Board.Rows, area))
		}
	}
}

// drawShowings lays hands side by side, each above its caption.
func drawShowings(f *term.Frame, cloth canvas.Rect, hands []train.Showing) {
	const captionRows, leastGap = 2, 2
	cards := 0
	for _, hand := range hands {
		cards += len(hand.Cards)
	}
	room := cloth.W - leastGap*(len(hands)+1)
	size := felt.LargestCard(room/cards-1, cloth.H-captionRows-cloth.H/4)
	// Cards overlap only where even the smallest have no room.
	step := min(size.Width+1, max((room-len(hands)*size.Width)/max(cards-len(hands), 1), 3))
	widthOf := func(hand train.Showing) int { return size.Width + step*(len(hand.Cards)-1) }
	width := 0
	for _, hand := range hands {
		width += widthOf(hand)
	}
	gap := min(max((cloth.W-width)/(len(hands)+1), 1), size.Width+1)
	at := cloth.Centred(width+gap*(len(hands)-1), size.Height+captionRows)
	for _, hand := range hands {
		for i, card := range hand.Cards {
			felt.DrawCard(f.Canvas, f.Theme, at.X+i*step, at.Y, size, card)
		}
		f.Text(at.X+(widthOf(hand)-text.Width(hand.Caption))/2, at.Bottom()-1, hand.Caption, f.Theme.Accent)
		at.X += widthOf(hand) + gap
	}
}

// drawPathCards lays a card for each step above the path's panel, in a window with room for them.
// The card of a step turns face up when it is passed.
func drawPathCards(f *term.Frame, course train.CourseFigures) {
	const panelRows, captionRows, edgeRows = 22, 2, 3
	window := f.Bounds()
	area := canvas.Rect{X: 4, Y: edgeRows, W: window.W - 8, H: (window.H-panelRows)/2 - edgeRows}
	pitch := min(area.W/len(course.Steps), 20)
	if area.H < 7 || pitch < 12 {
		return
	}
	size := felt.LargestCard(pitch-2, area.H-captionRows)
	at := area.Centred(pitch*len(course.Steps), size.Height+captionRows)
	suits := [...]deck.Suit{deck.Spades, deck.Hearts, deck.Clubs, deck.Diamonds}
	for i, step := range course.Steps {
		var card deck.Card
		if step.Passed {
			card = deck.Card{Rank: deck.Rank(step.Step), Suit: suits[i%len(suits)]}
		}
		felt.DrawCard(f.Canvas, f.Theme, at.X+i*pitch+(pitch-size.Width)/2, at.Y, size, card)
		title := strings.TrimPrefix(step.Step.Title(), "The ") //lang:english A translated title has no article.
		caption, style := text.Truncate(title, pitch-1), canvas.Style{}
		if step.Step == course.Next {
			style = f.Theme.Chosen
		}
		f.Text(at.X+i*pitch+(pitch-text.Width(caption))/2, at.Bottom()-1, prompt.Label(caption), style)
	}
}

func centred(s string, width int) string {
	return text.Pad(text.PadLeft(s, (width+text.Width(s))/2), width)
}

// chartRows draws a part of the chart in the colours of the game's own, as large as the area allows.
func chartRows(cells [][]string, area canvas.Rect) []string {
	const labelWidth, legendRows = 6, 2
	width := min(max((area.W-labelWidth-16)/len(strategy.Ups), 3), 9)
	height := min(max((area.H-10)/len(cells), 1), 3)
	gutter := ""
	if width > 3 {
		gutter = " "
	}
	plays := map[string]strategy.Play{}
	for _, play := range strategy.Plays {
		plays[play.Code()] = play
	}
	var rows, legend []string
	for i, line := range cells {
		row, blank := text.Pad(paint.Bold(line[0]), labelWidth), text.Pad("", labelWidth)
		for _, code := range line[1:] {
			ink := paint.Bold
			if play, isPlay := plays[code]; isPlay {
				ink = figures.TileInk(play.First)
				if key := ink(code[:1]) + " " + words.Move(play.First); !slices.Contains(legend, key) {
					legend = append(legend, key)
				}
			}
			// The lesson says to hit where a double is not allowed, so only Ds needs its second letter.
			row += ink(centred(strings.TrimSuffix(code, "h"), width-len(gutter))) + gutter
			blank += ink(centred("", width-len(gutter))) + gutter
		}
		if i > 0 && height == 3 {
			rows = append(rows, blank, row, blank)
		} else {
			rows = append(rows, row)
		}
	}
	if area.H >= len(rows)+legendRows+2 {
		rows = append(rows, "", centred(strings.Join(legend, "  "), text.Width(rows[0])))
	}
	return rows
}

// listRows sets a table in columns, with the last in gold. It drops the headings before any other row.
func listRows(cells [][]string, area canvas.Rect) []string {
	var inked [][]string
	for i, line := range cells {
		row := slices.Clone(line)
		for j := range row {
			switch {
			case i == 0:
				row[j] = paint.Dim(row[j])
			case j == len(row)-1:
				row[j] = paint.Accent(row[j])
			}
		}
		inked = append(inked, row)
	}
	if len(inked)+2 > area.H {
		inked = inked[1:]
	}
	return text.Columns(inked)
}

func cardTitle(result train.Result) string {
	if result.Exam != nil {
		return lang.Text("Report card")
	}
	return lang.Text("Your result")
}

// drawReportCard stands a result on the felt: the verdict, and a bar for each mark.
func drawReportCard(f *term.Frame, area canvas.Rect, result train.Result) {
	felt.DrawCloth(f.Canvas, f.Theme, area)
	width := max(min(area.W-4, max(area.W/2, 48), 84), 1)
	stamp, ink := lang.Text("N O T   Y E T"), paint.YellowTile
	if result.Marks.Passed() {
		stamp, ink = lang.Text("P A S S E D"), paint.GreenTile
	}
	band := func(s string) string { return ink(centred(s, width)) }
	roomy := area.H >= 3*len(result.Marks)+12
	rows := []string{band(stamp)}
	if roomy {
		rows = []string{band(""), band(stamp), band("")}
	}
	nameWidth := 0
	for _, mark := range result.Marks {
		nameWidth = max(nameWidth, text.Width(partName(result, mark)))
	}
	for i, mark := range result.Marks {
		if i == 0 || area.H >= 3*len(result.Marks)+5 {
			rows = append(rows, "")
		}
		rows = append(rows, markRows(text.Pad(paint.Bold(partName(result, mark)), nameWidth+1), mark, width)...)
	}
	if exam := result.Exam; exam != nil {
		rows = append(rows, "", centred(paint.Dim(lang.Sprintf("%s · chips", text.Count(exam.Rounds, "round"))+" ")+paint.Net(exam.Net), width))
	}
	menu.DrawBoard(f, area, cardTitle(result), rows)
}

// markRows are a mark's figures, and under them a bar with a notch at the pass mark.
func markRows(name string, mark train.Mark, width int) []string {
	tick, ink := paint.Loss("✗"), paint.Red
	if mark.Passed() {
		tick, ink = paint.Win("✓"), paint.Green
	}
	left := tick + " " + name + paint.Accent(scoreText(mark.Correct, mark.Asked))
	right := paint.Dim(lang.Sprintf("%d to pass", mark.Needed))
	cells := func(answers int) int { return width * answers / max(mark.Asked, 1) }
	filled, notch := cells(mark.Correct), max(cells(mark.Needed)-1, 0)
	stretch := func(from, to int) string {
		full := min(max(filled, from), to) - from
		return ink(strings.Repeat("▆", full)) + paint.Dim(strings.Repeat("·", to-from-full))
	}
	return []string{left + text.PadLeft(right, width-text.Width(left)), stretch(0, notch) + paint.Bold("┃") + stretch(notch+1, width)}
}
