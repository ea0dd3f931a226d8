package sandbox

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// outcome is how a call on a goroutine of its own ended.
type outcome struct {
	value    starlark.Value
	err      error
	panicked any
}

// Call runs a function of the script within the limits. If the call is stuck in
// one step, Call abandons it and returns. An abandoned call may go on reading
// args and the values given to [File.Compile], so the host must not change them
// while [Program.Busy] says so.
func (p *Program) Call(fn *starlark.Function, about Subject, args starlark.Tuple) (value starlark.Value, err error) {
	if err := p.Busy(); err != nil {
		return nil, err
	}
	quick := p.shortcutFor(fn)
	if quick != nil && !quick.callsHost && !p.guard.auditIsDue() {
		if value := p.runUnwatched(quick, args); value != nil {
			return value, nil
		}
		quick = nil
	}
	if p.src.OnStuck == nil {
		value, err = p.runApart(func() (starlark.Value, error) { return p.invoke(fn, quick, args) })
	} else {
		p.guard.begin()
		value, err = p.invoke(fn, quick, args)
		err = p.guard.end(p.globals, err)
	}
	if err == nil {
		return value, nil
	}
	err = p.explainAt(fn.Position(), err, about)
	if p.src.OnStuck != nil && p.guard.wasLarge {
		p.src.OnStuck(err)
	}
	return nil, err
}

// runUnwatched runs a shortcut that calls nothing of the host's. Its steps are few and
// each is quick, so it needs no watchdog. They still count towards the next audit.
func (p *Program) runUnwatched(quick *shortcut, args starlark.Tuple) starlark.Value {
	p.guard.lastReturn = 0
	p.guard.bytesSinceAudit += quick.steps * bytesPerStep
	return quick.run(args)
}

// invoke calls fn, by its shortcut if it has one that does not give up.
func (p *Program) invoke(fn *starlark.Function, quick *shortcut, args starlark.Tuple) (starlark.Value, error) {
	g := p.guard
	if quick != nil {
		if value := quick.run(args); value != nil {
			g.thread.Steps = uint64(quick.steps) //nolint:gosec // it is a count
			return value, nil
		}
		g.lastReturn = 0
		g.bytesThisCall = 0
	}
	return starlark.Call(&g.thread, fn, args, nil)
}

// Busy returns the error of an abandoned call that has yet to end, or nil. Until
// that call ends the script is its alone, and every other call fails.
func (p *Program) Busy() error {
	if p.guard.watchdog.phase() == idle {
		return nil
	}
	return p.explain(p.guard.overdueError())
}

// runApart does work within the limits on a goroutine of its own, and waits
// until it ends or is abandoned.
func (p *Program) runApart(work func() (starlark.Value, error)) (starlark.Value, error) {
	// A call can end just as it is abandoned, so there is room for both outcomes.
	ended := make(chan outcome, 2)
	p.waiting.Store(&ended)
	defer p.waiting.Store(nil)
	p.guard.begin()
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				_ = p.guard.end(nil, ErrSlow) // The panic is what the caller needs to hear of.
				ended <- outcome{panicked: cause}
			}
		}()
		value, err := work()
		ended <- outcome{value: value, err: p.guard.end(p.globals, err)}
	}()
	result := <-ended
	if result.panicked != nil {
		panic(result.panicked)
	}
	return result.value, result.err
}

// abandon tells whoever waits for the running call that it will not be waited for.
func (p *Program) abandon() {
	p.guard.heap.endTurn(false)
	err := p.guard.overdueError()
	if ended := p.waiting.Load(); ended != nil {
		*ended <- outcome{err: err}
	} else if p.src.OnStuck != nil {
		p.src.OnStuck(p.explain(err))
	}
}

// placedError is an error at a place that the interpreter did not report.
type placedError struct {
	error
	pos syntax.Position
}
