package term

import (
	"slices"
	"strings"
	"time"

	"github.com/fatih/color"

	"github.com/twentyone-cli/twentyone/internal/text"
)

// Item is one line of a menu. Colour codes in its text are dropped.
type Item struct {
	Label string
	// Note is shown dim, if there is room.
	Note string
	// Key, if it is not 0, chooses the item.
	Key Key
}

// Menu is a question with a list of answers.
type Menu struct {
	Layout Layout
	// With no Items, the menu only waits for one of Keys.
	Items  []Item
	Cursor int
	// Keys are other keys that end the menu. An item's own key comes first.
	Keys []Key
	// Repeat says that this is the last question again, so the same key may answer at once.
	Repeat bool
	// Wake, if it is not nil, ends the menu when it can be received from.
	Wake <-chan struct{}
	// Tick, if it is not 0, is how often to redraw.
	Tick time.Duration
	// Moved, if it is not nil, is called when an arrow has moved the cursor.
	Moved func(cursor int)
}

// Choice is how a menu ended.
type Choice struct {
	// Item is the chosen item's index. It is -1 for one of Menu.Keys, and if Woken.
	Item int
	// Key is the key that was pressed. A letter is in lower case.
	Key Key
	// Cursor is on the chosen item, if there is one.
	Cursor int
	// Woken is true if Menu.Wake ended the menu.
	Woken bool
}

// The screen drops these if colour is off, so they ignore color.NoColor.
var (
	activeStyle = style(color.Bold, color.FgCyan)
	keyStyle    = style(color.FgCyan)
	noteStyle   = style(color.Faint)
)

func style(attributes ...color.Attribute) *color.Color {
	c := color.New(attributes...)
	c.EnableColor()
	return c
}

// Menu shows m until it is answered.
func (t *Terminal) Menu(m Menu) (Choice, error) {
	m.moveTo(m.Cursor)
	for tick := time.Tick(m.Tick); t.alive(); {
		page := m.Layout.fit(t.size(), len(m.Items))
		t.show(page.frame(t.selects.draw(entries(m.Items, m.Cursor, page.size.Width), page.rows, m.Cursor)))
		p, e := t.wait(tick, m.Wake)
		if e == woken {
			return Choice{Item: -1, Cursor: m.Cursor, Woken: true}, nil
		}
		if e != pressed || !t.isMeant(p, m.Repeat) {
			continue
		}
		if choice, ok := m.answer(p.key); ok {
			t.guard.answered()
			return choice, nil
		}
		m.move(p.key, page.rows)
		if m.Moved != nil {
			m.Moved(m.Cursor)
		}
	}
	return Choice{Item: -1, Cursor: m.Cursor}, t.ended
}

func (m *Menu) answer(key Key) (c Choice, ok bool) {
	if i := slices.IndexFunc(m.Items, func(item Item) bool { return item.Key.lower() == key }); i >= 0 && key != Enter {
		return Choice{Item: i, Key: key, Cursor: i}, true
	}
	if slices.ContainsFunc(m.Keys, func(k Key) bool { return k.lower() == key }) {
		return Choice{Item: -1, Key: key, Cursor: m.Cursor}, true
	}
	return Choice{Item: m.Cursor, Key: key, Cursor: m.Cursor}, key == Enter && len(m.Items) > 0
}

func (m *Menu) move(key Key, rows int) {
	steps := map[Key]int{Up: -1, Down: 1, PageUp: -rows, PageDown: rows, Home: -len(m.Items), End: len(m.Items)}
	m.moveTo(m.Cursor + steps[key])
}

func (m *Menu) moveTo(item int) { m.Cursor = max(0, min(item, len(m.Items)-1)) }

const (
	// menuIndent holds promptui's scroll mark, the pointer, and a space after each.
	menuIndent = 4
	columnGap  = "   "
)

// entries lines items up in columns. A label is cut before its key is lost.
func entries(items []Item, cursor, width int) []entry {
	labelWidth, keyWidth := 0, 0
	for _, item := range items {
		labelWidth = max(labelWidth, text.Width(oneLine(item.Label)))
		if item.Key != 0 {
			keyWidth = max(keyWidth, text.Width(columnGap+item.Key.String()))
		}
	}
	labelWidth = max(1, min(labelWidth, width-menuIndent-keyWidth))
	noteWidth := width - menuIndent - labelWidth - keyWidth - len(columnGap)
	lines := make([]entry, len(items))
	for i, item := range items {
		label := text.Pad(text.Truncate(oneLine(item.Label), labelWidth), labelWidth)
		rest := strings.Repeat(" ", keyWidth)
		if item.Key != 0 && (item.Key != Enter || i == cursor) { // Enter takes the item under the cursor.
			rest = keyStyle.Sprint(text.Pad(columnGap+item.Key.String(), keyWidth))
		}
		if note := oneLine(item.Note); note != "" && text.Width(note) <= noteWidth {
			rest += columnGap + noteStyle.Sprint(note)
		}
		lines[i] = entry{Active: activeStyle.Sprint("▸ "+label) + rest, Inactive: "  " + label + rest}
	}
	return lines
}

func oneLine(s string) string { return text.Safe(text.Plain(s)) }
