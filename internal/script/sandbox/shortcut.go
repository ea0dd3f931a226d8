package sandbox

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// These keep a shortcut far within every limit of a call.
const (
	// maxShortcutSteps bounds its statements and expressions, each of which runs at most once.
	maxShortcutSteps = 1000
	// maxShortcutDepth bounds its calls inside calls, and so rules recursion out.
	maxShortcutDepth = 16
)

// A shortcut is a function of a script as Go closures, which run several times as
// fast as the interpreter. Only a function with no loop has one, and it works only
// on small values. At anything else, an error included, it gives up and undoes
// what it has stored, and the interpreter makes the call from its start. So every
// error and every limit is the interpreter's, and a script cannot tell the two apart.
type shortcut struct {
	body   statement
	params int
	steps  int
	// callsHost is true if it calls a function of [Source.Pure], whose arguments may be of any size.
	callsHost bool
	// slots hold the variables and arguments of the function, and of each call in it.
	slots []starlark.Value
	// replaced lists what the call has overwritten so far.
	replaced []element
}

// An expression returns its value, or nil to give up.
type expression func() starlark.Value

// A statement is done if it ends its function: with a result, or with nil to give up.
type statement func() (result starlark.Value, done bool)

// run returns the function's result, or nil if the call is left to the interpreter.
func (s *shortcut) run(args starlark.Tuple) starlark.Value {
	if len(args) != s.params {
		return nil
	}
	copy(s.slots, args)
	result := resultOf(s.body)
	if result == nil {
		for _, old := range slices.Backward(s.replaced) {
			old.store()
		}
	}
	// Nothing may stay alive here, where the count of a script's memory does not look.
	clear(s.slots)
	clear(s.replaced)
	s.replaced = s.replaced[:0]
	return result
}

// resultOf runs a function's body.
func resultOf(body statement) starlark.Value {
	if result, done := body(); done {
		return result
	}
	return starlark.None
}

// replace overwrites an element, which now holds old.value, and reports whether it could.
func (s *shortcut) replace(old element, value starlark.Value) bool {
	if old.value == nil || !isScalar(value) || !(element{old.of, old.key, value}).store() {
		return false
	}
	s.replaced = append(s.replaced, old)
	return true
}

// shortcutFor returns fn's shortcut, or nil if it can have none.
func (p *Program) shortcutFor(fn *starlark.Function) *shortcut {
	s, known := p.shortcuts[fn]
	if known {
		return s
	}
	b := shortcutBuilder{program: p, shortcut: &shortcut{params: fn.NumParams()}}
	b.body, _ = b.function(fn)
	if !b.refused {
		s = b.shortcut
	}
	p.shortcuts[fn] = s
	return s
}

// prepareShortcuts reads the script as it was written, without the gates, and with its names resolved.
func (p *Program) prepareShortcuts() error {
	tree, err := dialect.Parse(p.src.File, p.src.Text, 0)
	if err != nil {
		return err
	}
	if err := resolve.File(tree, p.env.Has, starlark.Universe.Has); err != nil {
		return err
	}
	for _, stmt := range tree.Stmts {
		if def, ok := stmt.(*syntax.DefStmt); ok {
			function, _ := def.Function.(*resolve.Function)
			p.functions = append(p.functions, function)
		}
	}
	p.fixedDicts = fixedDicts(tree)
	return nil
}

// shortcutBuilder builds a shortcut. Each call of another function is built anew,
// in its place, with slots of its own.
type shortcutBuilder struct {
	*shortcut
	program *Program
	// firstLocal is the slot of the first variable of the function being built.
	firstLocal int
	depth      int
	// refused is true once the builder has met what a shortcut cannot do. What it builds is then never run.
	refused bool
}

// spend counts so many steps, and reports whether building may go on.
func (b *shortcutBuilder) spend(steps int) bool {
	b.steps += steps
	b.refused = b.refused || b.steps > maxShortcutSteps
	return !b.refused
}

// reserve returns the first of n new slots.
func (b *shortcutBuilder) reserve(n int) int {
	b.spend(n)
	b.slots = append(b.slots, make([]starlark.Value, n)...)
	return len(b.slots) - n
}

func samePlace(a, b syntax.Position) bool { return a.Line == b.Line && a.Col == b.Col }

// function builds fn's body, and returns it with the slot of its first parameter.
func (b *shortcutBuilder) function(fn *starlark.Function) (body statement, firstParam int) {
	i := slices.IndexFunc(b.program.functions, func(f *resolve.Function) bool { return samePlace(f.Pos, fn.Position()) })
	if i < 0 || b.depth == maxShortcutDepth || fn.HasVarargs() || fn.HasKwargs() || fn.NumKwonlyParams() > 0 {
		b.refused = true
		return nil, 0
	}
	written := b.program.functions[i]
	callers := b.firstLocal
	firstParam = b.reserve(len(written.Locals))
	b.firstLocal = firstParam
	b.depth++
	body = b.block(written.Body)
	b.depth--
	b.firstLocal = callers
	return body, firstParam
}

func (b *shortcutBuilder) block(stmts []syntax.Stmt) statement {
	var built []statement
	for _, stmt := range stmts {
		built = append(built, b.statement(stmt))
	}
	if len(built) == 1 {
		return built[0]
	}
	return func() (starlark.Value, bool) {
		for _, run := range built {
			if result, done := run(); done {
				return result, true
			}
		}
		return nil, false
	}
}

func (b *shortcutBuilder) statement(stmt syntax.Stmt) statement {
	if !b.spend(1) {
		return nil
	}
	switch s := stmt.(type) {
	case *syntax.BranchStmt: // Outside a loop, it can only be pass.
		return b.block(nil)
	case *syntax.ExprStmt:
		x := b.expression(s.X)
		return func() (starlark.Value, bool) { return nil, x() == nil }
	case *syntax.IfStmt:
		return b.ifStatement(s)
	case *syntax.ReturnStmt:
		return b.returnStatement(s)
	case *syntax.AssignStmt:
		return b.assignment(s)
	}
	b.refused = true
	return nil
}

func (b *shortcutBuilder) ifStatement(s *syntax.IfStmt) statement {
	condition, then, otherwise := b.expression(s.Cond), b.block(s.True), b.block(s.False)
	return func() (starlark.Value, bool) {
		switch holds := condition(); {
		case holds == nil:
			return nil, true
		case bool(holds.Truth()):
			return then()
		}
		return otherwise()
	}
}

func (b *shortcutBuilder) returnStatement(s *syntax.ReturnStmt) statement {
	if s.Result == nil {
		return func() (starlark.Value, bool) { return starlark.None, true }
	}
	x := b.expression(s.Result)
	g := b.program.guard
	number := 1 + slices.IndexFunc(b.program.returns, func(pos syntax.Position) bool { return samePlace(pos, s.Return) })
	return func() (starlark.Value, bool) {
		result := x()
		g.lastReturn = number
		return result, true
	}
}

// updateOps maps each assignment that a shortcut works out to its operator.
var updateOps = map[syntax.Token]syntax.Token{
	syntax.PLUS_EQ: syntax.PLUS, syntax.MINUS_EQ: syntax.MINUS, syntax.STAR_EQ: syntax.STAR,
	syntax.SLASH_EQ: syntax.SLASH, syntax.SLASHSLASH_EQ: syntax.SLASHSLASH, syntax.PERCENT_EQ: syntax.PERCENT,
}

func (b *shortcutBuilder) assignment(s *syntax.AssignStmt) statement {
	op, updates := updateOps[s.Op]
	variable, isVariable := s.LHS.(*syntax.Ident)
	target, isElement := s.LHS.(*syntax.IndexExpr)
	switch {
	case isVariable && updates:
		return b.setVariable(variable, &syntax.BinaryExpr{X: variable, Op: op, Y: s.RHS})
	case isVariable && s.Op == syntax.EQ:
		return b.setVariable(variable, s.RHS)
	case isElement && updates:
		return b.updateElement(target, op, s.RHS)
	case isElement && s.Op == syntax.EQ:
		return b.setElement(target, s.RHS)
	}
	b.refused = true
	return nil
}

func (b *shortcutBuilder) setVariable(variable *syntax.Ident, to syntax.Expr) statement {
	s := b.shortcut
	slot, value := b.firstLocal+bindingOf(variable).Index, b.expression(to)
	return func() (starlark.Value, bool) {
		v := value()
		s.slots[slot] = v
		return nil, v == nil
	}
}

func (b *shortcutBuilder) setElement(target *syntax.IndexExpr, to syntax.Expr) statement {
	s := b.shortcut
	value, find := b.expression(to), b.element(target)
	return func() (starlark.Value, bool) {
		v := value() // Starlark works out the right side first.
		return nil, v == nil || !s.replace(find(), v)
	}
}

func (b *shortcutBuilder) updateElement(target *syntax.IndexExpr, op syntax.Token, by syntax.Expr) statement {
	s := b.shortcut
	find, operand := b.element(target), b.expression(by)
	return func() (starlark.Value, bool) {
		old := find()
		return nil, old.value == nil || !s.replace(old, calculate(op, old.value, operand()))
	}
}
