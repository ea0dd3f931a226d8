package menu

import (
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// The widths inside a panel. One with sentences in it is wide enough to read them well.
const (
	narrowestPanel = 38
	readingPanel   = 54
	widestPanel    = 120
)

// sheet is a question away from the table: a panel in the middle of the felt.
type sheet struct {
	title, keys string
	// lines stand above the answers. With a field, the last is the word on what is typed, and stands below.
	lines []words.Line
	// buttons sets the items in a row, and not as a list.
	buttons bool
	welcome bool
	// top is the first item on show.
	top int
}

// page returns the sheet's page, or the table's if it has no title.
func (w *Window) page(s sheet) term.Layout {
	if s.title == "" && w.Backdrop != nil {
		return w.Backdrop.Table(s.keys, s.lines)
	}
	return func(f *term.Frame) {
		if s.welcome && f.Bounds().H >= welcomeRows {
			s.drawWelcome(f)
			return
		}
		area := w.DrawBorders(f, "", s.keys)
		drawFelt(f, area)
		if area.W >= NarrowWidth && area.H >= roomyRows {
			area = area.Inset(2, 1)
		}
		p := s.plan(f, area)
		s.draw(f, p, area.Centred(p.width+2, p.height()))
	}
}

const (
	// roomyRows is the height from which a panel keeps clear of the rail.
	roomyRows = 20
	// A window lower than welcomeRows has no room for a title screen.
	welcomeRows = 16
)

// plan is the parts of a panel, fitted to a window. No size depends on the cursor.
type plan struct {
	// width is that inside the edges, and margin is between them and the sentences.
	width, margin int
	above         []string
	columns       columns
	answerRows    int
	// belowRows are for the word on what is typed, or on the item under the cursor.
	belowRows int
	// air is the blank rows inside the top and bottom edges, and gap the one before the answers.
	air, gap int
}

func (p plan) height() int {
	height := 2 + 2*p.air + len(p.above) + p.gap + p.answerRows
	if p.belowRows > 0 {
		height += 1 + p.belowRows
	}
	return height
}

func (p plan) textWidth() int { return max(p.width-2*p.margin, 1) }

func (s *sheet) isList(f *term.Frame) bool { return f.Field == nil && !s.buttons }

// split returns the lines that stand above the answers, and those below.
func (s *sheet) split(f *term.Frame) (above, below []words.Line) {
	if last := len(s.lines) - 1; f.Field != nil && last >= 0 {
		return s.lines[:last], s.lines[last:]
	}
	return s.lines, nil
}

func (s *sheet) plan(f *term.Frame, area canvas.Rect) plan {
	above, status := s.split(f)
	p := plan{width: narrowestPanel, margin: listIndent, air: 1, columns: measure(f.Items)}
	if area.W < NarrowWidth {
		p.margin = 1
	}
	sentences := widest(Paragraphs(above, widestPanel))
	for _, item := range f.Items {
		sentences = max(sentences, text.Width(item.About))
	}
	if f.Field != nil {
		sentences = readingPanel
	}
	p.width = max(p.width, min(sentences+2*p.margin, readingPanel), p.columns.width()+1, text.Width(s.title)+4)
	p.width = max(min(p.width, widestPanel, area.W-2), 1)
	p.above = Paragraphs(above, p.textWidth())
	p.gap = min(len(p.above), 1)
	p.columns = p.columns.fit(p.width - 1).closeUp(f.Items)
	switch {
	case f.Field != nil:
		// So many cells are kept for a refusal. Only a longer one makes the panel grow.
		const refusalCells = 110
		p.answerRows = 1
		p.belowRows = max(refusalCells/p.textWidth(), len(Paragraphs(status, p.textWidth()))) - p.air
	case s.buttons:
		p.answerRows = AnswerRows(f, p.width)
	default:
		p.answerRows = len(f.Items)
		for _, item := range f.Items {
			p.belowRows = max(p.belowRows, len(p.columns.about(item, p.textWidth())))
		}
	}
	p.shrink(area.H)
	return p
}

// shrink gives up what matters least until the panel fits a height. The sentences go from the first, which keeps the question.
func (p *plan) shrink(height int) {
	const fairList, shortestList, shortestBelow = 4, 3, 3
	// A list longer than this is easier to scroll than to scan.
	const longestList = 30
	give := func(rows *int, least int) {
		for *rows > least && p.height() > height {
			*rows--
		}
	}
	p.answerRows = min(p.answerRows, longestList)
	give(&p.air, 0)
	if p.height()-p.gap <= height {
		// To see the whole list is worth more than the blank row above it.
		give(&p.gap, 0)
	}
	give(&p.answerRows, fairList)
	give(&p.belowRows, shortestBelow)
	give(&p.answerRows, shortestList)
	give(&p.gap, 0)
	give(&p.belowRows, 0)
	p.above = p.above[min(max(p.height()-height, 0), len(p.above)):]
	give(&p.answerRows, 1)
}

func (s *sheet) draw(f *term.Frame, p plan, box canvas.Rect) {
	inside := box.Inset(1, 1)
	if inside.Empty() {
		DrawAnswers(f, box)
		return
	}
	drawPanel(f, box, s.title)
	y := inside.Y + p.air
	write := func(rows []string) {
		for _, row := range rows {
			if s.isList(f) {
				f.Print(inside.X+p.margin, y, row)
			} else {
				f.PrintCentred(canvas.Rect{X: inside.X, Y: y, W: inside.W, H: 1}, row)
			}
			y++
		}
	}
	write(p.above)
	answers := canvas.Rect{X: inside.X, Y: y + p.gap, W: inside.W, H: p.answerRows}
	_, status := s.split(f)
	below := Paragraphs(status, p.textWidth())
	y = answers.Bottom() + 1
	switch {
	case !s.isList(f):
		DrawAnswers(f, answers.Inset(min(p.margin, inside.W/4), 0))
	case len(f.Items) > 0:
		s.top = drawList(f, answers, p.columns, s.top)
		drawScrollBar(f, canvas.Rect{X: inside.Right(), Y: answers.Y, W: 1, H: answers.H}, s.top, answers.H, len(f.Items))
		below = p.columns.about(f.Items[f.Cursor], p.textWidth())
		if p.belowRows > 0 && len(below) > 0 {
			drawRule(f, box, answers.Bottom()+p.air, "├", "┤")
			y += p.air
		}
	}
	write(below[:max(0, min(len(below), inside.Bottom()-y))])
}
