package ui

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/blackjack"
	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/ui/term"
	"github.com/twentyone-cli/twentyone/internal/words"
)

// entry is a menu's item, and what choosing it does.
type entry struct {
	term.Item
	do     func() error
	action blackjack.Action // the move that it makes, if any
}

func item(label string, key term.Key, do func() error) entry {
	return entry{Item: term.Item{Label: label, Key: key}, do: do}
}

func (e entry) making(action blackjack.Action) entry {
	e.action = action
	return e
}

func (e entry) noted(note string) entry {
	e.Note = note
	return e
}

// numbered gives a list's first nine entries the keys 1 to 9.
func numbered(entries ...entry) []entry {
	for i := range min(len(entries), 9) {
		entries[i].Key = term.Key('1' + i)
	}
	return entries
}

// menu is a question, with what each answer does.
type menu struct {
	layout  term.Layout
	entries []entry
	cursor  int
	keys    map[term.Key]func() error // beside the entries' own
	repeat  bool                      // see [term.Menu]
	// update, if set, runs before the menu is shown, and again when the channel
	// that it returned, if any, is closed.
	update func() <-chan struct{}
}

// ask shows m once and does what was chosen. Everywhere, q leaves, and Esc is
// [term.ErrBack] unless m says otherwise. It leaves m's cursor where it was.
func (s *screen) ask(m *menu) error {
	show := s.term.Menu
	if s.seat != nil && s.seat.remote != nil {
		show = s.liveMenu
	}
	choice, err := show(m.shown())
	for err == nil && choice.Woken {
		choice, err = show(m.shown())
	}
	if err != nil {
		return err
	}
	m.cursor = choice.Cursor
	switch do, ok := m.keys[choice.Key]; {
	case choice.Item >= 0:
		return m.entries[choice.Item].do()
	case ok:
		return do()
	case choice.Key == 'q':
		return errLeave
	}
	return term.ErrBack
}

func (m *menu) shown() term.Menu {
	var wake <-chan struct{}
	if m.update != nil {
		wake = m.update()
	}
	shown := term.Menu{Layout: m.layout, Cursor: m.cursor, Repeat: m.repeat, Keys: []term.Key{'q', term.Esc}, Wake: wake}
	shown.Moved = func(cursor int) { m.cursor = cursor }
	for _, e := range m.entries {
		shown.Items = append(shown.Items, e.Item)
	}
	for key := range m.keys {
		shown.Keys = append(shown.Keys, key)
	}
	return shown
}

// back ends a step back at this menu.
func back(err error) error {
	if errors.Is(err, term.ErrBack) {
		return nil
	}
	return err
}

// confirm asks for yes or no. No, like Esc, is [term.ErrBack].
func (s *screen) confirm(layout term.Layout, startOnYes bool) error {
	m := menu{layout: layout, entries: []entry{
		item("Yes", 'y', func() error { return nil }),
		item("No", 'n', goBack),
	}}
	if !startOnYes {
		m.cursor = 1
	}
	return s.ask(&m)
}

// form is a question answered by typing.
type form struct {
	page    func(lines ...words.Line) term.Layout
	about   words.Line
	label   string
	initial string
	limit   int
	masked  bool
	mend    bool                          // a refused answer stays, to be corrected
	preview func(typed string) words.Line // optional: what the answer would do
	accept  func(typed string) error
}

// fill asks f until its answer is accepted, showing why each bad one is not.
func (s *screen) fill(f form) error {
	var complaint words.Line
	var tick time.Duration
	if !s.shown.Room.Deadline.IsZero() {
		tick = clockTick
	}
	for {
		status := complaint
		typed, err := s.term.Input(term.Input{
			Layout: func(size term.Size, rows int) term.Page { return f.page(f.about, status)(size, rows) },
			Label:  f.label, Initial: f.initial, Limit: f.limit, Mask: f.masked, Tick: tick,
			Changed: func(typed string) {
				if status = complaint; f.preview != nil && typed != "" {
					status = f.preview(typed)
				}
			},
		})
		if err == nil {
			err = f.accept(typed)
		}
		// An answer that came too late cannot be mended.
		if !fault.IsInput(err) || (s.seat != nil && s.seat.View().Room.Answered) {
			return err
		}
		if complaint, f.initial = explain(err), ""; f.mend {
			f.initial = typed
		}
	}
}

// spoken keeps the lines that have something to show.
func spoken(lines []words.Line) []words.Line {
	return slices.DeleteFunc(slices.Clone(lines), func(l words.Line) bool { return strings.TrimSpace(l.Brief) == "" })
}

func goBack() error { return term.ErrBack }
