package sandbox

import (
	"fmt"
	"math/big"
	"slices"
	"sync/atomic"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/twentyone-cli/twentyone/internal/text"
)

// Program is a script whose top level has run. It serves one goroutine at a time.
type Program struct {
	*File
	globals starlark.StringDict
	// env holds the names that the script is given, under guard.
	env   starlark.StringDict
	guard *guard
	// functions are those of the top level, from which shortcuts are built.
	functions []*resolve.Function
	// fixedDicts names the dicts of the top level that nothing can change.
	fixedDicts map[string]bool
	// shortcuts has each function that the host has called, with nil if it has no shortcut.
	shortcuts map[*starlark.Function]*shortcut
	// returns holds the position of each return statement.
	returns []syntax.Position
	// waiting takes the outcome of a call that runs on a goroutine of its own.
	waiting atomic.Pointer[chan outcome]
}

// A Subject says what a call was about, such as its arguments. It is asked only
// if the call fails, and may be nil.
type Subject func() string

// Compile runs the script's top level, with the values in given as well as
// Starlark's own. It rewrites the file's syntax tree, so a File is compiled only once.
func (f *File) Compile(given starlark.StringDict) (*Program, error) {
	f.givenNames = slices.Concat(given.Keys(), starlark.Universe.Keys())
	p := &Program{File: f, shortcuts: map[*starlark.Function]*shortcut{}}
	p.guard = newGuard(f.src.Print, p.abandon)
	p.guard.largestCopy = largestCopy(f.tree)
	var r rewriter
	f.tree.Stmts = r.block(f.tree.Stmts)
	p.returns = r.returns
	if _, err := p.runApart(func() (starlark.Value, error) { return nil, p.runTopLevel(given) }); err != nil {
		return nil, f.explain(err)
	}
	if err := p.prepareShortcuts(); err != nil {
		return nil, f.explain(err)
	}
	return p, nil
}

// largestCopy is the size of the largest value that the script's text lets an
// uncounted step build: a written number, or the dict of a function's **kwargs.
func largestCopy(tree *syntax.File) (size int) {
	syntax.Walk(tree, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Literal:
			if number, ok := n.Value.(*big.Int); ok {
				size = max(size, number.BitLen()/8)
			}
		case *syntax.UnaryExpr:
			if n.Op == syntax.STARSTAR {
				size = max(size, tableSize/4) // A call takes several steps.
			}
		}
		return true
	})
	return size
}

func (p *Program) runTopLevel(given starlark.StringDict) error {
	env := p.guard.environment()
	for name, value := range given {
		env[name] = p.guard.wrapGiven(value)
	}
	code, err := starlark.FileProgram(p.tree, env.Has)
	if err != nil {
		return err
	}
	globals, err := code.Init(&p.guard.thread, env)
	if err == nil {
		p.globals = globals
		p.env = env
	}
	return err
}

// Freeze leaves the script with no memory from one call to the next.
func (p *Program) Freeze() error {
	walk := freezeWalk{seen: map[starlark.Value]bool{}}
	for _, name := range p.globals.Keys() {
		if !walk.ends(p.globals[name], 0) {
			return p.ErrorAt(p.placeOf(name), name+" is too large, or holds a function that holds itself: "+errValueMemory.Error(),
				"make it smaller, and define a function that calls itself at the top of the script")
		}
	}
	p.globals.Freeze()
	return nil
}

// placeOf returns where the script first writes a name.
func (p *Program) placeOf(name string) (pos syntax.Position) {
	syntax.Walk(p.tree, func(n syntax.Node) bool {
		if id, ok := n.(*syntax.Ident); ok && id.Name == name && pos.Line == 0 {
			pos = id.NamePos
		}
		return true
	})
	return pos
}

// Function returns the script's function of that name, or nil.
func (p *Program) Function(name string) *starlark.Function {
	fn, _ := p.globals[name].(*starlark.Function)
	return fn
}

// Has reports whether the script has a function of that name.
func (p *Program) Has(name string) bool { return p.Function(name) != nil }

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
