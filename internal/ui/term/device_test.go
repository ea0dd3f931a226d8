package term

import (
	"io"
	"os"
	"testing"
)

// windowsConsole gives one string a read, as Go reads a console: an empty one is Ctrl-Z.
type windowsConsole struct{ reads []string }

func (c *windowsConsole) isOpen() bool { return len(c.reads) > 0 }

func (c *windowsConsole) Read(p []byte) (int, error) {
	if !c.isOpen() {
		return 0, io.EOF
	}
	next := c.reads[0]
	c.reads = c.reads[1:]
	if next == "" {
		return 0, io.EOF
	}
	return copy(p, next), nil
}

func TestCtrlZDoesNotEndAnOpenConsole(t *testing.T) {
	console := &windowsConsole{reads: []string{"", "h", "", "", "s"}}
	got, err := io.ReadAll(pastCtrlZ{console: console, isOpen: console.isOpen})
	if string(got) != "hs" || err != nil {
		t.Errorf("got %q and %v, want both keys", got, err)
	}
}

func TestAPipeIsNoTerminalAndEnds(t *testing.T) {
	in, out, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = in.Close() }()
	_, _ = out.WriteString("a\x1ab")
	_ = out.Close()
	device := DeviceOf(in)
	got, err := io.ReadAll(Typed(in))
	if device != NoTerminal || string(got) != "a\x1ab" || err != nil {
		t.Errorf("got device %d, %q and %v", device, got, err)
	}
}
