package sandbox

import (
	"math"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The functions here are what a shortcut does with values. Each takes nil for an
// operand that gave up, and returns nil to give up itself.

const (
	// maxScalarBytes is the length of the longest string that a shortcut works on.
	maxScalarBytes = 64
	// maxKeyParts is the length of the longest tuple that it looks for.
	maxKeyParts = 8
	// maxSearched is the length of the largest value that it looks in.
	maxSearched = 1024
)

func orNil(v starlark.Value, err error) starlark.Value {
	if err != nil {
		return nil
	}
	return v
}

func literalValue(l *syntax.Literal) starlark.Value {
	switch v := l.Value.(type) {
	case int64:
		return starlark.MakeInt64(v)
	case float64:
		return starlark.Float(v)
	case string:
		if l.Token == syntax.STRING {
			return starlark.String(v)
		}
	}
	return nil
}

// asNumber returns v if it is a number that a float holds exactly.
func asNumber(v starlark.Value) (float64, bool) {
	switch v := v.(type) {
	case starlark.Int:
		n, fits := v.Int64()
		return float64(n), fits && n > -1<<53 && n < 1<<53
	case starlark.Float:
		return float64(v), !math.IsNaN(float64(v))
	}
	return 0, false
}

// isScalar reports whether v is small, has no parts, and is no [Composite].
func isScalar(v starlark.Value) bool {
	switch v := v.(type) {
	case starlark.String:
		return len(v) <= maxScalarBytes
	case starlark.Bool, starlark.NoneType:
		return true
	}
	_, ok := asNumber(v)
	return ok
}

func allScalars(values starlark.Tuple) bool {
	for _, v := range values {
		if !isScalar(v) {
			return false
		}
	}
	return true
}

// isSmallKey reports whether v is quick to hash and to compare.
func isSmallKey(v starlark.Value) bool {
	if parts, ok := v.(starlark.Tuple); ok {
		return len(parts) <= maxKeyParts && allScalars(parts)
	}
	return isScalar(v)
}

// asSmallInt returns v if it is an int so small that the product of two cannot overflow.
func asSmallInt(v starlark.Value) (int64, bool) {
	whole, isInt := v.(starlark.Int)
	if !isInt {
		return 0, false
	}
	n, fits := whole.Int64()
	return n, fits && n >= math.MinInt32 && n <= math.MaxInt32
}

// calculateInts does the commonest sums of counting, and returns nil for any other.
func calculateInts(op syntax.Token, m, n int64) starlark.Value {
	switch {
	case op == syntax.PLUS:
		return starlark.MakeInt64(m + n)
	case op == syntax.MINUS:
		return starlark.MakeInt64(m - n)
	case op == syntax.STAR:
		return starlark.MakeInt64(m * n)
	case op == syntax.SLASHSLASH && n > 0:
		if m < 0 { // Starlark rounds down, and Go towards zero.
			m -= n - 1
		}
		return starlark.MakeInt64(m / n)
	}
	return nil
}

func calculate(op syntax.Token, x, y starlark.Value) starlark.Value {
	m, xIsSmall := asSmallInt(x)
	n, yIsSmall := asSmallInt(y)
	if xIsSmall && yIsSmall {
		if result := calculateInts(op, m, n); result != nil {
			return result
		}
	}
	_, xIsNumber := asNumber(x)
	_, yIsNumber := asNumber(y)
	if !xIsNumber || !yIsNumber {
		return nil
	}
	return orNil(starlark.Binary(op, x, y))
}

// compareScalars compares numbers itself, since Starlark holds an int against a float as two fractions.
func compareScalars(op syntax.Token, x, y starlark.Value) starlark.Value {
	m, xIsNumber := asNumber(x)
	n, yIsNumber := asNumber(y)
	switch {
	case xIsNumber && yIsNumber:
		return starlark.Bool(compareNumbers(op, m, n))
	case isScalar(x) && isScalar(y):
		holds, err := starlark.Compare(op, x, y)
		return orNil(starlark.Bool(holds), err)
	}
	return nil
}

func compareNumbers(op syntax.Token, m, n float64) bool {
	switch op {
	case syntax.EQL:
		return m == n
	case syntax.NEQ:
		return m != n
	case syntax.LT:
		return m < n
	case syntax.LE:
		return m <= n
	case syntax.GT:
		return m > n
	default:
		return m >= n
	}
}

// extreme returns the first of some numbers that no other is less than, or greater than, as op says.
func extreme(op syntax.Token, numbers starlark.Tuple) (best starlark.Value) {
	var bound float64
	for _, v := range numbers {
		switch n, ok := asNumber(v); {
		case !ok:
			return nil
		case best == nil || compareNumbers(op, n, bound):
			best, bound = v, n
		}
	}
	return best
}

// searchSmall is `x in y`, or `x not in y`.
func searchSmall(op syntax.Token, x, y starlark.Value) starlark.Value {
	if y == nil || !isSmallKey(x) {
		return nil
	}
	if n := starlark.Len(y); n < 0 || n > maxSearched {
		return nil
	}
	return orNil(starlark.Binary(op, x, y))
}

// field returns a field of a host's value. Starlark's own values have only methods.
func field(x starlark.Value, name string) starlark.Value {
	owner, ok := x.(starlark.HasAttrs)
	if !ok {
		return nil
	}
	v := orNil(owner.Attr(name))
	if _, isMethod := v.(*starlark.Builtin); isMethod {
		return nil
	}
	return v
}

// lookUp returns an element of a dict, a list or a tuple. If a dict has no such key, it returns missing.
func lookUp(of, key, missing starlark.Value) starlark.Value {
	switch of := of.(type) {
	case *starlark.Dict:
		if of.Len() > maxSearched || !isSmallKey(key) {
			return nil
		}
		if v, found, _ := of.Get(key); found { // A small key can be hashed.
			return v
		}
		return missing
	case *starlark.List:
		if i, ok := position(key, of.Len()); ok {
			return of.Index(i)
		}
	case starlark.Tuple:
		if i, ok := position(key, len(of)); ok {
			return of[i]
		}
	}
	return nil
}

// position returns the place that an index names among so many elements.
func position(index starlark.Value, length int) (int, bool) {
	n, isInt := index.(starlark.Int)
	if !isInt {
		return 0, false
	}
	i, err := starlark.AsInt32(n)
	if i < 0 {
		i += length
	}
	return i, err == nil && i >= 0 && i < length
}

// An element is a place in a dict or a list, and a value for it.
type element struct{ of, key, value starlark.Value }

// store sets a place that exists already, and reports whether it could.
func (e element) store() bool {
	switch of := e.of.(type) {
	case *starlark.Dict:
		return of.SetKey(e.key, e.value) == nil
	case *starlark.List:
		i, ok := position(e.key, of.Len())
		return ok && of.SetIndex(i, e.value) == nil
	}
	return false
}
