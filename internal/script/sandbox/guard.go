package script

import (
	"errors"
	"fmt"
	"time"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A script's limits. Memory is counted from the script's own values, never from
// the heap, which the rest of the program shares.
const (
	maxSteps   = 3_000_000   // in one call
	maxTime    = time.Second // of one call, for steps that are slow
	maxDepth   = 200         // of calls, and of values inside values
	maxValue   = 16 << 20    // bytes of one value, with all that is in it
	maxPerCall = 64 << 20    // bytes that one call builds
	maxKept    = 32 << 20    // bytes kept between calls
	maxBits    = 512         // of a product

	tickSteps = 32          // between looks at the clock
	maxTick   = maxTime / 3 // a longer gap is a machine that slept
	stepSize  = 32          // bytes that a step is taken to build
	auditSize = 16 << 20    // bytes built between counts of what is kept
)

// clock is stopped by tests of the other limits, which a busy machine would reach too late.
var clock = time.Now

var (
	errEndless = errors.New("the script ran for too long, and was stopped")
	errDeep    = fmt.Errorf("the script's calls nest more than %d deep", maxDepth)
	errMemory  = errors.New("the script needs too much memory, and was stopped")
	errKept    = fmt.Errorf("the script keeps more than %d MB of memory, and was stopped", maxKept>>20)
	errNumber  = fmt.Errorf("the script makes a number of more than %d bits", maxBits)
)

// guard holds a script's thread to the limits.
type guard struct {
	thread    starlark.Thread
	built     int // bytes, in this call
	unaudited int // bytes, since what is kept was counted
	lastTick  time.Time
	spent     time.Duration
	stopped   bool
	operands  []starlark.Value // left ones, that wait for their right
	returned  int              // the number of the last return statement, from 1
}

func newGuard(output func(string)) *guard {
	g := &guard{}
	g.thread.OnMaxSteps = func(*starlark.Thread) { g.tick() }
	g.thread.Print = func(_ *starlark.Thread, line string) {
		if output != nil {
			output(line)
		}
	}
	return g
}

func (g *guard) begin() {
	if g.stopped {
		g.thread.Uncancel()
	}
	g.thread.Steps, g.built, g.spent, g.stopped, g.returned = 0, 0, 0, false, 0
	g.operands = g.operands[:0]
	g.thread.SetMaxExecutionSteps(tickSteps)
}

func (g *guard) tick() {
	g.thread.SetMaxExecutionSteps(g.thread.Steps + tickSteps)
	if g.thread.Steps < 2*tickSteps { // most calls end before they need the clock
		return
	}
	now := clock()
	if g.thread.Steps >= 3*tickSteps {
		g.spent += min(now.Sub(g.lastTick), maxTick)
	}
	g.lastTick = now
	switch {
	case g.thread.CallStackDepth() > maxDepth:
		g.stop(errDeep)
	case g.thread.Steps > maxSteps || g.spent > maxTime:
		g.stop(errEndless)
	}
}

func (g *guard) stop(why error) {
	g.stopped = true
	g.thread.Cancel(why.Error())
}

// end closes a call. Now and then it counts what the script has kept.
func (g *guard) end(globals starlark.StringDict) error {
	if g.unaudited += g.built + int(min(g.thread.Steps, maxSteps))*stepSize; g.unaudited < auditSize {
		return nil
	}
	if keptSize(globals) > maxKept {
		return errKept
	}
	g.unaudited = 0
	return nil
}

// charge allows a value of that many bytes to be built.
func (g *guard) charge(size int) error {
	if g.built += min(size, maxValue); size > maxValue || g.built > maxPerCall {
		return errMemory
	}
	return nil
}

// weigh allows a value to be hashed, compared or written out.
func (*guard) weigh(v starlark.Value) error {
	if weight(v, 0, maxValue) > maxValue {
		return errMemory
	}
	return nil
}

// The names under which rewritten code finds the guard.
const (
	gateOperate = "$operate" // ($operate ^ x) op y is x op y
	gateUpdate  = "$update"  // ($update ^ x) op y is y, if x op= y is allowed
	gateReturn  = "$return"  // $return ^ n ^ x is x
	gateWeigh   = "$weigh"
	gateNoCard  = "$nocard"
	gateMade    = "$made"
	gateMethod  = "$method"
)

// gate is a value that hands the right side of any operator to a function.
type gate struct {
	opaque
	pass func(op syntax.Token, y starlark.Value) (starlark.Value, error)
}

func (*gate) Type() string   { return "gate" }
func (*gate) String() string { return "gate" }

func (t *gate) Binary(op syntax.Token, y starlark.Value, _ starlark.Side) (starlark.Value, error) {
	return t.pass(op, y)
}

func filter(pass func(starlark.Value) (starlark.Value, error)) *gate {
	return &gate{pass: func(_ syntax.Token, y starlark.Value) (starlark.Value, error) { return pass(y) }}
}

// pair returns a gate that takes a left operand, and then an operator and a right one.
func (g *guard) pair(apply func(op syntax.Token, x, y starlark.Value) (starlark.Value, error)) *gate {
	second := &gate{pass: func(op syntax.Token, y starlark.Value) (starlark.Value, error) {
		last := len(g.operands) - 1
		x := g.operands[last]
		g.operands = g.operands[:last]
		return apply(op, x, y)
	}}
	return &gate{pass: func(_ syntax.Token, x starlark.Value) (starlark.Value, error) {
		g.operands = append(g.operands, x)
		return second, nil
	}}
}

// environment returns the gates, and the built-in functions under guard.
func (g *guard) environment() starlark.StringDict {
	env := starlark.StringDict{
		gateOperate: g.pair(g.operate),
		gateUpdate:  g.pair(g.update),
		gateReturn: g.pair(func(_ syntax.Token, number, x starlark.Value) (starlark.Value, error) {
			g.returned, _ = starlark.AsInt32(number) // the rewriter wrote it
			return x, nil
		}),
		gateWeigh:  filter(func(x starlark.Value) (starlark.Value, error) { return x, g.weigh(x) }),
		gateNoCard: filter(refuseCard),
		gateMade:   filter(g.made),
		gateMethod: filter(func(x starlark.Value) (starlark.Value, error) { return g.wrap(x), nil }),
	}
	for name, value := range starlark.Universe {
		env[name] = g.wrap(value)
	}
	return env
}

func (g *guard) operate(op syntax.Token, x, y starlark.Value) (starlark.Value, error) {
	if err := g.allow(op, x, y); err != nil {
		return nil, err
	}
	return starlark.Binary(op, x, y)
}

func (g *guard) update(op syntax.Token, x, y starlark.Value) (starlark.Value, error) {
	if _, ok := x.(*starlark.List); ok && op == syntax.PLUS { // it grows in place
		return y, g.charge(listSize(y))
	}
	return y, g.allow(op, x, y)
}

// allow charges for the result of x op y, before it is built.
func (g *guard) allow(op syntax.Token, x, y starlark.Value) error {
	m, xInt := x.(starlark.Int)
	n, yInt := y.(starlark.Int)
	format, isString := x.(starlark.String)
	switch {
	case xInt && yInt:
		if op == syntax.STAR && bits(m)+bits(n) > maxBits || op == syntax.LTLT && bits(m) > maxBits {
			return errNumber
		}
		return nil
	case op == syntax.STAR && xInt:
		return g.charge(times(ownSize(y), count(m)))
	case op == syntax.STAR && yInt:
		return g.charge(times(ownSize(x), count(n)))
	case op == syntax.PERCENT && isString:
		return g.charge(formatSize(string(format), "%", y))
	}
	return g.charge(ownSize(x) + ownSize(y))
}
