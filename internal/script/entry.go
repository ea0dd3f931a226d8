package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/twentyone-cli/twentyone/internal/script/sandbox"
)

// entry is a function of a script that the game calls.
type entry struct {
	name   string
	params []string
	// makers name the functions, such as win, whose verdicts it may return.
	makers []string
}

func (e entry) signature() string {
	return fmt.Sprintf("def %s(%s):", e.name, strings.Join(e.params, ", "))
}

// ask calls the function with as many of args as it takes.
func (e entry) ask(p *sandbox.Program, about sandbox.Subject, args ...starlark.Value) (*verdict, error) {
	fn := p.Function(e.name)
	if !fn.HasVarargs() {
		args = args[:fn.NumParams()]
	}
	got, err := p.Call(fn, about, args)
	if err != nil || got == starlark.None {
		return noVerdict, err
	}
	if v, ok := got.(*verdict); ok && slices.Contains(e.makers, v.maker) {
		return v, nil
	}
	return nil, p.BadReturn(e.name, about, got, "which it may not", "return "+strings.Join(e.makers, "(…), ")+"(…) or None")
}
