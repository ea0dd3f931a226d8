package sandbox

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// comparedWith lists what an equality or a membership test holds its left side against.
func comparedWith(e *syntax.BinaryExpr) []syntax.Expr {
	if e.Op == syntax.EQL || e.Op == syntax.NEQ {
		return []syntax.Expr{e.Y}
	}
	if e.Op != syntax.IN && e.Op != syntax.NOT_IN {
		return nil
	}
	among := e.Y
	if paren, ok := among.(*syntax.ParenExpr); ok {
		among = paren.X
	}
	switch among := among.(type) {
	case *syntax.ListExpr:
		return among.List
	case *syntax.TupleExpr:
		return among.List
	}
	return nil
}

// mayBeComposite is false for a literal or a field, neither of which is ever a [Composite].
func mayBeComposite(e syntax.Expr) bool {
	_, isField := e.(*syntax.DotExpr)
	return !isField && !isLiteral(e)
}

// sideToCheck returns the side of a comparison that must not be a [Composite],
// because the other side cannot be one. It returns nil if there is no such side.
func sideToCheck(e *syntax.BinaryExpr) *syntax.Expr {
	others := comparedWith(e)
	switch {
	case len(others) == 0:
	case mayBeComposite(e.X) && !slices.ContainsFunc(others, mayBeComposite):
		return &e.X
	case !mayBeComposite(e.X) && others[0] == e.Y && mayBeComposite(e.Y):
		return &e.Y
	}
	return nil
}

func refuseComposite(x starlark.Value) (starlark.Value, error) {
	if composite, ok := x.(Composite); ok {
		return nil, composite.ComparisonError()
	}
	return x, nil
}
