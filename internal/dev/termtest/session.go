//go:build unix

package termtest

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/creack/pty"
	xterm "golang.org/x/term"
)

// What a terminal sends for some keys.
const (
	Enter     = "\r"
	Esc       = "\x1b"
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
	Home      = "\x1b[H"
	End       = "\x1b[F"
	Delete    = "\x1b[3~"
	Backspace = "\x7f"
	CtrlC     = "\x03"
	CtrlD     = "\x04"
	CtrlL     = "\x0c"
	CtrlU     = "\x15"
	CtrlZ     = "\x1a"
	WheelUp   = "\x1b[<64;1;1M"
	WheelDown = "\x1b[<65;1;1M"
)

const (
	timeLimit = 20 * time.Second
	// A condition that can change without any output is looked at every recheck.
	recheck = 20 * time.Millisecond
)

func (s Size) winsize() *pty.Winsize {
	return &pty.Winsize{Cols: uint16(s.Width), Rows: uint16(s.Height)}
}

// Session is a program running in a pseudo-terminal. Its methods fail the test
// on any error.
type Session struct {
	tb            testing.TB
	master, slave *os.File
	before        *xterm.State
	display       *display
	// process is nil for a function that [Run] calls.
	process *os.Process
	// exited is closed once exitCode is set, and all the output has been shown.
	exited   chan struct{}
	exitCode int
}

// Start runs binary until it exits or the test ends. It starts in an empty
// folder, which is also its HOME, with only PATH, TERM, a UTF-8 LANG, [Env] and env set.
func Start(tb testing.TB, size Size, env []string, binary string, args ...string) *Session {
	tb.Helper()
	s := open(tb, size)
	cmd := exec.Command(binary, args...)
	cmd.Dir = tb.TempDir()
	cmd.Env = append(environment(cmd.Dir), env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = s.slave, s.slave, s.slave
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	must(tb, cmd.Start())
	s.process = cmd.Process
	s.follow(func() int {
		_ = cmd.Wait() // The exit code says how it ended.
		return cmd.ProcessState.ExitCode()
	})
	tb.Cleanup(s.kill)
	return s
}

// Run calls program in this process, on a terminal of its own, and takes what it
// returns as the exit code. When the test ends, Ctrl-D is typed until it returns.
func Run(tb testing.TB, size Size, program func(terminal *os.File) int) *Session {
	tb.Helper()
	s := open(tb, size)
	s.follow(func() int { return program(s.slave) })
	tb.Cleanup(s.endInput)
	return s
}

func open(tb testing.TB, size Size) *Session {
	tb.Helper()
	master, slave, err := pty.Open()
	must(tb, err)
	tb.Cleanup(func() {
		_ = slave.Close()
		_ = master.Close()
	})
	must(tb, pty.Setsize(master, size.winsize()))
	s := &Session{tb: tb, master: master, slave: slave, display: newDisplay(size), exited: make(chan struct{})}
	s.before = s.mode()
	return s
}

// follow shows the terminal's output until run has returned its exit code.
func (s *Session) follow(run func() int) {
	go s.display.follow(s.master)
	go func() {
		defer close(s.exited)
		s.exitCode = run()
		_, _ = s.slave.WriteString(endMark) // This fails on macOS, whose hang-up ends the output instead.
		<-s.display.drained
	}()
}

// endInput ends a function from [Run]. One Ctrl-D may end only the question that is open.
func (s *Session) endInput() {
	timeout := time.After(timeLimit)
	for {
		s.Send(CtrlD)
		select {
		case <-s.exited:
			return
		case <-time.After(recheck):
		case <-timeout:
			s.tb.Fatalf("the program outlives its input. The screen:\n%s", s.Screen())
		}
	}
}

func environment(home string) []string {
	return append(Env(), "HOME="+home, "PATH="+os.Getenv("PATH"), "TERM=xterm-256color", "LANG=C.UTF-8")
}

// kill ends the process. A killed one writes no coverage, so when that is wanted
// it is first asked to end.
func (s *Session) kill() {
	const grace = 2 * time.Second
	if testing.CoverMode() != "" && s.process.Signal(syscall.SIGTERM) == nil {
		select {
		case <-s.exited:
		case <-time.After(grace):
		}
	}
	_ = s.process.Kill()
	<-s.exited
}

func (s *Session) mode() *xterm.State {
	s.tb.Helper()
	state, err := xterm.GetState(int(s.master.Fd()))
	must(s.tb, err)
	return state
}

// Send types keys.
func (s *Session) Send(keys string) {
	s.tb.Helper()
	_, err := s.master.WriteString(keys)
	must(s.tb, err)
}

// ClickOn waits for a text, and returns what a terminal sends for a click where it last starts.
func (s *Session) ClickOn(text string) string {
	s.tb.Helper()
	var above string
	s.await(fmt.Sprintf("%q", text), func(screen string) bool {
		start := strings.LastIndex(screen, text)
		above = screen[:max(start, 0)]
		return start >= 0
	})
	column := ansi.StringWidth(above[strings.LastIndex(above, "\n")+1:])
	return fmt.Sprintf("\x1b[<0;%[1]d;%[2]dM\x1b[<0;%[1]d;%[2]dm", column+1, strings.Count(above, "\n")+1)
}

// Screen returns the text on the screen, without trailing spaces or empty last lines.
func (s *Session) Screen() string { return s.display.text() }

// Raw returns every byte that the program has written.
func (s *Session) Raw() string { return s.display.output() }

// Traffic returns what the program has sent in whole frames.
func (s *Session) Traffic() Traffic { return s.display.received() }

// WaitFrame waits for a frame after those of since. It does not read the screen,
// which would hold up the frame's bytes.
func (s *Session) WaitFrame(since Traffic) {
	s.tb.Helper()
	timeout := time.After(timeLimit)
	for s.Traffic().Bytes == since.Bytes {
		select {
		case <-s.display.changed:
		case <-timeout:
			s.tb.Fatalf("gave up waiting for a frame. The screen:\n%s", s.Screen())
		}
	}
}

// Pid returns the program's process id. Only a program from [Start] has one.
func (s *Session) Pid() int { return s.process.Pid }

// Resize changes the terminal's size, which signals a program from [Start].
func (s *Session) Resize(size Size) {
	s.tb.Helper()
	s.display.resize(size)
	must(s.tb, pty.Setsize(s.master, size.winsize()))
}

// Signal sends a signal to a program from [Start].
func (s *Session) Signal(signal os.Signal) {
	s.tb.Helper()
	must(s.tb, s.process.Signal(signal))
}

// Restored reports whether the terminal is as it was at the start: the same
// mode, the main screen, a visible cursor, autowrap on, no bracketed paste, no mouse.
func (s *Session) Restored() bool {
	s.tb.Helper()
	return *s.mode() == *s.before && s.display.normal()
}

// WaitFor waits until text is on the screen.
func (s *Session) WaitFor(text string) {
	s.tb.Helper()
	s.await(fmt.Sprintf("%q", text), func(screen string) bool { return strings.Contains(screen, text) })
}

// WaitGone waits until text is not on the screen.
func (s *Session) WaitGone(text string) {
	s.tb.Helper()
	s.await(fmt.Sprintf("%q to go", text), func(screen string) bool { return !strings.Contains(screen, text) })
}

// WaitUntil waits until done returns true. done may call the Session's methods.
func (s *Session) WaitUntil(done func(screen string) bool) {
	s.tb.Helper()
	s.await("a condition", done)
}

func (s *Session) await(what string, done func(screen string) bool) {
	s.tb.Helper()
	timeout := time.After(timeLimit)
	for !done(s.Screen()) {
		select {
		case <-s.display.changed:
		case <-time.After(recheck):
		case <-s.exited:
			if !done(s.Screen()) {
				s.tb.Fatalf("waiting for %s, the program ended with code %d. The screen:\n%s", what, s.exitCode, s.Screen())
			}
			return
		case <-timeout:
			s.tb.Fatalf("gave up waiting for %s. The screen:\n%s", what, s.Screen())
		}
	}
}

// Wait waits for the program's exit and the last of its output. It returns the
// exit code, or -1 if a signal killed it.
func (s *Session) Wait() int {
	s.tb.Helper()
	select {
	case <-s.exited:
	case <-time.After(timeLimit):
		s.tb.Fatalf("the program did not exit. The screen:\n%s", s.Screen())
	}
	return s.exitCode
}
