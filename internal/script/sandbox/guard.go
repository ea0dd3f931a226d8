package sandbox

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A script's limits. Memory is counted from the script's own values, never from
// the heap, which the rest of the program shares.
const (
	maxStepsPerCall = 3_000_000
	// maxTimePerCall stops a call whose steps are few but slow.
	maxTimePerCall = time.Second
	// maxDepth bounds both calls inside calls and values inside values.
	maxDepth = 200
	// maxValueBytes bounds one value, with all that is in it.
	maxValueBytes   = 16 << 20
	maxBytesPerCall = 64 << 20
	// maxKeptBytes bounds what a script keeps from one call to the next.
	maxKeptBytes  = 32 << 20
	maxNumberBits = 512
)

const (
	// The guard looks at the clock once in stepsPerTick steps.
	stepsPerTick = 32
	// A longer gap between ticks than maxTick means that the machine slept.
	maxTick = maxTimePerCall / 3
	// Every step is taken to build bytesPerStep, beside what it is charged for.
	bytesPerStep = 32
	// What a script keeps is counted each time that it has built bytesPerAudit more.
	bytesPerAudit = 16 << 20
)

// clock is stopped by tests of the other limits, which a busy machine would reach too late.
var clock = time.Now

// The errors of a script that passes a limit. A [Hinter] is given their messages.
var (
	ErrEndless = errors.New("the script ran for too long, and was stopped")
	ErrDeep    = fmt.Errorf("the script's calls nest more than %d deep", maxDepth)
	errMemory  = errors.New("the script needs too much memory, and was stopped")
	errKept    = fmt.Errorf("the script keeps more than %d MB of memory, and was stopped", maxKeptBytes>>20)
	errNumber  = fmt.Errorf("the script makes a number of more than %d bits", maxNumberBits)
)

// guard holds a script's thread to the limits.
type guard struct {
	thread          starlark.Thread
	bytesThisCall   int
	bytesSinceAudit int
	lastTick        time.Time
	timeThisCall    time.Duration
	stopped         bool
	// leftOperands have passed a gate, and wait for their right operands.
	leftOperands []starlark.Value
	// lastReturn is the number, from 1, of the return statement that ran last.
	lastReturn int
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

// begin opens a call.
func (g *guard) begin() {
	if g.stopped {
		g.thread.Uncancel()
	}
	g.stopped = false
	g.bytesThisCall = 0
	g.timeThisCall = 0
	g.lastReturn = 0
	g.leftOperands = g.leftOperands[:0]
	g.thread.Steps = 0
	g.thread.SetMaxExecutionSteps(stepsPerTick)
}

func (g *guard) tick() {
	g.thread.SetMaxExecutionSteps(g.thread.Steps + stepsPerTick)
	// Most calls end before their second tick, and so never read the clock.
	if g.thread.Steps < 2*stepsPerTick {
		return
	}
	now := clock()
	if g.thread.Steps >= 3*stepsPerTick {
		g.timeThisCall += min(now.Sub(g.lastTick), maxTick)
	}
	g.lastTick = now
	switch {
	case g.thread.CallStackDepth() > maxDepth:
		g.stop(ErrDeep)
	case g.thread.Steps > maxStepsPerCall || g.timeThisCall > maxTimePerCall:
		g.stop(ErrEndless)
	}
}

func (g *guard) stop(why error) {
	g.stopped = true
	g.thread.Cancel(why.Error())
}

// end closes a call. Now and then it counts what the script has kept.
func (g *guard) end(globals starlark.StringDict) error {
	g.bytesSinceAudit += g.bytesThisCall + int(min(g.thread.Steps, maxStepsPerCall))*bytesPerStep
	if g.bytesSinceAudit < bytesPerAudit {
		return nil
	}
	if keptSize(globals) > maxKeptBytes {
		return errKept
	}
	g.bytesSinceAudit = 0
	return nil
}

// charge counts a value of that many bytes against the call, and refuses one too many.
func (g *guard) charge(size int) error {
	g.bytesThisCall += min(size, maxValueBytes)
	if size > maxValueBytes || g.bytesThisCall > maxBytesPerCall {
		return errMemory
	}
	return nil
}

// chargeBuilt charges for a value after it is built. That is safe for one that
// is no larger than those it was made from.
func (g *guard) chargeBuilt(v starlark.Value) (starlark.Value, error) {
	// A part of a string is copied, or it would keep all of the string alive.
	if s, ok := v.(starlark.String); ok {
		v = starlark.String(strings.Clone(string(s)))
	}
	return v, g.charge(ownSize(v))
}

// chargeOperation charges for the result of x op y, before it is built.
func (g *guard) chargeOperation(op syntax.Token, x, y starlark.Value) error {
	m, xInt := x.(starlark.Int)
	n, yInt := y.(starlark.Int)
	format, isString := x.(starlark.String)
	switch {
	case xInt && yInt:
		if op == syntax.STAR && bits(m)+bits(n) > maxNumberBits || op == syntax.LTLT && bits(m) > maxNumberBits {
			return errNumber
		}
		return nil
	case op == syntax.STAR && xInt:
		return g.charge(times(ownSize(y), repeatCount(m)))
	case op == syntax.STAR && yInt:
		return g.charge(times(ownSize(x), repeatCount(n)))
	case op == syntax.PERCENT && isString:
		return g.charge(formatSize(string(format), "%", y))
	}
	return g.charge(ownSize(x) + ownSize(y))
}

// checkWeight refuses a value that is too large to be hashed, compared or written out.
func checkWeight(v starlark.Value) error {
	if weight(v, 0, maxValueBytes) > maxValueBytes {
		return errMemory
	}
	return nil
}
