package sandbox

import (
	"cmp"
	"strings"
	"sync/atomic"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

const (
	// The guard looks at a call once in stepsPerTick steps.
	stepsPerTick = 32
	// Every step is taken to keep bytesPerStep, beside what it is charged for.
	bytesPerStep = 32
	// What a script keeps is counted each time that it has built bytesPerAudit more.
	bytesPerAudit = 16 << 20
	// No step is slow whose values are within smallBytes.
	smallBytes = 4 << 10
)

// guard holds a script's thread to the limits.
type guard struct {
	thread          starlark.Thread
	watchdog        watchdog
	heap            heapMeter
	hidden          hiddenMemory
	bytesThisCall   int
	bytesSinceAudit int
	// largestCopy is the size of the largest value that an uncounted step, such as -x, can build.
	largestCopy int
	stopped     bool
	// wasLarge is true if the last call had to take its turn.
	wasLarge bool
	// ownFrames is how many frames of the call stack are the guard's, and not the script's.
	ownFrames int
	// slowStep is the place of the call's latest step that may be slow. The watchdog
	// reads it, as it cannot ask a thread that is running.
	slowStep atomic.Pointer[syntax.Position]
	// leftOperands have passed a gate, and wait for their right operands.
	leftOperands []starlark.Value
	// lastReturn is the number, from 1, of the return statement that ran last.
	lastReturn int
}

func newGuard(output func(string), abandon func()) *guard {
	g := &guard{watchdog: watchdog{now: clock, abandon: abandon}}
	g.thread.SetLocal(watchdogKey, &g.watchdog)
	g.thread.OnMaxSteps = func(*starlark.Thread) { g.tick() }
	g.thread.Print = func(_ *starlark.Thread, line string) {
		if output != nil {
			g.watchdog.untimed(func() { output(line) })
		}
	}
	return g
}

// begin opens a call.
func (g *guard) begin() {
	if g.stopped {
		g.thread.Uncancel()
	}
	if g.slowStep.Load() != nil {
		g.slowStep.Store(nil)
	}
	g.stopped = false
	g.bytesThisCall = 0
	g.heap.nextLook = bytesPerLook
	g.lastReturn = 0
	g.thread.Steps = 0
	g.thread.SetMaxExecutionSteps(stepsPerTick)
	g.watchdog.start()
}

func (g *guard) tick() {
	g.thread.SetMaxExecutionSteps(g.thread.Steps + stepsPerTick)
	switch {
	case g.thread.CallStackDepth()-g.ownFrames > maxDepth:
		g.stop(ErrDeep)
	case g.thread.Steps > maxStepsPerCall:
		g.stop(errSteps)
	case g.checkTime() != nil:
		g.stop(ErrSlow)
	default:
		if err := g.checkHeap(0); err != nil {
			g.stop(err)
		}
	}
}

func (g *guard) stop(why error) {
	g.stopped = true
	g.thread.Cancel(why.Error())
}

func (g *guard) steps() int { return int(min(g.thread.Steps, maxStepsPerCall)) }

// checkTime refuses to go on with a call that is out of time.
func (g *guard) checkTime() error {
	if g.watchdog.phase() > running {
		return ErrSlow
	}
	return nil
}

// checkHeap looks at the heap, if that is due, before next bytes more are built.
func (g *guard) checkHeap(next int) error {
	atMost := g.bytesThisCall + g.steps()*(maxBytesPerStep+g.largestCopy)
	if atMost < g.heap.nextLook {
		return nil
	}
	return g.heap.look(atMost, next, &g.watchdog)
}

// enterSlowStep notes where the script is, in case that the next step is abandoned.
func (g *guard) enterSlowStep() error {
	for depth := range g.thread.CallStackDepth() {
		if pos := g.thread.CallFrame(depth).Pos; pos.Line > 0 {
			g.slowStep.Store(&pos)
			break
		}
	}
	return g.checkTime()
}

// overdueError is the error of a call that is out of time. Any goroutine may ask for it.
func (g *guard) overdueError() error {
	if pos := g.slowStep.Load(); pos != nil {
		return placedError{ErrSlow, *pos}
	}
	return ErrSlow
}

// end closes a call, and returns its error: err, or that of a limit that it has passed.
func (g *guard) end(globals starlark.StringDict, err error) error {
	if err != nil {
		clear(g.leftOperands[:cap(g.leftOperands)])
		g.leftOperands = g.leftOperands[:0]
	} else if g.checkTime() != nil {
		err = g.overdueError()
	}
	g.bytesSinceAudit += g.bytesThisCall + g.steps()*(bytesPerStep+g.largestCopy)
	g.wasLarge = g.heap.endTurn(err != nil)
	if g.wasLarge {
		g.bytesSinceAudit = bytesPerAudit
	}
	if err == nil && g.auditIsDue() {
		g.watchdog.untimed(func() { err = g.audit(globals) })
	}
	if g.watchdog.finish() == abandoned {
		// The watchdog must have had its say before another call can begin.
		g.watchdog.untimed(func() {})
		return g.overdueError()
	}
	return err
}

func (g *guard) auditIsDue() bool { return g.bytesSinceAudit >= bytesPerAudit }

// audit counts what the script has kept.
func (g *guard) audit(globals starlark.StringDict) error {
	if keptSize(globals) > maxKeptBytes || g.hidden.exceeds(maxKeptBytes) {
		return errKept
	}
	g.bytesSinceAudit = 0
	return nil
}

// charge counts a value of that many bytes against the call, and refuses one too many.
func (g *guard) charge(size int) error {
	g.bytesThisCall += min(size, maxValueBytes)
	switch {
	case size > maxValueBytes:
		return errValueMemory
	case g.bytesThisCall > maxBytesPerCall:
		return errCallMemory
	case size > smallBytes:
		return cmp.Or(g.checkHeap(size), g.enterSlowStep())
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
	g.hidden.followText(v)
	return v, g.charge(ownSize(v))
}

// chargeOperation charges for the result of x op y, before it is built.
func (g *guard) chargeOperation(op syntax.Token, x, y starlark.Value) error {
	m, xInt := x.(starlark.Int)
	n, yInt := y.(starlark.Int)
	format, isString := x.(starlark.String)
	switch {
	case xInt && yInt:
		return g.allowArithmetic(op, bits(m), bits(n))
	case op == syntax.STAR && xInt:
		return g.charge(times(ownSize(y), repeatCount(m)))
	case op == syntax.STAR && yInt:
		return g.charge(times(ownSize(x), repeatCount(n)))
	case op == syntax.PERCENT && isString:
		return g.charge(formatSize(string(format), "%", y))
	}
	return g.charge(ownSize(x) + ownSize(y))
}

// allowArithmetic refuses an operation on whole numbers of m and n bits whose result may be too large.
func (g *guard) allowArithmetic(op syntax.Token, m, n int) error {
	switch {
	case op == syntax.STAR && m+n > maxNumberBits, op == syntax.LTLT && m > maxNumberBits:
		return errNumber
	case max(m, n) > maxSumBits:
		return errSum
	case max(m, n) > maxNumberBits:
		g.largestCopy = max(g.largestCopy, m/8, n/8)
	}
	return nil
}

// weigh returns the weight of a value that is about to be hashed or compared, and refuses too much.
func (g *guard) weigh(v starlark.Value) (int, error) {
	size := weight(v, 0, maxValueBytes)
	switch {
	case size > maxValueBytes:
		return size, errValueMemory
	case size > smallBytes:
		return size, g.enterSlowStep()
	}
	return size, nil
}

// weighQuoted is weigh for a value that an error may quote in full, such as a missing key.
func (g *guard) weighQuoted(v starlark.Value) error {
	size, err := g.weigh(v)
	if err == nil && size > smallBytes && writtenSize(v, maxValueBytes) > maxValueBytes {
		return errValueMemory
	}
	return err
}
