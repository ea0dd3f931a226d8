package term

import (
	"strings"
	"time"
	"unicode"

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
	for t.alive() {
		t.drawInput(in, f)
		p, e := t.wait(nil, nil)
		if e != pressed || !t.isMeant(p, stakes{}) {
			continue
		}
		if p.key == click {
			p.key, _ = t.frame.Clicked(p.x, p.y)
			if unicode.IsPrint(rune(p.key)) {
				p.text = string(rune(p.key))
			}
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
	before, after := f.halves()
	t.newFrame(in.Tick).Field = &FieldView{Label: strings.TrimSpace(text.Plain(in.Label)), Before: before, After: after}
	t.guard.asked(t.clock.Now())
	t.show(in.Layout)
}
