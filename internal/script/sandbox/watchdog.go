package sandbox

import (
	"sync"
	"sync/atomic"
	"time"

	"go.starlark.net/starlark"
)

const (
	// pollEvery is how often the watchdog looks at a script that is in use.
	pollEvery = 50 * time.Millisecond
	// A longer gap between polls than maxGap means that the machine slept.
	maxGap = maxTimePerCall / 3
	// grace is how long a call that is out of time has to stop by itself.
	grace = 200 * time.Millisecond
)

// clock is stopped by tests of the other limits, which a busy machine would reach too late.
var clock = time.Now

// A watchdog's state is the number of the latest call, times phases, plus that call's phase.
const (
	idle = iota
	running
	overdue
	abandoned
	phases
)

// watchdog times a script's calls from another goroutine, so that it does not
// matter what a call is doing. It costs a call no clock reading and no switch of
// goroutines, and its timer lapses when the script is not in use.
type watchdog struct {
	state   atomic.Uint64
	polling atomic.Bool
	now     func() time.Time
	// abandon is told when a call has outlasted its grace.
	abandon func()

	// mu is held during a poll, and while the host works for the script.
	mu       sync.Mutex
	lastCall uint64
	lastPoll time.Time
	spent    time.Duration
}

func (w *watchdog) phase() uint64 { return w.state.Load() % phases }

// start begins to time a call.
func (w *watchdog) start() {
	w.state.Add(phases + running)
	if !w.polling.Load() && !w.polling.Swap(true) {
		time.AfterFunc(pollEvery, w.poll)
	}
}

// finish ends the timing of a call, and returns the phase that it had reached.
func (w *watchdog) finish() uint64 {
	return w.state.And(^uint64(phases-1)) % phases
}

func (w *watchdog) poll() {
	if w.mu.TryLock() {
		w.judge()
		w.mu.Unlock()
	}
	// The flag is lowered first, so that a call that starts now is not missed.
	w.polling.Store(false)
	if phase := w.phase(); (phase == running || phase == overdue) && !w.polling.Swap(true) {
		time.AfterFunc(pollEvery, w.poll)
	}
}

// judge moves a call on to its next phase, when its time has come.
func (w *watchdog) judge() {
	state := w.state.Load()
	now := w.now()
	if call := state / phases; call != w.lastCall {
		w.lastCall = call
		w.spent = 0
	} else {
		w.spent += min(now.Sub(w.lastPoll), maxGap)
	}
	w.lastPoll = now
	switch phase := state % phases; {
	case phase == running && w.spent >= maxTimePerCall:
		w.spent = 0
		w.state.CompareAndSwap(state, state+1)
	case phase == overdue && w.spent >= grace:
		if w.state.CompareAndSwap(state, state+1) {
			w.abandon()
		}
	}
}

// untimed does work for a call, and does not count the time against it. The call
// cannot be abandoned meanwhile. If it has been already, the work is left undone.
func (w *watchdog) untimed(work func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.phase() == abandoned {
		return
	}
	start := w.now()
	work()
	w.lastPoll = w.lastPoll.Add(w.now().Sub(start))
}

const watchdogKey = "watchdog"

// Untimed lets a host's built-in function do slow work that is not the script's
// fault. It does nothing in a call that has been abandoned.
func Untimed(thread *starlark.Thread, work func()) {
	if w, ok := thread.Local(watchdogKey).(*watchdog); ok {
		w.untimed(work)
	}
}
