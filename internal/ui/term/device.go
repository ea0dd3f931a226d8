package term

import (
	"errors"
	"io"
	"os"
	"runtime"

	"github.com/mattn/go-isatty"
	xterm "golang.org/x/term"
)

// A Device is what stands at the other end of a stream.
type Device uint8

const (
	// NoTerminal is a file, or a pipe to another program.
	NoTerminal Device = iota
	// FullTerminal has a size, and can be put in raw mode.
	FullTerminal
	// PipedTerminal is the window of Git Bash, MSYS2 or Cygwin without ConPTY. A person is
	// there, but Windows sees a pipe: only whole lines come, and the echo cannot be turned off.
	PipedTerminal
)

// DeviceOf returns what f is.
func DeviceOf(f *os.File) Device {
	switch {
	case xterm.IsTerminal(int(f.Fd())):
		return FullTerminal
	case isatty.IsCygwinTerminal(f.Fd()):
		return PipedTerminal
	}
	return NoTerminal
}

// IsTerminal reports whether f is a [FullTerminal].
func IsTerminal(f *os.File) bool { return DeviceOf(f) == FullTerminal }

// Typed returns what is typed at f. On a Windows console it leaves out Ctrl-Z,
// for which Go's own reading reports the end of the input.
func Typed(f *os.File) io.Reader {
	if runtime.GOOS != "windows" {
		return f
	}
	return pastCtrlZ{console: f, isOpen: func() bool { return IsTerminal(f) }}
}

// pastCtrlZ reads on after each end of input, for as long as the console is open.
type pastCtrlZ struct {
	console io.Reader
	isOpen  func() bool
}

func (r pastCtrlZ) Read(p []byte) (int, error) {
	for {
		n, err := r.console.Read(p)
		if n > 0 || !errors.Is(err, io.EOF) || !r.isOpen() {
			return n, err
		}
	}
}
