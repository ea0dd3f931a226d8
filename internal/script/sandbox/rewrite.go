package sandbox

import (
	"strings"

	"go.starlark.net/syntax"
)

// rewriter routes whatever can take much memory or time in a single step
// through the guard. It writes `$name ^ x`, which hands x to a [gate] for less
// than a call costs. No script can spell a name with a dollar.
type rewriter struct{ returns []syntax.Position }

// through writes `name ^ x`, which passes x through the gate of that name.
func through(name string, pos syntax.Position, x syntax.Expr) syntax.Expr {
	return &syntax.BinaryExpr{X: &syntax.Ident{NamePos: pos, Name: name}, OpPos: pos, Op: syntax.CIRCUMFLEX, Y: x}
}

// growingOps maps each assignment that can build something large to its operator.
var growingOps = map[syntax.Token]syntax.Token{
	syntax.PLUS_EQ: syntax.PLUS, syntax.MINUS_EQ: syntax.MINUS, syntax.STAR_EQ: syntax.STAR,
	syntax.PERCENT_EQ: syntax.PERCENT, syntax.PIPE_EQ: syntax.PIPE, syntax.AMP_EQ: syntax.AMP,
	syntax.CIRCUMFLEX_EQ: syntax.CIRCUMFLEX, syntax.LTLT_EQ: syntax.LTLT,
}

func (r *rewriter) block(stmts []syntax.Stmt) (out []syntax.Stmt) {
	for _, stmt := range stmts {
		switch s := stmt.(type) {
		case *syntax.ExprStmt:
			s.X = guarded(s.X)
		case *syntax.IfStmt:
			s.Cond = guarded(s.Cond)
			s.True = r.block(s.True)
			s.False = r.block(s.False)
		case *syntax.WhileStmt:
			s.Cond = guarded(s.Cond)
			s.Body = r.block(s.Body)
		case *syntax.ForStmt:
			guardTarget(s.Vars)
			s.X = guarded(s.X)
			s.Body = r.block(s.Body)
		case *syntax.DefStmt:
			guardParams(s.Params)
			s.Body = r.block(s.Body)
		case *syntax.ReturnStmt:
			r.markReturn(s)
		case *syntax.AssignStmt:
			out = append(out, guardAssignment(s)...)
		}
		out = append(out, stmt)
	}
	return out
}

// markReturn writes `return $return ^ n ^ x`, so that a bad value can be traced to its line.
func (r *rewriter) markReturn(s *syntax.ReturnStmt) {
	if s.Result == nil {
		return
	}
	r.returns = append(r.returns, s.Return)
	number := &syntax.Literal{Token: syntax.INT, TokenPos: s.Return, Value: int64(len(r.returns))}
	s.Result = &syntax.BinaryExpr{X: through(gateReturn, s.Return, number), OpPos: s.Return, Op: syntax.CIRCUMFLEX, Y: guarded(s.Result)}
}

// guardAssignment returns the statements that must run before s.
func guardAssignment(s *syntax.AssignStmt) (before []syntax.Stmt) {
	s.RHS = guarded(s.RHS)
	for paren, ok := s.LHS.(*syntax.ParenExpr); ok; paren, ok = s.LHS.(*syntax.ParenExpr) {
		s.LHS = paren.X
	}
	op, grows := growingOps[s.Op]
	name := func(name string) syntax.Expr { return &syntax.Ident{NamePos: s.OpPos, Name: name} }
	var current syntax.Expr
	switch target := s.LHS.(type) {
	case *syntax.Ident:
		current = new(*target)
	case *syntax.IndexExpr:
		guarded(target)
		if grows && !harmless(op, s.RHS) { // The target is read twice, but must be worked out only once.
			before = []syntax.Stmt{
				&syntax.AssignStmt{OpPos: s.OpPos, Op: syntax.EQ, LHS: name("$of"), RHS: target.X},
				&syntax.AssignStmt{OpPos: s.OpPos, Op: syntax.EQ, LHS: name("$key"), RHS: target.Y},
			}
			target.X = name("$of")
			target.Y = name("$key")
			current = &syntax.IndexExpr{X: name("$of"), Lbrack: target.Lbrack, Y: name("$key"), Rbrack: target.Rbrack}
		}
		if s.Op == syntax.EQ {
			target.X = through(gateStore+freeSuffix, target.Lbrack, target.X)
		}
	default:
		guardTarget(target)
	}
	if grows && current != nil && !harmless(op, s.RHS) {
		gate := gateUpdate
		if op != syntax.PLUS && op != syntax.PIPE { // Only those two can work in place.
			gate = gateOperate
			s.Op = syntax.EQ
		}
		s.RHS = &syntax.BinaryExpr{X: through(gate, s.OpPos, current), OpPos: s.OpPos, Op: op, Y: s.RHS}
	}
	return before
}

// guardTarget rewrites the expressions inside the target of a loop or an
// assignment, such as the k of `d[k], x = pair`, at no cost in steps.
func guardTarget(target syntax.Expr) {
	switch t := target.(type) {
	case *syntax.ParenExpr:
		guardTarget(t.X)
	case *syntax.ListExpr:
		guardTarget(&syntax.TupleExpr{List: t.List})
	case *syntax.TupleExpr:
		for _, part := range t.List {
			guardTarget(part)
		}
	case *syntax.IndexExpr, *syntax.DotExpr:
		guarded(t)
		syntax.Walk(t, func(n syntax.Node) bool {
			if id, ok := n.(*syntax.Ident); ok && id.Name[0] == '$' && !strings.HasSuffix(id.Name, freeSuffix) {
				id.Name += freeSuffix
			}
			return true
		})
	}
}

// harmless reports whether op only adds or takes away a written number.
func harmless(op syntax.Token, operand syntax.Expr) bool {
	l, ok := operand.(*syntax.Literal)
	return ok && (op == syntax.PLUS || op == syntax.MINUS) && (l.Token == syntax.INT || l.Token == syntax.FLOAT)
}

func isLiteral(e syntax.Expr) bool {
	_, ok := e.(*syntax.Literal)
	return ok
}

// weighed passes a value that is about to be hashed or compared through that gate.
func weighed(gate string, e syntax.Expr) syntax.Expr {
	if isLiteral(e) {
		return e
	}
	return through(gate, syntax.Start(e), guarded(e))
}

func guardAll(list []syntax.Expr) {
	for i := range list {
		list[i] = guarded(list[i])
	}
}

func guardParams(params []syntax.Expr) {
	for _, param := range params {
		if named, ok := param.(*syntax.BinaryExpr); ok {
			named.Y = guarded(named.Y)
		}
	}
}

// guarded rewrites an expression, which may be nil.
func guarded(expr syntax.Expr) syntax.Expr {
	switch e := expr.(type) {
	case *syntax.BinaryExpr:
		if (e.Op == syntax.IN || e.Op == syntax.NOT_IN) && !isLiteral(e.Y) && comparedWith(e) == nil {
			return guardedSearch(e)
		}
		guardBinary(e)
	case *syntax.UnaryExpr:
		e.X = guarded(e.X)
		if e.Op == syntax.STAR || e.Op == syntax.STARSTAR {
			e.X = through(gateBuilt, e.OpPos, e.X)
		}
	case *syntax.CallExpr:
		e.Fn = guarded(e.Fn)
		guardAll(e.Args)
	case *syntax.DotExpr:
		e.X = guarded(e.X)
		if methodNames[e.Name.Name] {
			return through(gateMethod, e.Dot, e)
		}
	case *syntax.IndexExpr:
		e.X = guarded(e.X)
		e.Y = weighed(gateHash, e.Y)
	case *syntax.SliceExpr:
		e.X = guarded(e.X)
		e.Lo = guarded(e.Lo)
		e.Hi = guarded(e.Hi)
		e.Step = guarded(e.Step)
		return through(gateBuilt, e.Lbrack, e)
	case *syntax.DictExpr:
		guardAll(e.List)
		return through(gateBuilt, e.Lbrace, e)
	case *syntax.DictEntry:
		e.Key = weighed(gateHash, e.Key)
		e.Value = guarded(e.Value)
	case *syntax.Comprehension:
		e.Body = guarded(e.Body)
		guardClauses(e.Clauses)
		return through(gateBuilt, e.Lbrack, e)
	case *syntax.ListExpr:
		guardAll(e.List)
	case *syntax.TupleExpr:
		guardAll(e.List)
	case *syntax.ParenExpr:
		e.X = guarded(e.X)
	case *syntax.CondExpr:
		e.Cond = guarded(e.Cond)
		e.True = guarded(e.True)
		e.False = guarded(e.False)
	case *syntax.LambdaExpr:
		guardParams(e.Params)
		e.Body = guarded(e.Body)
	}
	return expr
}

func guardClauses(clauses []syntax.Node) {
	for _, clause := range clauses {
		switch c := clause.(type) {
		case *syntax.ForClause:
			guardTarget(c.Vars)
			c.X = guarded(c.X)
		case *syntax.IfClause:
			c.Cond = guarded(c.Cond)
		}
	}
}

// guardedSearch rewrites `x in y` or `x not in y`, where y may be long.
func guardedSearch(e *syntax.BinaryExpr) syntax.Expr {
	name := gateIn
	if isLiteral(e.X) {
		name += freeSuffix
	}
	search := &syntax.BinaryExpr{X: through(name, e.OpPos, guarded(e.X)), OpPos: e.OpPos, Op: syntax.CIRCUMFLEX, Y: guarded(e.Y)}
	if e.Op == syntax.NOT_IN {
		return &syntax.UnaryExpr{OpPos: e.OpPos, Op: syntax.NOT, X: search}
	}
	return search
}

func guardBinary(e *syntax.BinaryExpr) {
	side := sideToCheck(e)
	switch e.Op {
	case syntax.PLUS, syntax.MINUS, syntax.STAR, syntax.PERCENT, syntax.PIPE, syntax.AMP, syntax.CIRCUMFLEX, syntax.LTLT:
		e.X = guarded(e.X)
		if !harmless(e.Op, e.X) && !harmless(e.Op, e.Y) {
			e.X = through(gateOperate, e.OpPos, e.X)
		}
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE, syntax.IN, syntax.NOT_IN:
		switch {
		case isLiteral(e.Y):
			e.X = guarded(e.X)
		case e.Op == syntax.IN || e.Op == syntax.NOT_IN:
			e.X = weighed(gateWeigh, e.X)
		default:
			e.X = weighed(gateCompare, e.X)
		}
	default:
		e.X = guarded(e.X)
	}
	e.Y = guarded(e.Y)
	if side != nil {
		*side = through(gateSimple, e.OpPos, *side)
	}
}
