package menu

import (
	"slices"

	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

// pointer marks the answer that Enter takes.
const pointer = "▸"

// spacing is one way to set buttons: with or without their notes, and with so many cells
// inside each end of a button and between two of them.
type spacing struct {
	notes    bool
	pad, gap int
}

// spacings go from the roomiest to the tightest.
var spacings = []spacing{{true, 2, 1}, {true, 1, 1}, {false, 2, 1}, {false, 1, 1}}

// closedUp is the last resort of outlined buttons, which each begin with a blank of their own.
var closedUp = spacing{pad: 1}

// button is an item as it is set. Its width does not depend on the cursor.
type button struct {
	item             int
	label, key, note string
	width            int
}

// buttonRows is the buttons of a menu, set in rows.
type buttonRows struct {
	spacing
	rows [][]button
}

// AnswerRows returns how many rows [DrawAnswers] wants at a width. It is at least 1.
func AnswerRows(f *term.Frame, width int) int { return max(len(fitButtons(f, width, 1).rows), 1) }

// DrawAnswers draws the frame's field, or its items as centred buttons, from the top of an
// area. It leaves out the items that are chips. To fit, it drops the notes, closes up,
// and then wraps. If that is not enough, the rows on show include the chosen button's.
func DrawAnswers(f *term.Frame, area canvas.Rect) {
	if area.Empty() {
		return
	}
	if f.Field != nil {
		drawField(f, area.Row(0))
		return
	}
	set := fitButtons(f, area.W, area.H)
	chosenRow := slices.IndexFunc(set.rows, func(row []button) bool {
		return slices.ContainsFunc(row, func(b button) bool { return b.item == f.Cursor })
	})
	rows := set.rows[max(chosenRow, 0)/area.H*area.H:]
	for i, row := range rows[:min(len(rows), area.H)] {
		x := area.X + max(area.W-set.width(row), 0)/2
		for _, b := range row {
			place := canvas.Rect{X: x, Y: area.Y + i, W: b.width, H: 1}.Within(area)
			set.draw(f, place, b)
			f.ClickItem(place, b.item)
			x += b.width + set.gap
		}
	}
}

// fitButtons returns the roomiest setting that takes one row. Notes are worth further
// rows, if there are any. Failing both, it returns the tightest.
func fitButtons(f *term.Frame, width, height int) (set buttonRows) {
	noted := slices.ContainsFunc(f.Items, func(item term.Item) bool { return item.Note != "" && item.Chip == 0 })
	for _, s := range spacings {
		var whole bool
		set, whole = setButtons(f, s, width)
		if whole && (len(set.rows) <= 1 || noted && s.notes && s.pad == 1 && len(set.rows) <= height) {
			break
		}
	}
	if f.Theme.Outlined() && len(set.rows) > height {
		if closed, _ := setButtons(f, closedUp, width); len(closed.rows) < len(set.rows) {
			return closed
		}
	}
	return set
}

// setButtons wraps the buttons at a width, and reports whether each of them fits it whole.
func setButtons(f *term.Frame, s spacing, width int) (set buttonRows, whole bool) {
	ends := 2 * s.pad
	if f.Theme.Outlined() {
		// The pointer takes the place of the brackets, and of the blank before them.
		ends = len(" []")
	}
	set.spacing = s
	whole = true
	for i, item := range f.Items {
		if item.Chip != 0 {
			continue
		}
		b := button{item: i, label: text.Plain(item.Label), key: spaced(item.Key.String())}
		if s.notes {
			b.note = spaced(text.Plain(item.Note))
		}
		if room := width - ends - text.Width(b.key+b.note); text.Width(b.label) > room {
			b.label, whole = shorten(b.label, max(room, 1)), false
		}
		b.width = ends + text.Width(b.label+b.key+b.note)
		if last := len(set.rows) - 1; last >= 0 && set.width(set.rows[last])+s.gap+b.width <= width {
			set.rows[last] = append(set.rows[last], b)
		} else {
			set.rows = append(set.rows, []button{b})
		}
	}
	return set, whole
}

// spaced puts a space before a text that is not empty.
func spaced(s string) string {
	if s == "" {
		return ""
	}
	return " " + s
}

func (s spacing) width(row []button) int {
	width := s.gap * (len(row) - 1)
	for _, b := range row {
		width += b.width
	}
	return width
}

func (s spacing) draw(f *term.Frame, place canvas.Rect, b button) {
	t := f.Theme
	face, key, note, mark := t.Button, t.ButtonKey, t.Muted.On(t.Button.Bg), " "
	if b.item == f.Cursor {
		face, key, note, mark = t.Chosen, t.ChosenKey, t.ChosenKey, pointer
	} else if f.Items[b.item].Key == term.Enter {
		// Enter takes the item under the cursor, which is another.
		b.key = text.Pad("", text.Width(b.key))
	}
	opening, closing := text.Pad(mark, s.pad), ""
	switch {
	case !t.Outlined():
	case b.item != f.Cursor:
		opening, closing = " [", "]"
	case s == closedUp:
		// The blank keeps the pointer off the button before it.
		opening = pointer
		place.X++
		place.W--
	default:
		opening = pointer + " "
	}
	f.Fill(place, " ", face)
	x := place.X
	for _, part := range []struct {
		text  string
		style canvas.Style
	}{{opening + b.label, face}, {b.key, key}, {b.note, note}, {closing, face}} {
		x = f.Text(x, place.Y, text.Clip(part.text, max(place.Right()-x, 0)), part.style)
	}
}
