package term

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/windows"
	xterm "golang.org/x/term"
)

// makeRaw also turns on escape sequences: xterm.MakeRaw does so for input.
func makeRaw(in, out *os.File) (restore func() error, err error) {
	console := windows.Handle(out.Fd())
	var mode uint32
	if err := windows.GetConsoleMode(console, &mode); err != nil {
		return nil, err
	}
	const escapes = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	if err := windows.SetConsoleMode(console, mode|escapes); err != nil {
		return nil, err
	}
	before, err := xterm.MakeRaw(int(in.Fd()))
	if err != nil {
		return nil, errors.Join(err, windows.SetConsoleMode(console, mode))
	}
	return func() error {
		return errors.Join(xterm.Restore(int(in.Fd()), before), windows.SetConsoleMode(console, mode))
	}, nil
}

func cancelable(in *os.File) (r io.ReadCloser, cancel func() bool, err error) {
	console := windows.Handle(in.Fd())
	var cancelled atomic.Bool
	keys := pastCtrlZ{console: in, isOpen: func() bool { return !cancelled.Load() && IsTerminal(in) }}
	return io.NopCloser(keys), func() bool {
		cancelled.Store(true)
		_ = windows.CancelIoEx(console, nil)
		return false // The read may not have begun, so nobody can wait for its end.
	}, nil
}

// resized stands in for the signal that Windows lacks.
type resized struct{}

func (resized) Signal()        {}
func (resized) String() string { return "resized" }

func (t *Terminal) watchSignals() (stop func()) {
	signal.Notify(t.signals, os.Interrupt, syscall.SIGTERM)
	done := make(chan struct{})
	go t.pollSize(done)
	return func() { close(done) }
}

func (t *Terminal) pollSize(done <-chan struct{}) {
	poll := time.NewTicker(200 * time.Millisecond)
	defer poll.Stop()
	for last := t.size(); ; {
		select {
		case <-done:
			return
		case <-poll.C:
		}
		if now := t.size(); now != last && len(t.signals) == 0 {
			last = now
			t.signals <- resized{}
		}
	}
}

func (t *Terminal) handleSignal(s os.Signal) {
	switch s {
	case resized{}:
		t.screen.forget()
	case os.Interrupt:
		t.end(ErrInterrupt)
	default:
		t.end(SignalError{s})
	}
}

// suspend does nothing: Windows has no job control.
func (t *Terminal) suspend() {}
