package sandbox

import (
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/twentyone-cli/twentyone/internal/text"
)

// Program is a script whose top level has run. It serves one goroutine at a time.
type Program struct {
	*File
	globals starlark.StringDict
	guard   *guard
	// returns holds the position of each return statement.
	returns []syntax.Position
}

// A Subject says what a call was about, such as its arguments. It is asked only
// if the call fails, and may be nil.
type Subject func() string

// Compile runs the script's top level, with the values in given as well as
// Starlark's own. It rewrites the file's syntax tree, so a File is compiled only once.
func (f *File) Compile(given starlark.StringDict) (*Program, error) {
	f.givenNames = slices.Concat(given.Keys(), starlark.Universe.Keys())
	var r rewriter
	f.tree.Stmts = r.block(f.tree.Stmts)
	p := &Program{File: f, guard: newGuard(f.src.Print), returns: r.returns}
	if err := p.runTopLevel(given); err != nil {
		return nil, f.explain(err, nil)
	}
	return p, nil
}

func (p *Program) runTopLevel(given starlark.StringDict) error {
	env := p.guard.environment()
	maps.Copy(env, given)
	code, err := starlark.FileProgram(p.tree, env.Has)
	if err != nil {
		return err
	}
	p.guard.begin()
	if p.globals, err = code.Init(&p.guard.thread, env); err != nil {
		return err
	}
	return p.guard.end(p.globals)
}

// Freeze leaves the script with no memory from one call to the next.
func (p *Program) Freeze() error {
	for _, value := range p.globals {
		if err := checkWeight(value); err != nil {
			return p.explain(err, nil)
		}
	}
	p.globals.Freeze()
	return nil
}

// Function returns the script's function of that name, or nil.
func (p *Program) Function(name string) *starlark.Function {
	fn, _ := p.globals[name].(*starlark.Function)
	return fn
}

// Has reports whether the script has a function of that name.
func (p *Program) Has(name string) bool { return p.Function(name) != nil }

// Call runs a function of the script within the limits.
func (p *Program) Call(fn *starlark.Function, about Subject, args starlark.Tuple) (starlark.Value, error) {
	p.guard.begin()
	value, err := starlark.Call(&p.guard.thread, fn, args, nil)
	if err != nil {
		return nil, p.explain(err, about)
	}
	if err := p.guard.end(p.globals); err != nil {
		return nil, p.errorAbout(fn.Position(), about, err.Error(), p.src.Hints.ForMessage(err.Error()))
	}
	return value, nil
}

// CheckEntries refuses a function that nothing calls, and whose name is a slip
// for one of entries: the functions that the host calls.
func (p *Program) CheckEntries(entries ...string) error {
	counts := p.NameCounts()
	for _, name := range p.globals.Keys() {
		if !p.Has(name) || counts[name] > 1 || slices.Contains(entries, name) {
			continue
		}
		if near, ok := text.Nearest(name, entries); ok && !p.Has(near) {
			return p.ErrorAt(p.Function(name).Position(), "nothing calls "+name, "did you mean "+near+"?")
		}
	}
	return nil
}

// BadReturn makes the error for a value that the function just called should not
// have returned. In its message problem follows the value, as "which is not a number" would.
func (p *Program) BadReturn(function string, about Subject, got starlark.Value, problem, hint string) error {
	pos := p.Function(function).Position()
	if last := p.guard.lastReturn; last > 0 && last <= len(p.returns) && got != starlark.None {
		pos = p.returns[last-1]
	}
	shown := "a " + got.Type()
	if weight(got, 0, QuoteWidth*wordSize) <= QuoteWidth*wordSize {
		shown = text.Truncate(text.Safe(got.String()), QuoteWidth)
	}
	return p.errorAbout(pos, about, fmt.Sprintf("%s returned %s, %s", function, shown, problem), hint)
}
