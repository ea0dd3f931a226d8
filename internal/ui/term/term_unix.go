//go:build unix

package term

import (
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/chzyer/readline"
	"github.com/muesli/cancelreader"
	"golang.org/x/sys/unix"
	xterm "golang.org/x/term"

	"github.com/twentyone-cli/twentyone/internal/lang"
)

func makeRaw(in, _ *os.File) (restore func() error, err error) {
	fd := int(in.Fd())
	before, err := xterm.MakeRaw(fd)
	if err != nil {
		return nil, err
	}
	return func() error { return xterm.Restore(fd, before) }, nil
}

// cancelable lets a read be called off, so that none outlives the Terminal and
// takes a key meant for whatever reads next.
func cancelable(in *os.File) (r io.ReadCloser, cancel func() bool, err error) {
	reader, err := cancelreader.NewReader(in)
	if err != nil {
		return nil, nil, err
	}
	return reader, reader.Cancel, nil
}

var subscribeReadline = sync.OnceFunc(func() { readline.DefaultOnWidthChanged(func() {}) })

func (t *Terminal) watchSignals() (stop func()) {
	// readline subscribes to resizes once, with a callback that races with its
	// next prompt. Make it subscribe now, and take the signal away.
	subscribeReadline()
	signal.Reset(syscall.SIGWINCH)
	signal.Notify(t.signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT,
		syscall.SIGWINCH, syscall.SIGTSTP, syscall.SIGCONT)
	return func() {}
}

func (t *Terminal) handleSignal(s os.Signal) {
	switch s {
	case syscall.SIGWINCH:
		t.screen.forget()
	case syscall.SIGTSTP:
		t.suspend()
	case syscall.SIGCONT:
		t.resume()
	case syscall.SIGINT:
		t.end(ErrInterrupt)
	default:
		t.end(SignalError{s})
	}
}

// suspend hands the terminal back until the program is continued or ended.
func (t *Terminal) suspend() {
	t.leave()
	var enter <-chan press
	if underJobControl() {
		t.stopJob()
	} else {
		// No shell would ever continue a stopped process.
		_, _ = io.WriteString(t.out, lang.Text("Paused. Press Enter to go on.")+"\n")
		enter = t.keyboard.presses
	}
	for t.restore == nil && t.ended == nil {
		select {
		case s := <-t.signals:
			if s != syscall.SIGTSTP {
				t.handleSignal(s)
			}
		case p, open := <-enter:
			if !open {
				t.end(ErrClosed)
			} else if p.key == Enter {
				t.guard.swallow(p)
				t.resume()
			}
		}
	}
}

// stopJob stops the whole process group, as the shell waits for a parent such
// as `go run`. This process needs SIGSTOP: once Go has caught SIGTSTP, it never
// lets that signal stop it.
func (t *Terminal) stopJob() {
	signal.Ignore(syscall.SIGTSTP)
	_ = unix.Kill(0, unix.SIGTSTP)
	_ = unix.Kill(os.Getpid(), unix.SIGSTOP)
	signal.Notify(t.signals, syscall.SIGTSTP)
}

func (t *Terminal) resume() {
	if err := t.enter(); err != nil {
		t.end(ErrClosed)
	}
}

// underJobControl reports whether a shell gave this job a process group of its own.
func underJobControl() bool {
	session, err := unix.Getsid(0)
	if err != nil {
		return false
	}
	group, err := unix.Getpgid(0)
	return err == nil && group != session
}
