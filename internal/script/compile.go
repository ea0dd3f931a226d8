package script

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/twentyone-cli/twentyone/internal/script/sandbox"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// pureFunctions are all that a script of any kind is given, but for random.
var pureFunctions = []string{"basic", "indexed", "forbid", "stand", "win", "push", "lose", "wait"}

func parse(src Source) (*sandbox.File, error) {
	return sandbox.Parse(sandbox.Source{File: src.File, Text: src.Text, Print: src.print, OnStuck: src.onStuck, Hints: hinter{checking: src.checking}, Pure: pureFunctions})
}

// compile checks a script, and runs its top level with the values in given.
func compile(src Source, given starlark.StringDict) (*sandbox.Program, error) {
	file, err := parse(src)
	if err != nil {
		return nil, err
	}
	if err := checkSpellings(file); err != nil {
		return nil, err
	}
	return file.Compile(given)
}

// compileFrozen compiles a house rule or a side bet, which must have some of entries.
// It has no memory, so that the same moment always gets the same answer.
func compileFrozen(src Source, kind Kind, entries []entry) (*sandbox.Program, error) {
	given := starlark.StringDict{}
	for _, maker := range []*starlark.Builtin{forbidMaker, standMaker, winMaker, pushMaker, loseMaker, waitMaker} {
		given[maker.Name()] = maker
	}
	p, err := compile(src, given)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, e := range entries {
		names = append(names, e.name)
		if fn := p.Function(e.name); fn != nil && fn.NumParams() > len(e.params) {
			return nil, p.ErrorAt(fn.Position(), e.name+" has too many parameters", "write `"+e.signature()+"`")
		}
	}
	if err := p.CheckEntries(names...); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(names, p.Has) {
		return nil, p.ErrorAt(syntax.Position{}, "this is not a "+kind.Words()+": it has no function "+text.List(names, "or"),
			"add `"+entries[0].signature()+"`")
	}
	return p, p.Freeze()
}
