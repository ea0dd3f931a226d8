package sandbox

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// An operand that gives up does not always stop the next from being worked out.
// That does no harm, since whatever a shortcut does can be undone.

func (b *shortcutBuilder) expression(expr syntax.Expr) expression {
	if !b.spend(1) {
		return nil
	}
	switch e := expr.(type) {
	case *syntax.Literal:
		return b.constant(literalValue(e))
	case *syntax.Ident:
		return b.variable(e)
	case *syntax.ParenExpr:
		return b.expression(e.X)
	case *syntax.TupleExpr:
		return b.tuple(e.List)
	case *syntax.DotExpr:
		x, name := b.expression(e.X), e.Name.Name
		return func() starlark.Value { return field(x(), name) }
	case *syntax.IndexExpr:
		return b.index(e)
	case *syntax.UnaryExpr:
		return b.unary(e)
	case *syntax.BinaryExpr:
		return b.binary(e)
	case *syntax.CondExpr:
		return b.conditional(e)
	case *syntax.CallExpr:
		return b.call(e)
	}
	return b.refuse()
}

func (b *shortcutBuilder) refuse() expression {
	b.refused = true
	return nil
}

func (b *shortcutBuilder) constant(v starlark.Value) expression {
	if v == nil {
		return b.refuse()
	}
	return func() starlark.Value { return v }
}

func bindingOf(id *syntax.Ident) *resolve.Binding {
	binding, _ := id.Binding.(*resolve.Binding) // The tree has been resolved.
	return binding
}

// fixedValue returns the value of a name that is not a function's own, or nil. No
// function can bind such a name, so its value is final once the top level has run.
func (b *shortcutBuilder) fixedValue(id *syntax.Ident) starlark.Value {
	switch bindingOf(id).Scope {
	case resolve.Global:
		return b.program.globals[id.Name]
	case resolve.Predeclared:
		return b.program.env[id.Name]
	default:
		return nil
	}
}

func (b *shortcutBuilder) variable(id *syntax.Ident) expression {
	if bindingOf(id).Scope != resolve.Local {
		return b.constant(b.fixedValue(id))
	}
	s, slot := b.shortcut, b.firstLocal+bindingOf(id).Index
	return func() starlark.Value { return s.slots[slot] }
}

func (b *shortcutBuilder) index(e *syntax.IndexExpr) expression {
	x, key := b.expression(e.X), b.expression(e.Y)
	table := b.fixedTable(e.X)
	if table == nil {
		return func() starlark.Value { return lookUp(x(), key(), nil) }
	}
	return func() starlark.Value {
		k := key()
		if n, ok := asSmallInt(k); ok && n >= 0 && n < int64(len(table)) {
			return table[n]
		}
		return lookUp(x(), k, nil)
	}
}

func (b *shortcutBuilder) element(e *syntax.IndexExpr) func() element {
	x, y := b.expression(e.X), b.expression(e.Y)
	return func() element {
		of, key := x(), y()
		return element{of, key, lookUp(of, key, nil)}
	}
}

// fill returns a function that works out a list into the slots from first on. It
// returns those slots, or false to give up.
func (b *shortcutBuilder) fill(first int, list []syntax.Expr) func() (starlark.Tuple, bool) {
	s := b.shortcut
	var parts []expression
	for _, part := range list {
		parts = append(parts, b.expression(part))
	}
	return func() (starlark.Tuple, bool) {
		values := s.slots[first : first+len(parts)]
		for i, part := range parts {
			values[i] = part()
			if values[i] == nil {
				return nil, false
			}
		}
		return values, true
	}
}

func (b *shortcutBuilder) tuple(list []syntax.Expr) expression {
	parts := b.fill(b.reserve(len(list)), list)
	return func() starlark.Value {
		if values, ok := parts(); ok {
			return slices.Clone(values)
		}
		return nil
	}
}

func (b *shortcutBuilder) unary(e *syntax.UnaryExpr) expression {
	op := e.Op
	if op != syntax.NOT && op != syntax.MINUS && op != syntax.PLUS {
		return b.refuse()
	}
	x := b.expression(e.X)
	return func() starlark.Value {
		v := x()
		if v == nil || (op != syntax.NOT && !isScalar(v)) {
			return nil
		}
		return orNil(starlark.Unary(op, v))
	}
}

func (b *shortcutBuilder) binary(e *syntax.BinaryExpr) expression {
	op, right := e.Op, e.Y
	if op == syntax.EQ { // This is a named argument, whose name is no variable.
		return b.refuse()
	}
	if list, ok := right.(*syntax.ListExpr); ok && (op == syntax.IN || op == syntax.NOT_IN) {
		right = &syntax.TupleExpr{List: list.List}
	}
	x, y := b.expression(e.X), b.expression(right)
	switch op {
	case syntax.AND, syntax.OR:
		decisive := starlark.Bool(op == syntax.OR)
		return func() starlark.Value {
			if v := x(); v == nil || v.Truth() == decisive {
				return v
			}
			return y()
		}
	case syntax.PLUS, syntax.MINUS, syntax.STAR, syntax.SLASH, syntax.SLASHSLASH, syntax.PERCENT:
		return func() starlark.Value { return calculate(op, x(), y()) }
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		return func() starlark.Value { return compareScalars(op, x(), y()) }
	case syntax.IN, syntax.NOT_IN:
		return func() starlark.Value { return searchSmall(op, x(), y()) }
	default:
		return b.refuse()
	}
}

func (b *shortcutBuilder) conditional(e *syntax.CondExpr) expression {
	condition, then, otherwise := b.expression(e.Cond), b.expression(e.True), b.expression(e.False)
	return func() starlark.Value {
		switch holds := condition(); {
		case holds == nil:
			return nil
		case bool(holds.Truth()):
			return then()
		}
		return otherwise()
	}
}

func (b *shortcutBuilder) call(e *syntax.CallExpr) expression {
	switch callee := e.Fn.(type) {
	case *syntax.DotExpr:
		if callee.Name.Name == "get" && (len(e.Args) == 1 || len(e.Args) == 2) {
			return b.get(callee.X, e.Args)
		}
	case *syntax.Ident:
		switch fn := b.fixedValue(callee).(type) {
		case *starlark.Function:
			return b.callFunction(fn, e.Args)
		case *starlark.Builtin:
			if bindingOf(callee).Scope == resolve.Predeclared {
				return b.callBuiltin(fn, e.Args)
			}
		}
	}
	return b.refuse()
}

// get builds a call of a dict's method of that name.
func (b *shortcutBuilder) get(of syntax.Expr, args []syntax.Expr) expression {
	x, key, fallback := b.expression(of), b.expression(args[0]), b.constant(starlark.None)
	if len(args) == 2 {
		fallback = b.expression(args[1])
	}
	return func() starlark.Value {
		dict, isDict := x().(*starlark.Dict)
		k, otherwise := key(), fallback()
		if !isDict || otherwise == nil {
			return nil
		}
		return lookUp(dict, k, otherwise)
	}
}

func (b *shortcutBuilder) callFunction(fn *starlark.Function, args []syntax.Expr) expression {
	if len(args) != fn.NumParams() {
		return b.refuse()
	}
	body, firstParam := b.function(fn)
	pass := b.fill(firstParam, args)
	return func() starlark.Value {
		if _, ok := pass(); !ok {
			return nil
		}
		return resultOf(body)
	}
}

// conversions are the built-in functions that make one scalar of another.
var conversions = []string{"abs", "bool", "float", "int"}

func (b *shortcutBuilder) callBuiltin(fn *starlark.Builtin, args []syntax.Expr) expression {
	name, thread := fn.Name(), &b.program.guard.thread
	pass := b.fill(b.reserve(len(args)), args)
	var apply func(starlark.Tuple) starlark.Value
	switch {
	case name == "min" && len(args) > 1:
		apply = func(values starlark.Tuple) starlark.Value { return extreme(syntax.LT, values) }
	case name == "max" && len(args) > 1:
		apply = func(values starlark.Tuple) starlark.Value { return extreme(syntax.GT, values) }
	case name == "len" || slices.Contains(b.program.src.Pure, name):
		b.callsHost = b.callsHost || name != "len"
		apply = func(values starlark.Tuple) starlark.Value { return orNil(fn.CallInternal(thread, values, nil)) }
	case slices.Contains(conversions, name):
		apply = func(values starlark.Tuple) starlark.Value {
			if !allScalars(values) {
				return nil
			}
			return orNil(fn.CallInternal(thread, values, nil))
		}
	default:
		return b.refuse()
	}
	return func() starlark.Value {
		if values, ok := pass(); ok {
			return apply(values)
		}
		return nil
	}
}
