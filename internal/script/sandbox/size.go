package sandbox

import (
	"math"

	"go.starlark.net/starlark"
)

// These are about how many bytes Starlark's values take: an element of a list,
// an entry of a dict or a set, and an empty dict or set.
const (
	wordSize  = 16
	entrySize = 96
	tableSize = 512
)

// times multiplies sizes, and stops just above maxValueBytes.
func times(a, b int) int {
	if a > 0 && b > maxValueBytes/a {
		return maxValueBytes + 1
	}
	return a * b
}

// repeatCount is how many times n repeats a string or a list.
func repeatCount(n starlark.Int) int {
	if small, ok := n.Int64(); ok {
		return int(max(0, min(small, math.MaxInt32)))
	}
	return math.MaxInt32
}

func bits(n starlark.Int) int {
	if _, ok := n.Int64(); ok {
		return 64
	}
	return n.BigInt().BitLen()
}

// ownSize is a value's size without the values in it. A range counts as the list it stands for.
func ownSize(v starlark.Value) int {
	switch v := v.(type) {
	case nil:
		return 0
	case starlark.String:
		return len(v)
	case starlark.Bytes:
		return len(v)
	case *starlark.Dict, *starlark.Set:
		return tableSize + starlark.Len(v)*entrySize
	}
	return listSize(v)
}

// listSize is the size of the list of what v yields.
func listSize(v starlark.Value) int {
	switch v := v.(type) {
	case starlark.Sequence:
		return v.Len() * wordSize
	case starlark.Iterable: // This is a view of a string.
		return times(len(v.String()), wordSize)
	}
	return 0
}

// eachPart visits the values in a container until visit returns false.
func eachPart(v starlark.Value, visit func(starlark.Value) bool) {
	switch v := v.(type) {
	case starlark.Tuple:
		v.Elements()(visit)
	case *starlark.List:
		v.Elements()(visit)
	case *starlark.Set:
		v.Elements()(visit)
	case *starlark.Dict:
		v.Entries()(func(key, value starlark.Value) bool { return visit(key) && visit(value) })
	}
}

// weight is a value's size written out, where a part counts each time that it
// appears. Counting stops once it is above limit.
func weight(v starlark.Value, depth, limit int) int {
	switch v := v.(type) {
	case starlark.Int:
		return bits(v) / 4
	case starlark.String:
		return wordSize + len(v)
	case *starlark.Function:
		return wordSize + len(v.Name())
	case starlark.Tuple, *starlark.List, *starlark.Set, *starlark.Dict:
		if depth > maxDepth {
			return limit + 1
		}
		return partsWeight(v, depth, limit)
	}
	return wordSize + ownSize(v)
}

func partsWeight(v starlark.Value, depth, limit int) int {
	sum := wordSize
	eachPart(v, func(part starlark.Value) bool {
		sum += weight(part, depth+1, limit-sum)
		return sum <= limit
	})
	return sum
}

// keptSize is the size of all that globals reach. Counting stops once it is above maxKeptBytes.
func keptSize(globals starlark.StringDict) (size int) {
	var pending []starlark.Value
	seen := map[starlark.Value]bool{}
	add := func(v starlark.Value) bool {
		switch v := v.(type) {
		case *starlark.List, *starlark.Dict, *starlark.Set, *starlark.Function, *starlark.Builtin:
			if !seen[v] {
				seen[v] = true
				pending = append(pending, v)
				size += 4*wordSize + ownSize(v)
			}
		case starlark.Tuple:
			pending = append(pending, v)
			size += 2*wordSize + ownSize(v)
		case Sized:
			size += v.Size()
		case starlark.String, starlark.Bytes:
			size += ownSize(v)
		case starlark.Int:
			if n := bits(v); n > 64 {
				size += 2*wordSize + n/8
			}
		}
		return size <= maxKeptBytes
	}
	for _, v := range globals {
		add(v)
	}
	for len(pending) > 0 && size <= maxKeptBytes {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		eachPart(v, add)
		eachCaptured(v, add)
	}
	return size
}

// eachCaptured visits the values that a function holds on to. Some are nil.
func eachCaptured(v starlark.Value, visit func(starlark.Value) bool) {
	switch fn := v.(type) {
	case *starlark.Builtin:
		visit(fn.Receiver())
	case *starlark.Function:
		for i := range fn.NumFreeVars() {
			_, value := fn.FreeVar(i)
			visit(value)
		}
		for i := range fn.NumParams() {
			visit(fn.ParamDefault(i))
		}
	}
}

// freezeWalk follows the path that Starlark takes to freeze values. That marks the
// lists, dicts and sets that it has seen, but not the tuples and functions, so it
// never comes back from an inner function that refers to itself.
type freezeWalk struct {
	seen   map[starlark.Value]bool
	visits int
}

// ends reports whether freezing v ends soon.
func (w *freezeWalk) ends(v starlark.Value, depth int) bool {
	const deepest = 50 * maxDepth
	w.visits++
	if w.visits > maxBytesPerCall/wordSize || depth > deepest {
		return false
	}
	switch v.(type) {
	case *starlark.List, *starlark.Dict, *starlark.Set:
		if w.seen[v] {
			return true
		}
		w.seen[v] = true
	case starlark.Tuple, *starlark.Function, *starlark.Builtin:
	default:
		return true
	}
	ends := true
	visit := func(part starlark.Value) bool {
		ends = ends && w.ends(part, depth+1)
		return ends
	}
	eachPart(v, visit)
	eachCaptured(v, visit)
	return ends
}
