//go:build unix

package termtest

import (
	"bytes"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

const (
	beginFrame = "\x1b[?2026h"
	endFrame   = "\x1b[?2026l"

	// endMark is written to the terminal after the program's exit. Once it has
	// come through, so has all that the program wrote.
	endMark = "\x1b_end of output\x1b\\"
)

// display is an emulated terminal. It honours synchronized output, so a test
// never sees half a frame.
type display struct {
	changed chan struct{}
	// drained is closed at the end of the output.
	drained chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      []byte
	// fed is how much of raw the emulator has had.
	fed   int
	modes map[ansi.Mode]bool
	// traffic is noted before the emulator has its bytes.
	traffic Traffic
}

// Traffic is what a program has sent, up to the end of its last whole frame.
type Traffic struct {
	Bytes int
	// At is when the last of those bytes arrived.
	At time.Time
}

func newDisplay(size Size) *display {
	d := &display{
		changed:  make(chan struct{}, 1),
		drained:  make(chan struct{}),
		emulator: vt.NewEmulator(size.Width, size.Height),
		modes:    map[ansi.Mode]bool{ansi.ModeAutoWrap: true},
	}
	d.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(m ansi.Mode) { d.modes[m] = true },
		DisableMode: func(m ansi.Mode) { d.modes[m] = false },
	})
	go func() { _, _ = io.Copy(io.Discard, d.emulator) }() // An unread reply would block the emulator.
	return d
}

func (d *display) follow(output io.Reader) {
	defer close(d.drained)
	if replies, ok := d.emulator.InputPipe().(io.Closer); ok {
		defer func() { _ = replies.Close() }() // Emulator.Close would race with the read.
	}
	buffer := make([]byte, 32<<10)
	for {
		n, err := output.Read(buffer)
		if ended := d.add(buffer[:n]); ended || err != nil {
			return
		}
		select {
		case d.changed <- struct{}{}:
		default:
		}
	}
}

func (d *display) add(output []byte) (ended bool) {
	arrived := time.Now()
	d.mu.Lock()
	defer d.mu.Unlock()
	d.raw, ended = bytes.CutSuffix(append(d.raw, output...), []byte(endMark))
	ready := d.raw[min(d.fed, len(d.raw)):]
	if open := bytes.LastIndex(ready, []byte(beginFrame)); !ended && open > bytes.LastIndex(ready, []byte(endFrame)) {
		ready = ready[:open]
	}
	if bytes.Contains(ready, []byte(endFrame)) {
		d.traffic = Traffic{Bytes: d.fed + len(ready), At: arrived}
	}
	_, _ = d.emulator.Write(ready) // It fails only once it is closed.
	d.fed += len(ready)
	return ended
}

func (d *display) text() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	lines := strings.Split(d.emulator.String(), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \r")
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

func (d *display) output() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return string(d.raw)
}

func (d *display) received() Traffic {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.traffic
}

func (d *display) resize(size Size) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.emulator.Resize(size.Width, size.Height)
}

func (d *display) normal() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return !d.emulator.IsAltScreen() && !d.emulator.CursorHidden() &&
		d.modes[ansi.ModeAutoWrap] && !d.modes[ansi.ModeBracketedPaste] &&
		!d.modes[ansi.ModeMouseNormal] && !d.modes[ansi.ModeMouseExtSgr]
}
