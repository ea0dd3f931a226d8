package sandbox

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// These are the names under which rewritten code finds the gates.
const (
	// `($operate ^ x) op y` is x op y, once its result is charged for.
	gateOperate = "$operate"
	// `($update ^ x) op y` is y, once the result of x op= y is charged for.
	gateUpdate = "$update"
	// `$return ^ n ^ x` is x, and notes that return statement n has run.
	gateReturn = "$return"
	// `$weigh ^ x` is x, unless it is too large to hash or compare.
	gateWeigh = "$weigh"
	// `$simple ^ x` is x, unless it is a [Composite].
	gateSimple = "$simple"
	// `$built ^ x` is x, which is charged for.
	gateBuilt = "$built"
	// `$method ^ x` is x, under guard if it is a built-in method.
	gateMethod = "$method"
)

// gate is a value that hands the right side of any operator to a function.
type gate struct {
	ReadOnly
	pass func(op syntax.Token, y starlark.Value) (starlark.Value, error)
}

func (*gate) Type() string   { return "gate" }
func (*gate) String() string { return "gate" }

func (t *gate) Binary(op syntax.Token, y starlark.Value, _ starlark.Side) (starlark.Value, error) {
	return t.pass(op, y)
}

// unaryGate returns a gate that takes one value.
func unaryGate(pass func(starlark.Value) (starlark.Value, error)) *gate {
	return &gate{pass: func(_ syntax.Token, y starlark.Value) (starlark.Value, error) { return pass(y) }}
}

// binaryGate returns a gate that takes a left operand, and then an operator and a right one.
func (g *guard) binaryGate(apply func(op syntax.Token, x, y starlark.Value) (starlark.Value, error)) *gate {
	second := &gate{pass: func(op syntax.Token, y starlark.Value) (starlark.Value, error) {
		last := len(g.leftOperands) - 1
		x := g.leftOperands[last]
		g.leftOperands = g.leftOperands[:last]
		return apply(op, x, y)
	}}
	return &gate{pass: func(_ syntax.Token, x starlark.Value) (starlark.Value, error) {
		g.leftOperands = append(g.leftOperands, x)
		return second, nil
	}}
}

// environment returns the gates, and the built-in functions under guard.
func (g *guard) environment() starlark.StringDict {
	env := starlark.StringDict{
		gateOperate: g.binaryGate(g.operate),
		gateUpdate:  g.binaryGate(g.update),
		gateReturn: g.binaryGate(func(_ syntax.Token, number, x starlark.Value) (starlark.Value, error) {
			g.lastReturn, _ = starlark.AsInt32(number) // The rewriter wrote it, so it is an int.
			return x, nil
		}),
		gateWeigh:  unaryGate(func(x starlark.Value) (starlark.Value, error) { return x, checkWeight(x) }),
		gateSimple: unaryGate(refuseComposite),
		gateBuilt:  unaryGate(g.chargeBuilt),
		gateMethod: unaryGate(func(x starlark.Value) (starlark.Value, error) { return g.wrap(x), nil }),
	}
	for name, value := range starlark.Universe {
		env[name] = g.wrap(value)
	}
	return env
}

func (g *guard) operate(op syntax.Token, x, y starlark.Value) (starlark.Value, error) {
	if err := g.chargeOperation(op, x, y); err != nil {
		return nil, err
	}
	return starlark.Binary(op, x, y)
}

func (g *guard) update(op syntax.Token, x, y starlark.Value) (starlark.Value, error) {
	if _, ok := x.(*starlark.List); ok && op == syntax.PLUS { // A list grows in place.
		return y, g.charge(listSize(y))
	}
	return y, g.chargeOperation(op, x, y)
}
