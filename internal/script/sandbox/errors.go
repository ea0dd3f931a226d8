package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/lazy"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	// QuoteWidth is how many cells of a script's line or value an error repeats.
	QuoteWidth = 80
	// messageWidth is how many cells of a message from a script are shown.
	messageWidth = 240
)

var (
	suggestionPattern = lazy.Regexp(` \((did you mean [^ ]+\?)\)$`)
	undefinedPattern  = lazy.Regexp(`^undefined: (\S+)`)
)

// Printable makes a message from a script safe and short enough for a terminal.
func Printable(message string) string {
	start := message[:min(len(message), utf8.UTFMax*messageWidth)]
	return text.Truncate(text.Safe(start), messageWidth)
}

// DidYouMean names the nearest of names, or is "" if none is close.
func DidYouMean(typed string, names []string) string {
	if near, ok := text.Nearest(typed, names); ok {
		return "did you mean " + near + "?"
	}
	return ""
}

// ErrorAt makes an error that names a place in the script, and quotes its line.
// The zero position stands for the whole script.
func (f *File) ErrorAt(pos syntax.Position, message, hint string) error {
	return f.errorAbout(pos, nil, message, hint)
}

func (f *File) errorAbout(pos syntax.Position, about Subject, message, hint string) error {
	place := f.src.File
	if pos.Line > 0 {
		place = fmt.Sprintf("%s:%d:%d", place, pos.Line, pos.Col)
	}
	message = Printable(message)
	if line := f.line(pos); line != "" {
		message += ", in `" + text.Truncate(text.Safe(line), QuoteWidth) + "`"
	}
	if about != nil {
		message += ", with " + about()
	}
	return fault.Input("%s: %s", text.Safe(place), message).WithHint("%s", text.Safe(cmp.Or(hint, f.src.Hints.Fallback())))
}

// explain words an error of the parser, the resolver or the interpreter.
func (f *File) explain(err error) error {
	return f.explainAt(syntax.Position{}, err, nil)
}

// explainAt is explain with a place for an error that has none of its own.
func (f *File) explainAt(otherwise syntax.Position, err error, about Subject) error {
	pos, message := f.locate(err)
	if pos.Line == 0 {
		pos = otherwise
	}
	// A message can quote a value of many megabytes, of which little is shown.
	message = message[:min(len(message), smallBytes)]
	hint := ""
	if _, ok := errors.AsType[syntax.Error](err); ok {
		hint = f.src.Hints.ForSyntax(message, f.line(pos))
	}
	if match := suggestionPattern().FindStringSubmatch(message); match != nil {
		message = strings.TrimSuffix(message, match[0])
		hint = match[1]
	}
	if match := undefinedPattern().FindStringSubmatch(message); match != nil {
		hint = cmp.Or(f.src.Hints.ForUndefined(match[1]), hint, DidYouMean(match[1], f.givenNames))
	}
	return f.errorAbout(pos, about, message, cmp.Or(hint, f.src.Hints.ForMessage(message)))
}

// locate returns where in the script an error is, and its message without that place.
func (f *File) locate(err error) (pos syntax.Position, message string) {
	if e, ok := errors.AsType[syntax.Error](err); ok {
		// The parser is on the next line by the time that it meets a newline.
		if strings.HasPrefix(e.Msg, "got newline") && e.Pos.Line > 1 {
			e.Pos.Line--
			e.Pos.Col = f.lineEnd(e.Pos)
		}
		return e.Pos, e.Msg
	}
	if e, ok := errors.AsType[placedError](err); ok {
		return e.pos, e.Error()
	}
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		return list[0].Pos, list[0].Msg
	}
	if e, ok := errors.AsType[*starlark.EvalError](err); ok {
		for _, frame := range e.CallStack {
			if frame.Pos.Line > 0 {
				pos = frame.Pos
			}
		}
		return pos, strings.TrimPrefix(e.Msg, "Starlark computation cancelled: ")
	}
	return pos, err.Error()
}

// line returns the line at pos, with each run of spaces as one.
func (f *File) line(pos syntax.Position) string {
	if lines := strings.Split(f.src.Text, "\n"); pos.Line > 0 && int(pos.Line) <= len(lines) {
		return strings.Join(strings.Fields(lines[pos.Line-1]), " ")
	}
	return ""
}

// lineEnd is the column after the last character of pos's line.
func (f *File) lineEnd(pos syntax.Position) int32 {
	return int32(utf8.RuneCountInString(strings.Split(f.src.Text, "\n")[pos.Line-1])) + 1
}
