package term

import (
	"io"
	"strings"
	"unicode/utf8"

	"github.com/manifoldco/promptui"

	"github.com/twentyone-cli/twentyone/internal/text"
)

// cursorMark is where promptui draws its cursor; the terminal's own goes there.
const cursorMark = "\x02"

// field is text being edited by a promptui.Prompt. That knows only Left, Right
// and Backspace, so the other editing keys are spelt with those.
type field struct {
	// prompt is nil while the field is stopped.
	prompt *widget
	typed  string
	mask   rune
	limit  int
}

func newField(in Input) *field {
	f := &field{limit: in.Limit}
	if f.limit <= 0 {
		f.limit = maxTyped
	}
	if in.Mask {
		f.mask = '*'
	}
	f.typed = string(f.acceptable(in.Initial))
	return f
}

// start runs the prompt, if it is not running, with the cursor at the end.
func (f *field) start() {
	if f.prompt != nil {
		return
	}
	f.prompt = startWidget(func(stdio io.ReadWriteCloser) {
		prompt := promptui.Prompt{
			Label: frameMark, Default: f.typed, AllowEdit: true, Mask: f.mask, Stdin: stdio, Stdout: stdio,
			Templates: &promptui.PromptTemplates{Valid: "{{.}}"},
			Pointer:   func(under []rune) []rune { return append([]rune(cursorMark), under...) },
			Validate: func(typed string) error {
				f.typed = typed
				return nil
			},
		}
		_, _ = prompt.Run() // It always ends with ErrEOF.
	})
}

func (f *field) stop() {
	if f.prompt != nil {
		f.prompt.stop()
		f.prompt = nil
	}
}

// halves returns what promptui drew on either side of the cursor.
func (f *field) halves() (before, after string) {
	before, after, _ = strings.Cut(f.prompt.lines()[0], cursorMark)
	return before, after
}

func (f *field) edit(p press) {
	before, after := f.halves()
	left, right := utf8.RuneCountInString(before), utf8.RuneCountInString(after)
	switch p.key {
	case Left:
		f.prompt.send(promptui.KeyBackward, 1)
	case Right:
		f.prompt.send(promptui.KeyForward, 1)
	case Home, ctrlA:
		f.prompt.send(promptui.KeyBackward, left)
	case End, ctrlE:
		f.prompt.send(promptui.KeyForward, right)
	case Backspace:
		f.prompt.send(promptui.KeyCtrlH, 1)
	case Delete:
		f.prompt.send(promptui.KeyForward, min(1, right))
		f.prompt.send(promptui.KeyCtrlH, min(1, right))
	case ctrlU:
		f.prompt.send(promptui.KeyCtrlH, left)
	default:
		for _, r := range f.acceptable(p.text) {
			f.prompt.send(r, 1)
		}
	}
}

// acceptable returns the characters of s that are safe to show and within the limit.
func (f *field) acceptable(s string) []rune {
	room := f.limit - utf8.RuneCountInString(f.typed)
	var runes []rune
	for _, r := range s {
		if len(runes) < room && r != utf8.RuneError && !text.Unsafe(r) {
			runes = append(runes, r)
		}
	}
	return runes
}
