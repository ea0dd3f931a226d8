package sandbox

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// comparand is a value whose comparisons stop when the call is out of time. It
// stands on the left of a comparison, or on both sides, and no script ever holds one.
type comparand struct {
	starlark.Value
	guard *guard
}

// comparand returns x for the left of a comparison.
func (g *guard) comparand(x starlark.Value) (starlark.Value, error) {
	size, err := g.weigh(x)
	if size > smallBytes {
		switch x.(type) {
		case *starlark.List, starlark.Tuple, *starlark.Dict:
			return &comparand{x, g}, err
		}
	}
	return x, err
}

func (c *comparand) CompareSameType(op syntax.Token, y starlark.Value, depth int) (bool, error) {
	if other, ok := y.(*comparand); ok {
		y = other.Value
	}
	return c.guard.compare(op, c.Value, y, depth)
}

// compare is [starlark.CompareDepth], but looks at the time between the parts of its values.
func (g *guard) compare(op syntax.Token, x, y starlark.Value, depth int) (bool, error) {
	if err := g.checkTime(); err != nil {
		return false, err
	}
	switch x := x.(type) {
	case *starlark.List:
		if y, ok := y.(*starlark.List); ok && depth > 0 {
			return g.compareSequences(op, x, y, depth)
		}
	case starlark.Tuple:
		if y, ok := y.(starlark.Tuple); ok && depth > 0 {
			return g.compareSequences(op, x, y, depth)
		}
	case *starlark.Dict:
		if y, ok := y.(*starlark.Dict); ok && depth > 0 && (op == syntax.EQL || op == syntax.NEQ) {
			equal, err := g.equalDicts(x, y, depth)
			return equal == (op == syntax.EQL), err
		}
	}
	return starlark.CompareDepth(op, x, y, depth)
}

func (g *guard) compareSequences(op syntax.Token, x, y starlark.Indexable, depth int) (bool, error) {
	equality := op == syntax.EQL || op == syntax.NEQ
	if equality && x.Len() != y.Len() {
		return op == syntax.NEQ, nil
	}
	for i := range min(x.Len(), y.Len()) {
		switch equal, err := g.compare(syntax.EQL, x.Index(i), y.Index(i), depth-1); {
		case err != nil:
			return false, err
		case !equal && equality:
			return op == syntax.NEQ, nil
		case !equal:
			return g.compare(op, x.Index(i), y.Index(i), depth-1)
		}
	}
	return starlark.Compare(op, starlark.MakeInt(x.Len()), starlark.MakeInt(y.Len()))
}

func (g *guard) equalDicts(x, y *starlark.Dict, depth int) (bool, error) {
	if x.Len() != y.Len() {
		return false, nil
	}
	for key, value := range x.Entries() {
		other, found, _ := y.Get(key) // A key of one dict can be hashed for another.
		if !found {
			return false, nil
		}
		if equal, err := g.compare(syntax.EQL, value, other, depth-1); !equal || err != nil {
			return false, err
		}
	}
	return true, nil
}
