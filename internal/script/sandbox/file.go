// Package sandbox runs Starlark within limits of time and memory, and words its
// errors for the script's author. A script has no files, network or clock.
// Start at [Parse], and then [File.Compile].
package sandbox

import (
	"cmp"

	"go.starlark.net/syntax"
)

var dialect = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// Source is a script, and what its host wants done with its output and its errors.
type Source struct {
	// File is the name that errors give.
	File string
	Text string
	// Print takes each line that the script prints. It may be nil.
	Print func(line string)
	Hints Hinter
	// Pure names the given functions that are quick, change nothing that a script
	// can see, and keep no argument list. A call of one may be made twice.
	Pure []string
	// OnStuck is for a host that makes millions of calls, and can leave the calling
	// goroutine behind. If it is set, calls run on that goroutine, which is faster.
	// A call that is stuck in one step then does not return until the step ends, and
	// OnStuck is given its error on another goroutine. It is also given the error of
	// a large call, which the host's other copies of the script may be queuing to repeat.
	OnStuck func(error)
}

// A Hinter suggests the way out of a script's error. A method that knows none returns "".
type Hinter interface {
	// ForSyntax is given the parser's message, and the line that it is about.
	ForSyntax(message, line string) string
	// ForUndefined is given a name that the script uses and does not define.
	ForUndefined(name string) string
	// ForMessage is given any other error's message.
	ForMessage(message string) string
	// Fallback is used where nothing else gives a hint.
	Fallback() string
}

// File is a script that has been parsed.
type File struct {
	src  Source
	tree *syntax.File
	// givenNames are those that the script can use without defining them.
	givenNames []string
}

// Parse reads a script without running any of it.
func Parse(src Source) (*File, error) {
	f := &File{src: src}
	tree, err := dialect.Parse(src.File, src.Text, 0)
	if err != nil {
		return nil, f.explain(err)
	}
	for _, stmt := range tree.Stmts {
		if load, ok := stmt.(*syntax.LoadStmt); ok {
			return nil, f.ErrorAt(load.Load, "a script cannot load other files", "copy what it needs into this one")
		}
	}
	f.tree = tree
	return f, nil
}

// FunctionNames returns the names of the functions that the top level defines, in order.
func (f *File) FunctionNames() []*syntax.Ident {
	var names []*syntax.Ident
	for _, stmt := range f.tree.Stmts {
		if def, ok := stmt.(*syntax.DefStmt); ok {
			names = append(names, def.Name)
		}
	}
	return names
}

// NameCounts returns how often the script writes each name.
func (f *File) NameCounts() map[string]int {
	counts := map[string]int{}
	syntax.Walk(f.tree, func(n syntax.Node) bool {
		if id, ok := n.(*syntax.Ident); ok {
			counts[id.Name]++
		}
		return true
	})
	return counts
}

// CheckComparisons gives check each pair of expressions that the script tests
// for equality, with ==, != or `in` a written list. It returns the first error.
func (f *File) CheckComparisons(check func(x, y syntax.Expr) error) (err error) {
	syntax.Walk(f.tree, func(n syntax.Node) bool {
		if e, ok := n.(*syntax.BinaryExpr); ok {
			for _, other := range comparedWith(e) {
				err = cmp.Or(err, check(e.X, other))
			}
		}
		return err == nil
	})
	return err
}
