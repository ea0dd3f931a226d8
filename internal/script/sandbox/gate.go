package sandbox

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// These are the names under which rewritten code finds the gates.
const (
	// `($operate ^ x) op y` is x op y, once its result is charged for.
	gateOperate = "$operate"
	// `($update ^ x) op y` stands for y, once the result of x += y or x |= y is charged for.
	gateUpdate = "$update"
	// `$return ^ n ^ x` is x, and notes that return statement n has run.
	gateReturn = "$return"
	// `$weigh ^ x` is x, unless it is too large to hash or compare.
	gateWeigh = "$weigh"
	// `($compare ^ x) op y` is x op y, done so that it can be stopped.
	gateCompare = "$compare"
	// `$hash ^ x` is x, unless it is too large to be a key.
	gateHash = "$hash"
	// `$store ^ x` is x, which is about to have an element set.
	gateStore = "$store"
	// `$in ^ x ^ y` is x in y.
	gateIn = "$in"
	// `$simple ^ x` is x, unless it is a [Composite].
	gateSimple = "$simple"
	// `$built ^ x` is x, which is charged for.
	gateBuilt = "$built"
	// `$method ^ x` is x, under guard if it is a built-in method.
	gateMethod = "$method"
	// With this suffix, a gate's steps do not count towards the limit of steps.
	freeSuffix = " free"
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
		g.leftOperands[last] = nil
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
		gateIn: g.binaryGate(func(_ syntax.Token, x, y starlark.Value) (starlark.Value, error) { return g.contains(x, y) }),
		gateWeigh: unaryGate(func(x starlark.Value) (starlark.Value, error) {
			_, err := g.weigh(x)
			return x, err
		}),
		gateCompare: unaryGate(g.comparand),
		gateHash:    unaryGate(func(x starlark.Value) (starlark.Value, error) { return x, g.weighQuoted(x) }),
		gateStore:   unaryGate(g.store),
		gateSimple:  unaryGate(refuseComposite),
		gateBuilt:   unaryGate(g.chargeBuilt),
		gateMethod:  unaryGate(func(x starlark.Value) (starlark.Value, error) { return g.wrap(x), nil }),
	}
	for _, name := range env.Keys() {
		env[name+freeSuffix] = g.free(env[name])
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
	result, err := starlark.Binary(op, x, y)
	g.hidden.followText(result)
	return result, err
}

// free returns a gate like inner that gives back the two steps that passing it takes.
func (g *guard) free(inner starlark.Value) *gate {
	charged, _ := inner.(*gate)
	return &gate{pass: func(op syntax.Token, y starlark.Value) (starlark.Value, error) {
		g.thread.Steps -= 2
		return charged.pass(op, y)
	}}
}

// store notes the place where a large dict gains a key, as that may hash every key again.
func (g *guard) store(x starlark.Value) (starlark.Value, error) {
	if dict, ok := x.(*starlark.Dict); ok && dict.Len()*wordSize > smallBytes {
		return x, g.enterSlowStep()
	}
	return x, nil
}

func (g *guard) update(op syntax.Token, x, y starlark.Value) (starlark.Value, error) {
	if _, ok := x.(*starlark.List); ok && op == syntax.PLUS { // A list grows in place.
		return y, g.charge(listSize(y))
	}
	switch x.(type) {
	case starlark.String, starlark.Bytes:
		if ownSize(x)+ownSize(y) > smallBytes { // The guard must see the result, so it hands over a gate that holds it.
			sum, err := g.operate(op, x, y)
			return unaryGate(func(starlark.Value) (starlark.Value, error) { return sum, nil }), err
		}
	}
	return y, g.chargeOperation(op, x, y)
}
