package sandbox

import (
	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// tableKeys is how many whole numbers, from 0, a fixed table covers: the values of cards, and the totals of hands.
const tableKeys = 32

// fixedTable returns the values under the first few whole numbers, if e names a dict that
// nothing can change. They are then read without hashing. A missing one is nil.
func (b *shortcutBuilder) fixedTable(e syntax.Expr) (table []starlark.Value) {
	name, ok := e.(*syntax.Ident)
	if !ok || bindingOf(name).Scope != resolve.Global || !b.program.fixedDicts[name.Name] {
		return nil
	}
	for key := range tableKeys {
		table = append(table, lookUp(b.fixedValue(name), starlark.MakeInt(key), nil))
	}
	return table
}

// fixedDicts returns the names that the top level gives to a written dict, and that
// appear nowhere else but to read an element. No other name can then reach the dict.
func fixedDicts(tree *syntax.File) map[string]bool {
	fixed := map[string]bool{}
	harmless := map[*syntax.Ident]bool{}
	for _, stmt := range tree.Stmts {
		if s, ok := stmt.(*syntax.AssignStmt); ok && s.Op == syntax.EQ {
			name, isName := s.LHS.(*syntax.Ident)
			if _, isDict := s.RHS.(*syntax.DictExpr); isName && isDict {
				fixed[name.Name] = true
				harmless[name] = true
			}
		}
	}
	// unfix rules out every dict that is indexed in the target of an assignment or a loop.
	unfix := func(target syntax.Expr) {
		syntax.Walk(target, func(n syntax.Node) bool {
			if name := indexedName(n); name != nil {
				delete(fixed, name.Name)
			}
			return true
		})
	}
	syntax.Walk(tree, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.AssignStmt:
			unfix(n.LHS)
		case *syntax.ForStmt:
			unfix(n.Vars)
		case *syntax.ForClause:
			unfix(n.Vars)
		case *syntax.IndexExpr:
			harmless[indexedName(n)] = true
		case *syntax.Ident:
			if !harmless[n] {
				delete(fixed, n.Name)
			}
		}
		return true
	})
	return fixed
}

// indexedName returns the x of x[key], or nil if n is not of that form.
func indexedName(n syntax.Node) *syntax.Ident {
	index, ok := n.(*syntax.IndexExpr)
	if !ok {
		return nil
	}
	name, _ := index.X.(*syntax.Ident)
	return name
}
