package term

import (
	"slices"
	"time"

	"github.com/twentyone-cli/twentyone/internal/money"
)

// Item is one answer of a menu.
type Item struct {
	// Label and Note may hold colour codes.
	Label, Note string
	// About says more, while the cursor is on the item.
	About string
	// Key, if it is not 0, chooses the item.
	Key Key
	// Chip, if it is not 0, makes the item a chip of that value.
	Chip money.Cents
	// ShortNote, if not empty, takes the place of a Note that has no room.
	ShortNote string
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
	// Moved, if it is not nil, is called when an arrow or the wheel has moved the cursor.
	Moved func(cursor int)
	// Scroll, if it is not nil, is offered each key first, and reports whether it took it.
	// A key that it takes answers nothing, and so may be held down.
	Scroll func(Key) bool
}

// Choice is how a menu ended.
type Choice struct {
	// Item is the chosen item's index. It is -1 for one of Menu.Keys, and if Woken.
	Item int
	// Key is the key that was pressed. A letter is in lower case. A click on an item
	// gives the item's key, or Enter if it has none.
	Key Key
	// Cursor is on the chosen item, if there is one.
	Cursor int
	// Woken is true if Menu.Wake ended the menu.
	Woken bool
}

// Menu shows m until it is answered.
func (t *Terminal) Menu(m Menu) (Choice, error) {
	for t.alive() {
		t.moveCursor(&m, m.Cursor)
		f := t.newFrame(m.Tick)
		f.Items, f.Cursor = m.Items, m.Cursor
		t.guard.asked(t.clock.Now())
		t.show(m.Layout)
		p, e := t.wait(nil, m.Wake)
		if e == woken {
			return Choice{Item: -1, Cursor: m.Cursor, Woken: true}, nil
		}
		if e != pressed {
			continue
		}
		if choice, answered := t.take(&m, p); answered {
			t.guard.answered()
			return choice, nil
		}
	}
	return Choice{Item: -1, Cursor: m.Cursor}, t.ended
}

// take acts on a press, and reports whether it answers the menu.
func (t *Terminal) take(m *Menu, p press) (c Choice, answered bool) {
	key, item := p.key, -1
	if key == click {
		key, item = t.frame.Clicked(p.x, p.y)
	}
	if item < 0 {
		item = m.itemFor(key)
	} else if key = m.Items[item].Key.lower(); key == 0 {
		key = Enter
	}
	switch {
	case !t.isMeant(p, stakes{again: m.Repeat, chooses: item >= 0}), m.Scroll != nil && m.Scroll(key):
		return Choice{}, false
	case item >= 0:
		t.moveCursor(m, item)
		return Choice{Item: m.Cursor, Key: key, Cursor: m.Cursor}, true
	case m.hasKey(key):
		return Choice{Item: -1, Key: key, Cursor: m.Cursor}, true
	}
	t.moveCursor(m, m.Cursor+steps(key, len(m.Items), t.frame.listRows))
	if m.Moved != nil {
		m.Moved(m.Cursor)
	}
	return Choice{}, false
}

// itemFor returns the item that a key chooses, or -1.
func (m *Menu) itemFor(key Key) int {
	switch {
	case key == 0, key == Enter && (m.hasKey(Enter) || len(m.Items) == 0):
		return -1
	case key == Enter:
		return m.Cursor
	}
	return slices.IndexFunc(m.Items, func(item Item) bool { return item.Key.lower() == key })
}

func (m *Menu) hasKey(key Key) bool {
	return key != 0 && slices.ContainsFunc(m.Keys, func(k Key) bool { return k.lower() == key })
}

// moveCursor has the menu's promptui.Select go to an item, and takes the cursor from it.
func (t *Terminal) moveCursor(m *Menu, item int) {
	m.Cursor = 0
	if len(m.Items) > 0 {
		m.Cursor = t.selects.open(len(m.Items), item).cursor()
	}
}

// steps returns how far a key moves the cursor among count items. listRows is 0 for
// buttons, where a brush of the wheel must not change what Enter does.
func steps(key Key, count, listRows int) int {
	page, notch := count, 0
	if listRows > 0 {
		page, notch = listRows, 1
	}
	return map[Key]int{
		Up: -1, Left: -1, WheelUp: -notch, PageUp: -page, Home: -count,
		Down: 1, Right: 1, WheelDown: notch, PageDown: page, End: count,
	}[key]
}
