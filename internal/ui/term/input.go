package term

import (
	"strings"
	"time"

	"github.com/twentyone-cli/twentyone/internal/text"
)

// maxTyped is the Limit of an Input that sets none.
const maxTyped = 4096

// Input is a question answered with one line of text.
type Input struct {
	Layout Layout
	// Label is shown before the text, with a space between.
	Label   string
	Initial string
	// Mask shows a star for each character.
	Mask bool
	// Limit is the most characters that are taken, or 4,096 if it is 0.
	Limit int
	// Changed, if it is not nil, is called before each frame.
	Changed func(typed string)
	// Tick, if it is not 0, is how often to redraw.
	Tick time.Duration
}

// Input shows in until Enter is pressed. On Esc it returns [ErrBack].
func (t *Terminal) Input(in Input) (typed string, err error) {
	f := newField(in)
	t.field = f
	defer func() {
		f.stop()
		t.field = nil
	}()
	if last := t.guard.last.text; last != "" && last == in.Initial {
		// The key that ended a menu began this text, and may well be typed again, as in "55".
		t.guard = repeatGuard{}
	}
	for tick := time.Tick(in.Tick); t.alive(); {
		t.drawInput(in, f)
		p, e := t.wait(tick, nil)
		if e != pressed || !t.isMeant(p, false) {
			continue
		}
		switch p.key {
		case Enter:
			t.guard.answered()
			return f.typed, nil
		case Esc:
			t.guard.answered()
			return "", ErrBack
		default:
			f.edit(p)
		}
	}
	return "", t.ended
}

func (t *Terminal) drawInput(in Input, f *field) {
	f.start()
	if in.Changed != nil {
		in.Changed(f.typed)
	}
	page := in.Layout.fit(t.size(), 1)
	before, after := f.halves()
	line, column := inputLine(oneLine(in.Label), before, after, page.size.Width)
	frame := page.frame([]string{line})
	frame.cursor = cell{len(page.Top) + 1, column}
	t.show(frame)
}

// inputLine sets the text on either side of the cursor after its label,
// scrolled to keep the cursor in view, and returns the cursor's column.
func inputLine(label, before, after string, width int) (line string, column int) {
	// A long label must leave this many cells for the text.
	const leastRoom = 12
	prefix := "  "
	label = strings.TrimSpace(label)
	if label != "" {
		prefix += activeStyle.Sprint(text.Truncate(label, width-leastRoom)) + " "
	}
	room := width - text.Width(prefix)
	before = tail(before, room-1-min(text.Width(after), room/3))
	after = text.Truncate(after, room-text.Width(before))
	return prefix + before + after, min(width, text.Width(prefix+before)+1)
}

// tail returns the end of s that fits width cells, after "…" if anything was cut.
func tail(s string, width int) string {
	if text.Width(s) <= width {
		return s
	}
	runes := []rune(s)
	from := len(runes)
	for used := 1; from > 0; from-- {
		used += text.Width(string(runes[from-1]))
		if used > width {
			break
		}
	}
	return "…" + string(runes[from:])
}
