package script

import (
	"maps"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/twentyone-cli/twentyone/internal/text"
)

var dialect = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// program is a script whose top level has run. It serves one goroutine at a time.
type program struct {
	src     Source
	tree    *syntax.File
	names   []string // that the script is given
	globals starlark.StringDict
	guard   *guard
	returns []syntax.Position // of each return statement
}

// compile checks a script and runs its top level.
func compile(src Source, predeclared starlark.StringDict) (*program, error) {
	p := &program{src: src, guard: newGuard(src.print), names: slices.Concat(predeclared.Keys(), starlark.Universe.Keys())}
	env := p.guard.environment()
	maps.Copy(env, predeclared)
	if err := p.parse(); err != nil {
		return nil, err
	}
	if err := p.checkSpellings(); err != nil {
		return nil, err
	}
	var r rewriter
	p.tree.Stmts = r.block(p.tree.Stmts)
	p.returns = r.returns
	code, err := starlark.FileProgram(p.tree, env.Has)
	if err == nil {
		p.guard.begin()
		p.globals, err = code.Init(&p.guard.thread, env)
	}
	if err == nil {
		err = p.guard.end(p.globals)
	}
	if err != nil {
		return nil, p.explain(err, nil)
	}
	return p, nil
}

func (p *program) parse() (err error) {
	if p.tree, err = dialect.Parse(p.src.File, p.src.Text, 0); err != nil {
		return p.explain(err, nil)
	}
	for _, stmt := range p.tree.Stmts {
		if load, ok := stmt.(*syntax.LoadStmt); ok {
			return p.errorAt(load.Load, nil, "a script cannot load other files", "copy what it needs into this one")
		}
	}
	return nil
}

// freeze leaves the script with no memory from one call to the next.
func (p *program) freeze() error {
	for _, value := range p.globals {
		if err := p.guard.weigh(value); err != nil {
			return p.explain(err, nil)
		}
	}
	p.globals.Freeze()
	return nil
}

// function returns the script's function of that name, or nil.
func (p *program) function(name string) *starlark.Function {
	fn, _ := p.globals[name].(*starlark.Function)
	return fn
}

func (p *program) has(name string) bool { return p.function(name) != nil }

// run calls a function of the script. About, which may be nil, words the hand for an error.
func (p *program) run(fn *starlark.Function, about func() string, args starlark.Tuple) (starlark.Value, error) {
	p.guard.begin()
	value, err := starlark.Call(&p.guard.thread, fn, args, nil)
	if err == nil {
		if err = p.guard.end(p.globals); err != nil {
			return nil, p.errorAt(fn.Position(), about, err.Error(), hintFor(err.Error()))
		}
		return value, nil
	}
	return nil, p.explain(err, about)
}

// checkEntries refuses a function that nothing calls and whose name is a slip for one of entries.
func (p *program) checkEntries(entries ...string) error {
	uses := p.identifiers()
	for _, name := range p.globals.Keys() {
		if !p.has(name) || uses[name] > 1 || slices.Contains(entries, name) {
			continue
		}
		if near, ok := text.Nearest(name, entries); ok && !p.has(near) {
			return p.errorAt(p.function(name).Position(), nil, "nothing calls "+name, "did you mean "+near+"?")
		}
	}
	return nil
}

// identifiers counts how often the script writes each name.
func (p *program) identifiers() map[string]int {
	uses := map[string]int{}
	syntax.Walk(p.tree, func(n syntax.Node) bool {
		if id, ok := n.(*syntax.Ident); ok {
			uses[id.Name]++
		}
		return true
	})
	return uses
}
