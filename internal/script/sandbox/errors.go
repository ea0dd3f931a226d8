package script

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// How many cells of a script's own words an error repeats.
const (
	quoteWidth   = 80
	messageWidth = 240
)

var (
	suggestion = regexp.MustCompile(` \((did you mean [^ ]+\?)\)$`)
	undefined  = regexp.MustCompile(`^undefined: (\S+)`)
)

// explain words an error of the parser, the resolver or the interpreter.
func (p *program) explain(err error, about func() string) error {
	var pos syntax.Position
	message, hint := err.Error(), ""
	if e, ok := errors.AsType[syntax.Error](err); ok {
		pos, message = e.Pos, e.Msg
		if strings.HasPrefix(message, "got newline") && pos.Line > 1 { // the parser is on the next line by then
			pos.Line--
			pos.Col = p.lineEnd(pos)
		}
		hint = syntaxHint(message, p.line(pos))
	} else if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		pos, message = list[0].Pos, list[0].Msg
	} else if e, ok := errors.AsType[*starlark.EvalError](err); ok {
		message = strings.TrimPrefix(e.Msg, "Starlark computation cancelled: ")
		for _, frame := range e.CallStack {
			if frame.Pos.Line > 0 {
				pos = frame.Pos
			}
		}
	}
	if m := suggestion.FindStringSubmatch(message); m != nil {
		message, hint = strings.TrimSuffix(message, m[0]), m[1]
	}
	if m := undefined.FindStringSubmatch(message); m != nil {
		hint = cmp.Or(undefinedHint(m[1]), hint, didYouMean(m[1], p.names))
	}
	if hint == "" {
		hint = hintFor(message)
	}
	return p.errorAt(pos, about, message, hint)
}

// didYouMean names the nearest of names, or is "" if none is close.
func didYouMean(typed string, names []string) string {
	if near, ok := text.Nearest(typed, names); ok {
		return "did you mean " + near + "?"
	}
	return ""
}

func (p *program) line(pos syntax.Position) string {
	if lines := strings.Split(p.src.Text, "\n"); pos.Line > 0 && int(pos.Line) <= len(lines) {
		return strings.Join(strings.Fields(lines[pos.Line-1]), " ")
	}
	return ""
}

// lineEnd is the column after the last character of pos's line.
func (p *program) lineEnd(pos syntax.Position) int32 {
	return int32(utf8.RuneCountInString(strings.Split(p.src.Text, "\n")[pos.Line-1])) + 1
}

// errorAt puts the place, the cause, the source line and the hand on one line.
func (p *program) errorAt(pos syntax.Position, about func() string, message, hint string) error {
	place := p.src.File
	if pos.Line > 0 {
		place = fmt.Sprintf("%s:%d:%d", place, pos.Line, pos.Col)
	}
	message = text.Truncate(text.Safe(message[:min(len(message), 4*messageWidth)]), messageWidth)
	if line := p.line(pos); line != "" {
		message += ", in `" + text.Truncate(text.Safe(line), quoteWidth) + "`"
	}
	if about != nil {
		message += ", with " + about()
	}
	if hint == "" && p.src.checking {
		hint = "correct the script, and check it again"
	} else if hint == "" {
		hint = "correct the script, and try it with `twentyone script check FILE`"
	}
	return fault.Input("%s: %s", text.Safe(place), message).WithHint("%s", text.Safe(hint))
}

// badReturn reports what the function that was just called returned. Problem
// follows the value: "which is not a move".
func (p *program) badReturn(name string, about func() string, got starlark.Value, problem, hint string) error {
	pos, shown := p.function(name).Position(), "a "+got.Type()
	if at := p.guard.returned; at > 0 && at <= len(p.returns) {
		pos = p.returns[at-1]
	}
	if weight(got, 0, quoteWidth*wordSize) <= quoteWidth*wordSize {
		shown = text.Truncate(text.Safe(got.String()), quoteWidth)
	}
	if got == starlark.None {
		pos = p.function(name).Position()
	}
	return p.errorAt(pos, about, fmt.Sprintf("%s returned %s, %s", name, shown, problem), hint)
}
