package term

import "time"

// settleTime is how long after an animation a key still belongs to it.
const settleTime = 150 * time.Millisecond

// event is what ended a wait.
type event int

const (
	// stale means that the frame needs drawing again, or that the Terminal has ended.
	stale event = iota
	pressed
	timeUp
	woken
)

// Pause draws a frame with no menu and waits for d. Any key or click ends the wait early,
// and does nothing else. With d of 0 it only draws.
func (t *Terminal) Pause(l Layout, d time.Duration) (hurried bool, err error) {
	timer := t.clock.After(d)
	for t.alive() {
		t.newFrame(0)
		t.show(l)
		if d <= 0 {
			break
		}
		switch p, e := t.wait(timer, nil); e {
		case pressed:
			if p.key != WheelUp && p.key != WheelDown {
				t.guard.swallow(p)
				return true, nil
			}
		case timeUp:
			return false, nil
		case stale, woken:
		}
	}
	return false, t.ended
}

// Settle keeps the keys pressed so far, and in the next 150 ms, from reaching a
// Menu or Input. Call it after an animation. It returns at once.
func (t *Terminal) Settle() { t.settled = t.clock.Now().Add(settleTime) }

// alive handles the signals that have come, and reports whether to go on.
func (t *Terminal) alive() bool {
	for t.ended == nil && len(t.signals) > 0 {
		t.handleSignal(<-t.signals)
	}
	return t.ended == nil
}

// wait blocks until something happens. It deals with signals, and with the keys
// that mean the same everywhere.
func (t *Terminal) wait(timer <-chan time.Time, wake <-chan struct{}) (press, event) {
	if t.ended != nil {
		return press{}, stale
	}
	if p := t.keyboard.peeked; p != nil {
		t.keyboard.peeked = nil
		return *p, t.intercept(*p)
	}
	var redraw <-chan time.Time
	if t.redraw != nil {
		redraw = t.redraw.Chan()
	}
	select {
	case <-redraw:
	case p, open := <-t.keyboard.presses:
		if open {
			return p, t.intercept(p)
		}
		t.end(ErrClosed)
	case s := <-t.signals:
		t.handleSignal(s)
	case <-timer:
		return press{}, timeUp
	case <-wake:
		return press{}, woken
	}
	return press{}, stale
}

func (t *Terminal) intercept(p press) event {
	switch p.key {
	case ctrlC:
		t.end(ErrInterrupt)
	case ctrlD:
		t.end(ErrClosed)
	case ctrlZ:
		t.suspend()
	case ctrlL:
		t.guard.see(p)
		t.screen.forget()
	default:
		return pressed
	}
	return stale
}

// isMeant reports whether p is meant for the question now asked, and is no accident.
func (t *Terminal) isMeant(p press, s stakes) bool {
	if p.at.Before(t.settled) {
		t.guard.swallow(p)
		return false
	}
	v := t.guard.judge(p, s)
	if v.wait > 0 {
		next, ok := t.keyboard.peek(p.at.Add(v.wait))
		return !ok || next.at.Sub(p.at) > v.wait || !t.guard.showsHeld(next)
	}
	return v.meant
}
