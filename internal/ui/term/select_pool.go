package term

import (
	"io"
	"slices"

	"github.com/manifoldco/promptui"
)

// maxSelects is more than the shapes of menu that a program shows at one size.
const maxSelects = 32

// selectPool keeps each promptui.Select running for the next menu of its shape.
// Few may be run, because each leaks a goroutine: promptui wraps readline's
// input in a reader that does not pass Close on.
type selectPool []*selector

type selector struct {
	*widget
	rows    int
	entries []*entry
	cursor  int
}

// entry is an item as promptui's templates see it.
type entry struct{ Active, Inactive string }

// draw has promptui draw entries in so many rows, with the one at cursor active.
func (pool *selectPool) draw(entries []entry, rows, cursor int) []string {
	if len(entries) == 0 {
		return nil
	}
	s := pool.find(len(entries), rows, cursor)
	for i, e := range entries {
		*s.entries[i] = e
	}
	switch {
	case cursor > s.cursor:
		s.send(promptui.KeyNext, cursor-s.cursor)
	case cursor < s.cursor:
		s.send(promptui.KeyPrev, s.cursor-cursor)
	default:
		s.send(redrawKey, 1)
	}
	s.cursor = cursor
	return s.lines()[1:]
}

func (pool *selectPool) find(count, rows, cursor int) *selector {
	for _, s := range *pool {
		if len(s.entries) == count && s.rows == rows {
			return s
		}
	}
	if len(*pool) == maxSelects {
		pool.stop()
	}
	s := startSelector(count, rows, cursor)
	*pool = append(*pool, s)
	return s
}

// stop goes backwards, because each one restores the terminal mode that it found.
func (pool *selectPool) stop() {
	for _, s := range slices.Backward(*pool) {
		s.stop()
	}
	*pool = nil
}

func startSelector(count, rows, cursor int) *selector {
	entries := make([]*entry, count)
	for i := range entries {
		entries[i] = new(entry)
	}
	w := startWidget(func(stdio io.ReadWriteCloser) {
		menu := promptui.Select{
			Label: frameMark, Items: entries, Size: rows, HideHelp: true, Stdin: stdio, Stdout: stdio,
			Templates: &promptui.SelectTemplates{Label: "{{.}}", Active: "{{.Active}}", Inactive: "{{.Inactive}}"},
		}
		_, _, _ = menu.RunCursorAt(cursor, max(0, cursor-rows+1)) // It always ends with ErrEOF.
	})
	return &selector{widget: w, rows: rows, entries: entries, cursor: cursor}
}
