package menu

import (
	"strings"

	"github.com/twentyone-cli/twentyone/internal/paint"
	"github.com/twentyone-cli/twentyone/internal/text"
	"github.com/twentyone-cli/twentyone/internal/ui/canvas"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
)

const (
	// listIndent holds the pointer, with a space on either side.
	listIndent = 3
	columnGap  = 2
)

// columns are the widths of a list's labels, keys and notes. The last two include the gap before them.
type columns struct{ label, key, note, gap int }

func measure(items []term.Item) (c columns) {
	c.gap = columnGap
	for _, item := range items {
		c.label = max(c.label, text.Width(item.Label))
		if key := item.Key.String(); key != "" {
			c.key = max(c.key, columnGap+text.Width(key))
		}
		if item.Note != "" {
			c.note = max(c.note, columnGap+text.Width(item.Note))
		}
	}
	return c
}

// width is that of a row with room for everything.
func (c columns) width() int { return listIndent + c.label + c.key + c.note + 1 }

// fit returns the columns of a row of that width. A label is cut before its key is lost.
// Keys without notes go to the row's end.
func (c columns) fit(width int) columns {
	room := width - listIndent - 1
	if c.note == 0 {
		c.label = room
	}
	c.label = max(min(c.label, room-c.key), 1)
	c.note = room - c.label - c.key
	return c
}

// closeUp narrows the gaps of fitted columns, if that makes room for an item's short note.
func (c columns) closeUp(items []term.Item) columns {
	if c.key == 0 {
		return c
	}
	tight := columns{label: c.label, key: c.key - 1, note: c.note + 1, gap: c.gap - 1}
	for _, item := range items {
		if item.ShortNote != "" && c.wholeNote(item) == "" && tight.wholeNote(item) != "" {
			return tight
		}
	}
	return c
}

// hasRoomFor reports whether a note fits its column.
func (c columns) hasRoomFor(note string) bool { return c.gap+text.Width(note) <= c.note }

// wholeNote returns the form of an item's note that fits its column, or "" if neither does.
func (c columns) wholeNote(item term.Item) string {
	for _, note := range []string{item.Note, item.ShortNote} {
		if c.hasRoomFor(note) {
			return note
		}
	}
	return ""
}

// rowNote returns as much of an item's note as fits its column, in whole words.
func (c columns) rowNote(item term.Item) string {
	if whole := c.wholeNote(item); whole != "" || item.ShortNote != "" {
		// A note with a short form ends in a figure, and says nothing without it.
		return whole
	}
	// Less of a note than this says nothing.
	const shortestNote = 15
	clipped := text.Clip(item.Note, max(c.note-c.gap, 0))
	end := strings.LastIndex(clipped, " ")
	if end >= 0 && text.PartsAmount(item.Note[:end], item.Note[end+1:]) {
		end = strings.LastIndex(clipped[:end], " ")
	}
	if end >= shortestNote-1 {
		return clipped[:end] + "…"
	}
	return ""
}

// about returns what is said of an item below the list: its note, if that has no room in its row, and its About.
func (c columns) about(item term.Item, width int) (rows []string) {
	if item.Note != "" && c.wholeNote(item) == "" {
		rows = text.Wrap(text.Plain(item.Note), width)
	}
	if item.About != "" {
		rows = append(rows, text.Wrap(item.About, width)...)
	}
	return rows
}

// drawList draws the items that fit an area, from top or as near to it as shows the cursor. It returns the first.
func drawList(f *term.Frame, area canvas.Rect, c columns, top int) int {
	top = max(min(top, f.Cursor, len(f.Items)-area.H), f.Cursor-area.H+1, 0)
	for i := top; i < min(top+area.H, len(f.Items)); i++ {
		row := area.Row(i - top)
		drawListRow(f, row, c, f.Items[i], i == f.Cursor)
		f.ClickItem(row, i)
	}
	f.Listed(area.H)
	return top
}

func drawListRow(f *term.Frame, row canvas.Rect, c columns, item term.Item, chosen bool) {
	t := f.Theme
	label, key, note := shorten(item.Label, c.label), item.Key.String(), c.rowNote(item)
	labelX := row.X + min(listIndent, row.W/3)
	keyX := labelX + c.label + c.gap
	noteX := keyX + c.key
	if !chosen {
		f.Print(labelX, row.Y, label)
		// Enter takes the item under the cursor, which is another.
		if item.Key != term.Enter {
			f.Text(keyX, row.Y, key, t.Key)
		}
		f.Print(noteX, row.Y, paint.Dim(note))
		return
	}
	face, aside := t.Chosen, t.ChosenKey
	f.Fill(row, " ", face)
	f.Set(max(labelX-2, row.X), row.Y, pointer, face)
	f.Text(labelX, row.Y, text.Plain(label), face)
	f.Text(keyX, row.Y, key, aside)
	f.Text(noteX, row.Y, text.Plain(note), aside)
}
