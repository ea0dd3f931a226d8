package sandbox

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Most steps take time in proportion to values whose size is limited. Those here
// can take the product of two sizes, so they are done in a way that can be stopped.

// contains is `x in y`.
func (g *guard) contains(x, y starlark.Value) (starlark.Value, error) {
	size, err := g.weigh(x)
	if err != nil {
		return nil, err
	}
	if times(size, starlark.Len(y)) > smallBytes {
		if err := g.enterSlowStep(); err != nil {
			return nil, err
		}
		var found bool
		switch y := y.(type) {
		case *starlark.List:
			found, err = g.search(x, y, 0, y.Len())
			return starlark.Bool(found), err
		case starlark.Tuple:
			found, err = g.search(x, y, 0, y.Len())
			return starlark.Bool(found), err
		}
	}
	return starlark.Binary(syntax.IN, x, y)
}

// search looks for x between two indices of a list or a tuple, until the call is out of time.
func (g *guard) search(x starlark.Value, among starlark.Indexable, from, to int) (found bool, err error) {
	for i := from; i < to && !found && err == nil; i++ {
		found, err = g.compare(syntax.EQL, among.Index(i), x, starlark.CompareLimit)
	}
	return found, err
}

// trySearch does the search of list.index or list.remove ahead of the method, if
// it may be long. A search that ends in time here ends as soon there.
func (g *guard) trySearch(list *starlark.List, args starlark.Tuple) error {
	if len(args) == 0 || weight(args[0], 0, maxValueBytes) < 1+16*maxValueBytes/(1+list.Len()) {
		return nil
	}
	bounds := [2]int{0, list.Len()}
	for i, arg := range args[1:min(len(args), 3)] {
		if n, err := starlark.AsInt32(arg); err == nil {
			if n < 0 {
				n += list.Len()
			}
			bounds[i] = max(0, min(n, list.Len()))
		}
	}
	_, _ = g.search(args[0], list, bounds[0], bounds[1]) // The method reports any other error.
	return g.checkTime()
}

// stoppable is an iterable that runs dry when the call is out of time. Keys with
// the same hash make each insertion into a set or a dict slower than the last.
type stoppable struct {
	starlark.Iterable
	guard *guard
}

func (s stoppable) Iterate() starlark.Iterator {
	return stoppableIterator{s.Iterable.Iterate(), s.guard}
}

type stoppableIterator struct {
	starlark.Iterator
	guard *guard
}

func (it stoppableIterator) Next(v *starlark.Value) bool {
	return it.guard.checkTime() == nil && it.Iterator.Next(v)
}

// stoppableArgs returns args with each iterable made stoppable. A dict is left as
// it is, since it is not read as an iterable, and was itself built in time.
func (g *guard) stoppableArgs(args starlark.Tuple) starlark.Tuple {
	args = slices.Clone(args)
	for i, arg := range args {
		_, isDict := arg.(*starlark.Dict)
		if iterable, ok := arg.(starlark.Iterable); ok && !isDict {
			args[i] = stoppable{iterable, g}
		}
	}
	return args
}

// guardKey puts the key function of sorted, min or max under guard. What it
// returns is compared, and can be far larger than the values that it is given.
func (g *guard) guardKey(key starlark.Value) starlark.Value {
	if _, ok := key.(starlark.Callable); !ok {
		return key
	}
	return starlark.NewBuiltin("key", func(t *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		g.ownFrames++
		v, err := starlark.Call(t, key, args, nil)
		g.ownFrames--
		if err == nil {
			_, err = g.weigh(v)
		}
		return &comparand{v, g}, err
	})
}

// guardKeys returns the arguments of sorted, min or max, with any key function under guard.
func (g *guard) guardKeys(name string, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Tuple, []starlark.Tuple) {
	if name == "sorted" && len(args) > 1 {
		args = slices.Clone(args)
		args[1] = g.guardKey(args[1])
	}
	kwargs = slices.Clone(kwargs)
	for i, kwarg := range kwargs {
		if kwarg[0] == starlark.String("key") {
			kwargs[i] = starlark.Tuple{kwarg[0], g.guardKey(kwarg[1])}
		}
	}
	return args, kwargs
}

// strip is strip, lstrip or rstrip. Starlark's own read all of chars for each character of s.
func strip(name, s, chars string) starlark.String {
	var wanted [1 + '\U0010FFFF']bool
	for _, r := range chars {
		wanted[r] = true
	}
	isWanted := func(r rune) bool { return wanted[r] }
	if name != "rstrip" {
		s = strings.TrimLeftFunc(s, isWanted)
	}
	if name != "lstrip" {
		s = strings.TrimRightFunc(s, isWanted)
	}
	return starlark.String(s)
}

// run calls a built-in function or method, in a way that bounds its work.
func (g *guard) run(fn *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple, large bool) (starlark.Value, error) {
	s, _ := fn.Receiver().(starlark.String)
	switch name := fn.Name(); name {
	case "sorted", "min", "max":
		args, kwargs = g.guardKeys(name, args, kwargs)
	case "set", "dict", "update", "union", "difference", "intersection", "symmetric_difference", "issubset", "issuperset":
		if large {
			args = g.stoppableArgs(args)
		}
	case "index", "remove":
		if list, ok := fn.Receiver().(*starlark.List); ok && large {
			if err := g.trySearch(list, args); err != nil {
				return nil, err
			}
		}
	case "strip", "lstrip", "rstrip":
		if len(args) == 1 && len(kwargs) == 0 {
			if chars, ok := args[0].(starlark.String); ok && times(len(s), len(chars)) > maxValueBytes {
				return strip(name, string(s), string(chars)), nil
			}
		}
	case "rsplit": // It makes room for as many parts as it is allowed.
		if len(args) == 2 {
			var most int
			if starlark.AsInt(args[1], &most) == nil && most > len(s) {
				args = starlark.Tuple{args[0], starlark.MakeInt(len(s))}
			}
		}
	}
	return fn.CallInternal(&g.thread, args, kwargs)
}
